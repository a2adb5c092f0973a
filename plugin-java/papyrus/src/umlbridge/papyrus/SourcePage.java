package umlbridge.papyrus;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Path;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.jface.viewers.ViewerFilter;
import org.eclipse.jface.window.Window;
import org.eclipse.jface.wizard.IWizardPage;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.dialogs.ElementTreeSelectionDialog;
import org.eclipse.ui.model.WorkbenchContentProvider;
import org.eclipse.ui.model.WorkbenchLabelProvider;
import umlbridge.core.Request;
import umlbridge.dialogs.TextDialog;

/** The first page: which text, into which model. */
final class SourcePage extends WizardPage {
    private static final Map<String, String> FIELDS = Map.of(
            "url", "Chat server",
            "chat-model", "Chat model",
            "source", "Revision of",
            "into", "Package",
            "refresh", "Read unchanged sentences again",
            "quotes", "Quote the sentences");
    private static final Pattern OPTION =
            Pattern.compile("(?<=\\s)--(" + String.join("|", FIELDS.keySet()) + ")\\b( [A-Z]{2,}\\b)?");

    // Kept until Eclipse closes, so that neither a failed import nor a correction means typing it again.
    private static String lastPasted = "";

    private final IWorkspaceRoot workspace = ResourcesPlugin.getWorkspace().getRoot();
    private final Selected selected;
    private final Supplier<IWizardPage> preview;
    private Button fromDocument;
    private Button fromPasted;
    private Button classes;
    private Button useCases;
    private Text document;
    private Text pasted;
    private Text model;
    private Text packageName;
    private Text sourceName;
    private Button refresh;
    private Button quotes;
    private Button chat; // null while the preferences name no server
    private boolean hasChosenQuotes;
    private Label effect;

    SourcePage(Selected selected, Supplier<IWizardPage> preview) {
        super("source", "Text and model", null);
        setDescription("Choose the text and the model. Next shows the changes before anything is written.");
        this.selected = selected;
        this.preview = preview;
    }

    @Override
    public void createControl(Composite parent) {
        Composite page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().applyTo(page);
        createText(Form.group(page, "Text"));
        createModel(Form.group(page, "Model"));
        document.addModifyListener(event -> choose(fromDocument));
        pasted.addModifyListener(event -> choose(fromPasted));
        model.addModifyListener(event -> validate());
        setControl(page);
        choose(selected.document() == null && !lastPasted.isEmpty() ? fromPasted : fromDocument);
        setErrorMessage(null); // a page opens with no complaint
    }

    private void createText(Composite group) {
        GridDataFactory.fillDefaults().grab(true, true).applyTo(group);
        IPath location = selected.document() == null ? null : selected.document().getLocation();
        fromDocument = Form.button(group, SWT.RADIO, "&Document:", this::validate);
        document = Form.field(group, location == null ? "" : location.toOSString());
        document.setMessage("Text, Markdown, Word, PDF, HTML, ReqIF or a spreadsheet");
        Form.button(group, "B&rowse…", () -> Form.browseFiles(document));
        fromPasted = Form.button(group, SWT.RADIO, "Pasted &text:", this::validate);
        GridDataFactory.swtDefaults().align(SWT.BEGINNING, SWT.BEGINNING).applyTo(fromPasted);
        pasted = new Text(group, SWT.BORDER | SWT.MULTI | SWT.WRAP | SWT.V_SCROLL);
        pasted.setText(lastPasted);
        GridDataFactory.fillDefaults().span(2, 1).grab(true, true).hint(100, 120).applyTo(pasted);
        if (SettingsPage.hasChatServer()) {
            String offer = " read the document, which sends it to " + SettingsPage.chatUrl();
            chat = Form.checkbox(group, "&Let " + TextDialog.literal(SettingsPage.chatModel() + offer), this::validate);
        }
    }

    private void createModel(Composite group) {
        new Label(group, SWT.NONE).setText("Result:");
        Composite kinds = new Composite(group, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).applyTo(kinds);
        GridDataFactory.fillDefaults().span(2, 1).applyTo(kinds);
        classes = Form.button(kinds, SWT.RADIO, "&Classes, from requirements", this::validate);
        useCases = Form.button(kinds, SWT.RADIO, "U&se cases, from stories", this::validate);
        Form.button(kinds, SWT.RADIO, "&Activities, from steps", this::validate);
        classes.setSelection(true);
        model = Form.field(group, "&Model file:", selected.suggestedModel());
        Form.button(group, "&Workspace…", this::browseWorkspace);
        packageName = Form.optional(group, "&Package:", selected.packageName(), "The one used last time, or the root");
        sourceName = Form.optional(group, "Re&vision of:", "", "The source's name; recognised by its content if empty");
        refresh = Form.checkbox(group, "Read &unchanged sentences again, as after an upgrade", this::validate);
        quotes = Form.checkbox(group, "&Quote the sentences in the model, for anyone to read", this::chooseQuotes);
        effect = Form.note(group, "\n");
    }

    private void chooseQuotes() {
        hasChosenQuotes = true;
        validate();
    }

    /** Until it is clicked, the box is grey for an existing model, which goes on as it was told last time. */
    private void showQuotes(boolean isMerge) {
        quotes.setGrayed(isMerge && !hasChosenQuotes);
        if (!hasChosenQuotes) {
            quotes.setSelection(isMerge);
        }
    }

