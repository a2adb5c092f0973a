package umlbridge.papyrus;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.HandlerUtil;

/** "Import from Text…" in every menu. */
public final class ImportHandler extends AbstractHandler {
    public ImportHandler() {}

    @Override
    public Object execute(ExecutionEvent event) {
        ImportWizard wizard = new ImportWizard();
        wizard.init(PlatformUI.getWorkbench(), HandlerUtil.getCurrentStructuredSelection(event));
        new WizardDialog(HandlerUtil.getActiveShell(event), wizard).open();
        return null;
    }
}
