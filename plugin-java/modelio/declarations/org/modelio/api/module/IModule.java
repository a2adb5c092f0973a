package org.modelio.api.module;

import org.modelio.api.module.context.IModuleContext;
import org.modelio.api.module.lifecycle.IModuleLifeCycleHandler;

public interface IModule {
    IModuleLifeCycleHandler getLifeCycleHandler();

    IModuleContext getModuleContext();

    IPeerModule getPeerModule();
}
