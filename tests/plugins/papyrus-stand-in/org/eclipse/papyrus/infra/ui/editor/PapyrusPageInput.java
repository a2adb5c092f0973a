package org.eclipse.papyrus.infra.ui.editor;

import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.emf.common.util.URI;
import org.eclipse.ui.part.FileEditorInput;

/** Has the constructor of Papyrus's class, and shows the tests which pages were asked for. */
public final class PapyrusPageInput extends FileEditorInput {
    private final List<URI> pages;

    public PapyrusPageInput(IFile file, URI[] pages, boolean closeOtherPages) {
        super(file);
        this.pages = List.of(pages);
    }

    @Override
    public String toString() {
        return getName() + " " + pages;
    }
}
