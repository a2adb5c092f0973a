package org.modelio.api.module.command;

import java.util.List;
import org.modelio.api.module.IModule;
import org.modelio.vcore.smkernel.mapi.MObject;

public abstract class DefaultModuleCommandHandler {
    public native boolean accept(List<MObject> selectedElements, IModule module);

    // Modelio declares it in IModuleCommandHandler.
    public abstract void actionPerformed(List<MObject> selectedElements, IModule module);
}
