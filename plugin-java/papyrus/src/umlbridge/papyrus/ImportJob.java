package umlbridge.papyrus;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import umlbridge.core.BridgeException;
import umlbridge.dialogs.Work;

/** Applies a previewed import in one workspace operation, so an open editor reloads once, with all files in place. */
final class ImportJob extends Job {
    private final IWorkbenchWindow window;
    private final IWorkspace workspace;
    private final IFile model;
    private final List<IFile> files;
    private final Work<String> work;
    private String diagram;

    /** `work` may write any of `paths`, and gives the diagram to open. */
    ImportJob(IWorkbenchWindow window, IFile model, List<Path> paths, Work<String> work) {
        super("Import from text into " + model.getName());
        this.window = window;
        this.workspace = model.getWorkspace();
        this.model = model;
        this.work = work;
        files = paths.stream()
                .flatMap(path -> Stream.of(workspace.getRoot().findFilesForLocationURI(path.toUri())))
                .collect(Collectors.toList());
        setUser(true);
        setRule(workspace.getRoot()); // a save must wait, and the decisions file can be in any project
    }

    @Override
    protected IStatus run(IProgressMonitor progress) {
        try {
            workspace.run(ignored -> apply(progress), workspace.getRoot(), IWorkspace.AVOID_UPDATE, null);
            onScreen(this::open);
        } catch (CancellationException | OperationCanceledException cancelled) {
            return Status.CANCEL_STATUS;
        } catch (CoreException error) {
            Throwable cause = error.getCause() instanceof BridgeException ? error.getCause() : error;
            onScreen(() -> Errors.show(window.getShell(), cause));
        }
        return Status.OK_STATUS;
    }

    private void apply(IProgressMonitor progress) throws CoreException {
        refresh();
        for (IFile file : files) {
            if (file.exists() && !file.isReadOnly()) {
                // Only a write through Eclipse enters the local history, and appending nothing can harm nothing.
                file.appendContents(InputStream.nullInputStream(), IResource.KEEP_HISTORY, null);
            }
        }
        try {
            diagram = work.run(Work.monitor(progress));
        } catch (BridgeException error) {
            throw new CoreException(new Status(IStatus.ERROR, SettingsPage.PLUGIN, error.getMessage(), error));
        } finally {
            refresh();
        }
    }

    private void refresh() throws CoreException {
        for (IFile file : files) {
            file.refreshLocal(IResource.DEPTH_ZERO, null);
        }
    }

    private void open() {
        try {
            Editors.open(window, model, diagram);
        } catch (PartInitException error) {
            Errors.show(window.getShell(), error);
        }
    }

    private void onScreen(Runnable action) {
        window.getWorkbench().getDisplay().asyncExec(() -> {
            if (window.getShell() != null) {
                action.run();
            }
        });
    }
}
