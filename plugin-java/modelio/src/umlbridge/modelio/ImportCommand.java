package umlbridge.modelio;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.modelio.api.modelio.exchange.XmiException;
import org.modelio.api.modelio.exchange.XmiImportConfiguration;
import org.modelio.api.module.IModule;
import org.modelio.api.module.command.DefaultModuleCommandHandler;
import org.modelio.api.module.context.IModuleContext;
import org.modelio.metamodel.uml.statik.Package;
import org.modelio.vcore.smkernel.mapi.MObject;
import umlbridge.core.BridgeException;

/** "Import from Text…" on a package. Every call into Modelio is here. */
public final class ImportCommand extends DefaultModuleCommandHandler {
    public ImportCommand() {}

    @Override
    public boolean accept(List<MObject> selection, IModule module) {
        return selection.size() == 1 && super.accept(selection, module);
    }

    @Override
    public void actionPerformed(List<MObject> selection, IModule module) {
        Shell shell = Display.getDefault().getActiveShell();
        String document = new FileDialog(shell, SWT.OPEN).open();
        if (document != null) {
            IModuleContext context = module.getModuleContext();
            String executable = context.getConfiguration().getParameterValue("Executable");
            new PackageImport(shell, target((Package) selection.get(0), context)).run(executable, Path.of(document));
        }
    }

    private static PackageImport.Target target(Package owner, IModuleContext context) {
        return new PackageImport.Target() {
            @Override
            public List<String> names() {
                return owner.getCompositionChildren().stream().map(MObject::getName).collect(Collectors.toList());
            }

            @Override
            public void add(File xmi) throws BridgeException {
                XmiImportConfiguration configuration = new XmiImportConfiguration(xmi, owner);
                try {
                    context.getModelioServices().getExchangeService().importXmiFile(configuration, null);
                } catch (XmiException error) {
                    throw new BridgeException("Modelio refused the model: " + error.getMessage(), "See its log.");
                }
            }
        };
    }
}
