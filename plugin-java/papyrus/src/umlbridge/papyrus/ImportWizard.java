package umlbridge.papyrus;

import java.util.Optional;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.IImportWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchWindow;
import umlbridge.core.Answer;
import umlbridge.core.Request;

/** Choose a text and a model, look through the changes, apply them. */
public final class ImportWizard extends Wizard implements IImportWizard {
    private final ChangesPage changesPage = new ChangesPage();
    private SourcePage sourcePage;
    private IWorkbenchWindow window;
    private Request request;
    private Answer preview;

    public ImportWizard() {
        setWindowTitle("Import from Text");
        setNeedsProgressMonitor(true);
    }

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        window = workbench.getActiveWorkbenchWindow();
        sourcePage = new SourcePage(new Selected(selection, window.getActivePage().getActiveEditor()), this::preview);
    }

    @Override
    public void addPages() {
        addPage(sourcePage);
        addPage(changesPage);
    }

    /** Fills the second page. False if that was cancelled or failed. */
    private boolean preview() {
        if (!Editors.save(getShell(), sourcePage.model(), sourcePage.document())) {
            return false;
        }
        request = sourcePage.request();
        Optional<Answer> answer = Errors.await(
                getContainer(), getShell(), monitor -> SettingsPage.bridge().run(request.previewing(), monitor));
        preview = answer.orElse(null);
        answer.ifPresent(changesPage::show);
        return answer.isPresent();
    }

    @Override
    public boolean canFinish() {
        return getContainer().getCurrentPage() == changesPage;
    }

    @Override
    public boolean performFinish() {
        Request applying = request.applying(preview, changesPage.unticked());
        new ImportJob(window, sourcePage.model(), applying, preview).schedule();
        return true;
    }
}
