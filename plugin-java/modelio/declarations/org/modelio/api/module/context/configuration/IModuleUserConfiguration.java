package org.modelio.api.module.context.configuration;

public interface IModuleUserConfiguration {
    String getParameterValue(String key);
}
