package umlbridge.modelio;

import org.modelio.api.module.AbstractJavaModule;
import org.modelio.api.module.IPeerModule;
import org.modelio.api.module.context.IModuleContext;
import org.modelio.api.module.context.configuration.IModuleAPIConfiguration;
import org.modelio.api.module.lifecycle.DefaultModuleLifeCycleHandler;
import org.modelio.api.module.lifecycle.IModuleLifeCycleHandler;

/** What Modelio requires of every module. It offers nothing to other modules, so it is its own peer. */
public final class BridgeModule extends AbstractJavaModule implements IPeerModule {
    private final IModuleLifeCycleHandler lifeCycle = new DefaultModuleLifeCycleHandler(this);

    public BridgeModule(IModuleContext context) {
        super(context);
    }

    @Override
    public IModuleLifeCycleHandler getLifeCycleHandler() {
        return lifeCycle;
    }

    @Override
    public IPeerModule getPeerModule() {
        return this;
    }

    @Override
    public IModuleAPIConfiguration getConfiguration() {
        return getModuleContext().getPeerConfiguration();
    }

    @Override
    public String getModuleImagePath() {
        return "";
    }
}
