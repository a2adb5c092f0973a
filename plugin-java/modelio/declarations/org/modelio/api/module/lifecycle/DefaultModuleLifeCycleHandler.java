package org.modelio.api.module.lifecycle;

import org.modelio.api.module.IModule;

public class DefaultModuleLifeCycleHandler implements IModuleLifeCycleHandler {
    public DefaultModuleLifeCycleHandler(IModule module) {}
}
