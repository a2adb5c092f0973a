package umlbridge.papyrus;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.dialogs.ProgressMonitorDialog;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.handlers.HandlerUtil;
import umlbridge.core.Request;
import umlbridge.dialogs.TextDialog;
import umlbridge.dialogs.Work;

/** "Describe as Text…": shows the selected model in plain English. */
public final class DescribeHandler extends AbstractHandler {
    public DescribeHandler() {}

    @Override
    public Object execute(ExecutionEvent event) {
        Shell shell = HandlerUtil.getActiveShell(event);
        IStructuredSelection selection = HandlerUtil.getCurrentStructuredSelection(event);
        IFile model = new Selected(selection, HandlerUtil.getActiveEditor(event)).model();
        if (model == null || model.getLocation() == null) {
            TextDialog.error(shell, "No model is selected.\n\nSelect a .uml file, or open a model.", "OK");
        } else if (Editors.save(shell, model, null)) {
            Request request = Request.describing(model.getLocation().toFile().toPath());
            Work<String> describe = monitor -> SettingsPage.bridge().print(request, monitor);
            Errors.await(new ProgressMonitorDialog(shell), shell, describe).ifPresent(text -> show(shell, model, text));
        }
        return null;
    }

    private static void show(Shell shell, IFile model, String text) {
        String message = model.getName() + " in plain English\n\n" + text;
        if (TextDialog.show(shell, MessageDialog.NONE, message, "Close", "&Copy") == 1 && !text.isEmpty()) {
            Clipboard clipboard = new Clipboard(shell.getDisplay());
            clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
            clipboard.dispose();
        }
    }
}
