package umlbridge.papyrus;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.IWizardPage;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.IImportWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchWindow;
import umlbridge.core.Answer;
import umlbridge.core.Bridge;
import umlbridge.core.Request;
import umlbridge.dialogs.Work;

/** Choose a text and a model, look through the result, apply it. */
public final class ImportWizard extends Wizard implements IImportWizard {
    private final ChangesPage changesPage = new ChangesPage();
    private SourcePage sourcePage;
    private IWorkbenchWindow window;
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

    /** Fills and gives the second page, or null if that was cancelled or failed. */
    private IWizardPage preview() {
        if (!Editors.save(getShell(), sourcePage.model(), sourcePage.document())) {
            return null;
        }
        Request request = writing().previewing();
        Optional<Request> labelling = sourcePage.labels().map(this::labelling);
        Optional<Answer> answer = await(monitor -> {
            Bridge bridge = SettingsPage.bridge();
            List<String> dropped = labelling.isPresent() ? bridge.run(labelling.get(), monitor).warnings() : List.of();
            return bridge.run(request, monitor).withWarnings(dropped);
        });
        preview = answer.orElse(null);
        answer.ifPresent(changesPage::show);
        return answer.isPresent() ? changesPage : null;
    }

    private Request labelling(IFile labels) {
        Path document = sourcePage.document().toFile().toPath();
        return Request.labelling(document, pathOf(labels), SettingsPage.chatUrl(), SettingsPage.chatModel());
    }

    private <T> Optional<T> await(Work<T> work) {
        return Errors.await(getContainer(), getShell(), work);
    }

    @Override
    public boolean canFinish() {
        return getContainer().getCurrentPage() == changesPage;
    }

    @Override
    public boolean performFinish() {
        Request request = writing().applying(preview, changesPage.unticked());
        Work<String> work = monitor -> SettingsPage.bridge().run(request, monitor).diagram();
        List<Path> files = new ArrayList<>(preview.files());
        sourcePage.labels().ifPresent(labels -> files.add(pathOf(labels)));
        new ImportJob(window, sourcePage.model(), files, work).start();
        return true;
    }

    private Request writing() {
        Request request = sourcePage.request().writing(pathOf(sourcePage.model()));
        return sourcePage.labels().map(labels -> request.withLabels(pathOf(labels))).orElse(request);
    }

    private static Path pathOf(IFile file) {
        return file.getLocation().toFile().toPath();
    }
}
