package umlbridge.driver;

import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.swt.widgets.Widget;

/** Finds visible widgets by the words on them. */
final class Widgets {
    private Widgets() {}

    static Stream<Shell> dialogs() {
        return Stream.of(Display.getCurrent().getShells())
                .filter(shell -> shell.getParent() != null && shell.isVisible() && !shell.getText().isEmpty());
    }

    static Shell dialog(String title) {
        return named(dialogs(), Shell::getText, title);
    }

    static <T> Stream<T> in(Control control, Class<T> type) {
        Stream<T> own = Stream.of(control).filter(type::isInstance).map(type::cast);
        Control[] children = control instanceof Composite ? ((Composite) control).getChildren() : new Control[0];
        return Stream.concat(own, Stream.of(children).filter(Control::isVisible).flatMap(child -> in(child, type)));
    }

    static <T> T named(Stream<T> candidates, Function<T, String> name, String wanted) {
        List<T> all = candidates.collect(Collectors.toList());
        return all.stream()
                .filter(one -> wanted.equals(name.apply(one)) || wanted.equals(plain(name.apply(one))))
                .findFirst()
                .orElseThrow(() -> new NoSuchElementException(
                        wanted + " in " + all.stream().map(name).collect(Collectors.toList())));
    }

    /** As the user sees it: with no mark of a mnemonic, and no shortcut. */
    static String plain(String label) {
        return label.replaceAll("&(.)", "$1").replaceAll("\t.*", "");
    }

    static String words(Control control) {
        if (control instanceof Text) {
            return ((Text) control).getText();
        }
        if (control instanceof Button) {
            return plain(((Button) control).getText());
        }
        return control instanceof Label ? plain(((Label) control).getText()) : "";
    }

    static Text field(String dialog, String label) {
        Control before = named(in(dialog(dialog), Control.class), Widgets::words, label);
        List<Control> row = List.of(before.getParent().getChildren());
        return (Text) row.get(row.indexOf(before) + 1);
    }

    /** Eclipse fills a menu when it is shown. */
    static Stream<MenuItem> items(Menu menu) {
        menu.notifyListeners(SWT.Show, new Event());
        return Stream.of(menu.getItems());
    }

    static TreeItem node(TreeItem[] items, List<String> path) {
        TreeItem item = named(Stream.of(items), TreeItem::getText, path.get(0));
        if (path.size() == 1) {
            return item;
        }
        item.getParent().notifyListeners(SWT.Expand, about(item));
        item.setExpanded(true);
        return node(item.getItems(), path.subList(1, path.size()));
    }

    static Event about(Widget item) {
        Event event = new Event();
        event.item = item;
        return event;
    }

    /** Later, because what it opens may block until the next call closes it. */
    static void press(Widget widget, boolean isEnabled) {
        if (!isEnabled) {
            throw new NoSuchElementException(widget + " is disabled");
        }
        widget.getDisplay().asyncExec(() -> widget.notifyListeners(SWT.Selection, new Event()));
    }
}
