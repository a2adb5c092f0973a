package org.modelio.vcore.smkernel.mapi;

import java.util.List;

public interface MObject {
    String getName();

    List<? extends MObject> getCompositionChildren();
}
