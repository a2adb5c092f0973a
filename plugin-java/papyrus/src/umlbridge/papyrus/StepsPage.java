package umlbridge.papyrus;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** The second page for an activity: its steps, as a tree. */
final class StepsPage extends WizardPage {
    private Text tree;

    StepsPage() {
        super("steps", "Steps", null);
        setDescription("Finish makes an activity of these steps, with its diagram.");
    }

    @Override
    public void createControl(Composite parent) {
        Composite page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().applyTo(page);
        tree = new Text(page, SWT.BORDER | SWT.MULTI | SWT.READ_ONLY | SWT.V_SCROLL | SWT.H_SCROLL);
        tree.setFont(JFaceResources.getTextFont());
        GridDataFactory.fillDefaults().grab(true, true).hint(100, 100).applyTo(tree);
        setControl(page);
    }

    void show(String steps) {
        tree.setText(steps);
    }
}
