package org.modelio.api.module;

import org.modelio.api.module.context.configuration.IModuleAPIConfiguration;
import org.modelio.vbasic.version.Version;

public interface IPeerModule {
    String getName();

    String getDescription();

    Version getVersion();

    IModuleAPIConfiguration getConfiguration();
}
