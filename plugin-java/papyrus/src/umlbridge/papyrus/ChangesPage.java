package umlbridge.papyrus;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import umlbridge.core.Answer;
import umlbridge.core.Event;

/** The second page: each change with its sentence and a checkbox. */
final class ChangesPage extends WizardPage {
    private final Map<String, TableItem> rows = new HashMap<>();
    private final Map<String, List<String>> dependants = new HashMap<>();
    private Table table;
    private Text details;
    private String notes = "";

    ChangesPage() {
        super("changes", "Changes", null);
    }

    @Override
    public void createControl(Composite parent) {
        Composite page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(2).applyTo(page);
        createTable(new Composite(page, SWT.NONE));
        Form.button(page, "Tick &All", () -> rows.values().forEach(row -> row.setChecked(true)));
        Form.button(page, "&Untick All", () -> rows.values().forEach(row -> row.setChecked(false)));
        details = new Text(page, SWT.BORDER | SWT.MULTI | SWT.WRAP | SWT.V_SCROLL | SWT.READ_ONLY);
        GridDataFactory.fillDefaults().span(2, 1).hint(100, 90).applyTo(details);
        setControl(page);
    }

    private void createTable(Composite frame) {
        GridDataFactory.fillDefaults().span(2, 1).grab(true, true).hint(1000, 340).applyTo(frame);
        TableColumnLayout layout = new TableColumnLayout();
        frame.setLayout(layout);
        table = new Table(frame, SWT.CHECK | SWT.BORDER | SWT.FULL_SELECTION);
        table.setHeaderVisible(true);
        addColumn(layout, "Change", 10);
        addColumn(layout, "Element", 42);
        addColumn(layout, "Sentence", 36);
        addColumn(layout, "Where", 12);
        table.addListener(SWT.Selection, event -> {
            TableItem row = (TableItem) event.item;
            if (event.detail == SWT.CHECK) {
                spread(row);
            }
            details.setText((row.getText(1) + "\n" + row.getText(3) + "  " + row.getText(2) + "\n\n" + notes).strip());
        });
    }

    private void addColumn(TableColumnLayout layout, String title, int weight) {
        TableColumn column = new TableColumn(table, SWT.NONE);
        column.setText(title);
        layout.setColumnData(column, new ColumnWeightData(weight));
    }

    void show(Answer preview) {
        // After Back and Next, a change that is offered again stays unticked.
        Set<String> declined = unticked().stream().map(change -> change.text("id")).collect(Collectors.toSet());
        table.removeAll();
        rows.clear();
        dependants.clear();
        List<String> remarks = new ArrayList<>(preview.warnings());
        boolean needsAttention = !remarks.isEmpty();
        for (Event change : preview.changes()) {
            if (change.text("id").isEmpty()) { // nothing to choose: a conflict, say, leaves the model as it is
                remarks.add(change.text("action") + " " + change.text("text"));
                needsAttention |= Set.of("conflict", "keep", "skip").contains(change.text("action"));
                continue;
            }
            addRow(change).setChecked(!declined.contains(change.text("id")));
        }
        remarks.addAll(preview.notes());
        notes = SourcePage.withFieldNames(String.join("\n", remarks));
        details.setText(notes);
        String advice = rows.isEmpty() ? "" : " Untick what you do not want; it will not be offered again.";
        setMessage(preview.summary() + advice, needsAttention ? WARNING : NONE);
    }

    private TableItem addRow(Event change) {
        TableItem row = new TableItem(table, SWT.NONE);
        row.setText(Stream.of("action", "text", "sentence", "place").map(change::text).toArray(String[]::new));
        row.setData(change);
        rows.put(change.text("id"), row);
        for (String needed : change.texts("needs")) {
            dependants.computeIfAbsent(needed, none -> new ArrayList<>()).add(change.text("id"));
        }
        return row;
    }

    /** An attribute needs its class: ticking spreads to what a change needs, unticking to what needs it. */
    private void spread(TableItem row) {
        Event change = (Event) row.getData();
        List<String> needing = dependants.getOrDefault(change.text("id"), List.of());
        for (String id : row.getChecked() ? change.texts("needs") : needing) {
            TableItem other = rows.get(id);
            if (other.getChecked() != row.getChecked()) {
                other.setChecked(row.getChecked());
                spread(other);
            }
        }
    }

    List<Event> unticked() {
        return Stream.of(table.getItems())
                .filter(row -> !row.getChecked())
                .map(row -> (Event) row.getData())
                .collect(Collectors.toList());
    }
}
