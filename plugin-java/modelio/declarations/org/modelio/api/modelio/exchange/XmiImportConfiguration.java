package org.modelio.api.modelio.exchange;

import java.io.File;
import org.modelio.metamodel.uml.statik.Package;

public class XmiImportConfiguration {
    public XmiImportConfiguration(File xmiFile, Package packageToImport) {}
}
