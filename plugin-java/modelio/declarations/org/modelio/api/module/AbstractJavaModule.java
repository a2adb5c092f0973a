package org.modelio.api.module;

import org.modelio.api.module.context.IModuleContext;
import org.modelio.vbasic.version.Version;

public abstract class AbstractJavaModule implements IModule {
    public AbstractJavaModule(IModuleContext moduleContext) {}

    @Override
    public final native IModuleContext getModuleContext();

    public native String getName();

    public native String getDescription();

    public native Version getVersion();

    public abstract String getModuleImagePath();
}
