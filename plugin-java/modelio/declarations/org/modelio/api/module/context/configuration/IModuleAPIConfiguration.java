package org.modelio.api.module.context.configuration;

public interface IModuleAPIConfiguration {}
