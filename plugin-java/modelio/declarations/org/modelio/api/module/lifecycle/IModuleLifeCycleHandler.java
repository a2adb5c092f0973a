package org.modelio.api.module.lifecycle;

public interface IModuleLifeCycleHandler {}
