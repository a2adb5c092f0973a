package umlbridge.dialogs;

import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** A message whose first paragraph is the headline. The rest can be long, so it scrolls and can be copied. */
public final class TextDialog extends MessageDialog {
    private static final int MOST_LINES = 20;

    private final String rest;

    private TextDialog(Shell shell, int kind, String[] paragraphs, String... buttons) {
        super(shell, "UML Bridge", null, literal(paragraphs[0]), kind, 0, buttons);
        rest = paragraphs.length > 1 ? paragraphs[1] : "";
        setShellStyle(getShellStyle() | SWT.RESIZE);
    }

    /** Returns the index of the button that closed it. */
    public static int show(Shell shell, int kind, String message, String... buttons) {
        return new TextDialog(shell, kind, message.split("\n\n", 2), buttons).open();
    }

    public static int error(Shell shell, String message, String... buttons) {
        return show(shell, ERROR, message, buttons);
    }

    /** A label takes a single ampersand for a keyboard shortcut. */
    public static String literal(String text) {
        return text.replace("&", "&&");
    }

    @Override
    protected Control createCustomArea(Composite parent) {
        if (rest.isEmpty()) {
            return null;
        }
        Text text = new Text(parent, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL | SWT.BORDER);
        text.setText(rest);
        int width = convertWidthInCharsToPixels(90);
        int height = Math.min(text.computeSize(width, SWT.DEFAULT).y, convertHeightInCharsToPixels(MOST_LINES));
        GridDataFactory.fillDefaults().grab(true, true).hint(width, height).applyTo(text);
        return text;
    }
}
