package umlbridge.papyrus;

import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.dialogs.ProgressMonitorDialog;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.jface.preference.PreferencePage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;
import org.eclipse.ui.preferences.ScopedPreferenceStore;
import umlbridge.core.Bridge;
import umlbridge.core.BridgeException;
import umlbridge.dialogs.TextDialog;
import umlbridge.dialogs.Work;

/** The preference page, and the one setting: where the executable is. */
public final class SettingsPage extends PreferencePage implements IWorkbenchPreferencePage {
    static final String PLUGIN = "umlbridge.papyrus";
    static final String ID = PLUGIN + ".preferences";

    private static final String EXECUTABLE = "executable";
    private static final IPreferenceStore STORE = new ScopedPreferenceStore(InstanceScope.INSTANCE, PLUGIN);

    private Text executable;

    public SettingsPage() {
        setPreferenceStore(STORE);
    }

    static Bridge bridge() throws BridgeException {
        return Bridge.locate(STORE.getString(EXECUTABLE));
    }

    @Override
    public void init(IWorkbench workbench) {}

    @Override
    protected Control createContents(Composite parent) {
        Composite page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).applyTo(page);
        executable = Form.field(page, "E&xecutable:", STORE.getString(EXECUTABLE));
        Form.button(page, "&Browse…", () -> Form.browseFiles(executable));
        Form.note(page, "Leave this empty to have uml-bridge searched for on the PATH and where pipx and uv put it.");
        Form.button(page, "&Test", this::test);
        return page;
    }

    private void test() {
        String typed = executable.getText();
        try {
            Work.await(new ProgressMonitorDialog(getShell()), monitor -> Bridge.locate(typed).test(monitor))
                    .ifPresent(verdict -> TextDialog.show(getShell(), MessageDialog.INFORMATION, verdict, "OK"));
        } catch (BridgeException error) {
            TextDialog.error(getShell(), error.explanation(), "OK");
        }
    }

    @Override
    protected void performDefaults() {
        executable.setText(STORE.getDefaultString(EXECUTABLE));
    }

    @Override
    public boolean performOk() {
        STORE.setValue(EXECUTABLE, executable.getText().strip());
        return true;
    }
}
