package umlbridge.papyrus;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.Platform;
import org.eclipse.emf.common.util.URI;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.osgi.framework.Bundle;
import umlbridge.dialogs.TextDialog;

/** Saves and opens editors. */
final class Editors {
    private static final String PAPYRUS_EDITOR = "org.eclipse.papyrus.infra.core.papyrusEditor";
    private static final String PAPYRUS_UI = "org.eclipse.papyrus.infra.ui";

    private Editors() {}

    /**
     * False if the user declines. uml-bridge reads what is on disk, and Papyrus would later write a dirty editor's
     * model over the import. Every Papyrus editor counts, because one model can load another.
     */
    static boolean save(Shell shell, IFile model, IPath document) {
        List<IEditorPart> dirty = Stream.of(PlatformUI.getWorkbench().getWorkbenchWindows())
                .flatMap(window -> Stream.of(window.getPages()))
                .flatMap(page -> Stream.of(page.getDirtyEditors()))
                .filter(editor -> concerns(editor.getEditorInput(), model, document))
                .collect(Collectors.toList());
        if (dirty.isEmpty()) {
            return true;
        }
        String names = dirty.stream().map(IEditorPart::getTitle).collect(Collectors.joining(", "));
        String question = "Unsaved changes in " + names + " must be saved first.";
        return TextDialog.show(shell, MessageDialog.QUESTION, question, "&Save and Continue", "Cancel") == 0
                && dirty.stream().allMatch(Editors::saved);
    }

    private static boolean saved(IEditorPart editor) {
        return editor.getSite().getPage().saveEditor(editor, false) && !editor.isDirty();
    }

    private static boolean concerns(IEditorInput input, IFile model, IPath document) {
        IFile file = Adapters.adapt(input, IFile.class);
        if (Selected.isModel(file)) {
            return "di".equals(file.getFileExtension()) || Selected.sibling(file, "uml").equals(model);
        }
        IURIEditorInput located = Adapters.adapt(input, IURIEditorInput.class);
        return document != null && located != null && document.toFile().toURI().equals(located.getURI());
    }

    /** Opens the model in Papyrus or, in an Eclipse without it, selects the file. */
    static void open(IWorkbenchWindow window, IFile model, String diagramId) throws PartInitException {
        IFile di = Selected.sibling(model, "di");
        BasicNewResourceWizard.selectAndReveal(model, window);
        if (di.exists() && window.getWorkbench().getEditorRegistry().findEditor(PAPYRUS_EDITOR) != null) {
            window.getActivePage().openEditor(input(di, diagramId), PAPYRUS_EDITOR);
        }
    }

    /** Given only the file, Papyrus shows the pages that were last open, and for a new model there are none. */
    private static IEditorInput input(IFile di, String diagramId) {
        Bundle papyrus = Platform.getBundle(PAPYRUS_UI);
        if (papyrus != null && !diagramId.isEmpty()) {
            String notation = Selected.sibling(di, "notation").getFullPath().toString();
            URI[] pages = {URI.createPlatformResourceURI(notation, true).appendFragment(diagramId)};
            try {
                return (IEditorInput) papyrus.loadClass(PAPYRUS_UI + ".editor.PapyrusPageInput")
                        .getConstructor(IFile.class, URI[].class, boolean.class)
                        .newInstance(di, pages, false);
            } catch (ReflectiveOperationException changedInPapyrus) {
                Errors.log(changedInPapyrus);
            }
        }
        return new FileEditorInput(di);
    }
}