    private void choose(Button source) {
        List.of(fromDocument, fromPasted).forEach(button -> button.setSelection(button == source));
        validate();
    }

    private void validate() {
        if (chat != null) {
            chat.setEnabled(classes.getSelection() && fromDocument.getSelection());
        }
        String modelFault = modelFault();
        String fault = modelFault == null ? textFault() : modelFault;
        boolean isMerge = modelFault == null && modelExists();
        refresh.setEnabled(isMerge);
        showQuotes(isMerge);
        effect.setText(TextDialog.literal(modelFault == null ? effect() + labelsNote() : modelFault));
        setErrorMessage(fault);
        setPageComplete(fault == null);
    }

    private String effect() {
        if (!modelExists()) {
            return "A new model is made.";
        }
        return "The text is merged into this model, and your edits stay."
                + danger().map(danger -> " " + danger + " Rename that file.").orElse("");
    }

    private String labelsNote() {
        return labels().map(file -> " Next saves the labels as " + file.getName() + ", beside the model.").orElse("");
    }

    private Optional<String> danger() {
        return ModelNames.endangeredBy(model()).map(name -> "Deleting this model would delete " + name + " too.");
    }

    private String textFault() {
        if (fromPasted.getSelection()) {
            return pasted.getText().isBlank() ? "Paste or type some text." : null;
        }
        if (document().isEmpty()) {
            return "Choose a document, or paste some text.";
        }
        boolean exists = document().isAbsolute() && document().toFile().exists();
        return exists ? null : "There is no file " + document().toOSString();
    }

    private String modelFault() {
        if (modelPath().segmentCount() < 2 || !"uml".equals(modelPath().getFileExtension())) {
            return "Name the model by a project and a file, as in /Shop/shop.uml";
        }
        IStatus status = workspace.getWorkspace().validatePath(modelPath().toString(), IResource.FILE);
        if (!status.isOK()) {
            return status.getMessage();
        }
        if (!model().getParent().isAccessible()) {
            IPath folder = modelPath().removeLastSegments(1);
            return "There is no open project or folder " + folder + ". File > New makes one.";
        }
        if (model().getLocation() == null) {
            return "The model must be on this computer's disk.";
        }
        if (!modelExists()) {
            return danger().map(danger -> danger + " Choose another name.").orElse(null);
        }
        return model().isReadOnly() ? "This model is read-only." : null;
    }

    private boolean modelExists() {
        return model().getLocation().toFile().exists();
    }

    private void browseWorkspace() {
        ElementTreeSelectionDialog dialog = new ElementTreeSelectionDialog(
                getShell(), new WorkbenchLabelProvider(), new WorkbenchContentProvider());
        dialog.setTitle("Choose a Model");
        dialog.setMessage("Choose a model to import into, or a folder for a new one.");
        dialog.setAllowMultiple(false);
        dialog.setInput(workspace);
        dialog.addFilter(new ViewerFilter() {
            @Override
            public boolean select(Viewer viewer, Object parent, Object row) {
                return row instanceof IContainer || "uml".equals(((IResource) row).getFileExtension());
            }
        });
        if (dialog.open() == Window.OK && dialog.getFirstResult() != null) {
            IResource chosen = (IResource) dialog.getFirstResult();
            String name = "uml".equals(modelPath().getFileExtension()) ? modelPath().lastSegment() : "model.uml";
            model.setText(chosen.getFullPath() + (chosen instanceof IFile ? "" : "/" + name));
        }
    }

    /** Overridden because the inherited one calls getNextPage, which is to run only when Next is pressed. */
    @Override
    public boolean canFlipToNextPage() {
        return isPageComplete();
    }

    @Override
    public IWizardPage getNextPage() {
        lastPasted = pasted.getText();
        return preview.get();
    }

    /** Null for pasted text. Windows' "Copy as path" adds the quotes. */
    IPath document() {
        return fromPasted.getSelection() ? null : new Path(document.getText().strip().replaceAll("^\"(.*)\"$", "$1"));
    }

    IFile model() {
        return workspace.getFile(modelPath());
    }

    /** Where the chat model's labels go, if it is to read the document. */
    Optional<IFile> labels() {
        if (chat == null || !chat.isEnabled() || !chat.getSelection() || document().lastSegment() == null) {
            return Optional.empty();
        }
        return Optional.of(model().getParent().getFile(new Path(document().lastSegment() + ".labels")));
    }

    /** With no output named. */
    Request request() {
        IPath file = document();
        Request text = file == null ? Request.ofText(pasted.getText()) : Request.ofDocument(file.toFile().toPath());
        if (hasChosenQuotes) {
            text = text.quoting(quotes.getSelection());
        }
        if (!classes.getSelection()) {
            text = useCases.getSelection() ? text.asUseCases() : text.asActivities();
        }
        text = text.into(packageName.getText().strip()).asSource(sourceName.getText().strip());
        return refresh.isEnabled() && refresh.getSelection() ? text.refreshing() : text;
    }

    /** The command's messages name its options, which here are fields of this page or the preferences. */
    static String withFieldNames(String message) {
        return OPTION.matcher(message).replaceAll(option -> "\"" + FIELDS.get(option.group(1)) + "\"");
    }

    private IPath modelPath() {
        return new Path(model.getText().strip()).makeAbsolute();
    }
}
