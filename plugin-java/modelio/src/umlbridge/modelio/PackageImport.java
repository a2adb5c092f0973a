package umlbridge.modelio;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.dialogs.ProgressMonitorDialog;
import org.eclipse.swt.widgets.Shell;
import umlbridge.core.Answer;
import umlbridge.core.Bridge;
import umlbridge.core.BridgeException;
import umlbridge.core.Request;
import umlbridge.dialogs.TextDialog;
import umlbridge.dialogs.Work;

/** Converts a document and adds it to a package. It runs on the display's thread, as Modelio's importer must. */
final class PackageImport {
    interface Target {
        /** Of everything directly in the package. */
        List<String> names();

        /** Can fail without saying so. */
        void add(File xmi) throws BridgeException;
    }

    private final Shell shell;
    private final Target target;

    PackageImport(Shell shell, Target target) {
        this.shell = shell;
        this.target = target;
    }

    void run(String executable, Path document) {
        try {
            Path folder = Files.createTempDirectory("uml-bridge");
            try {
                Path xmi = folder.resolve("model.uml");
                Request request = Request.ofDocument(document).writing(xmi).forModelio();
                Work<Answer> convert = monitor -> Bridge.locate(executable).run(request, monitor);
                Optional<Answer> answer = Work.await(new ProgressMonitorDialog(shell), convert);
                if (answer.isPresent()) {
                    add(answer.get(), xmi.toFile());
                }
            } finally {
                Stream.of(folder.toFile().listFiles()).forEach(File::delete);
                folder.toFile().delete();
            }
        } catch (BridgeException error) {
            TextDialog.error(shell, error.explanation(), "OK");
        } catch (IOException error) {
            TextDialog.error(shell, "No temporary folder could be made.\n\n" + error, "OK");
        }
    }

    private void add(Answer answer, File xmi) throws BridgeException {
        List<String> before = target.names();
        List<String> doubled = answer.classes().stream().filter(before::contains).collect(Collectors.toList());
        if (!doubled.isEmpty() && !mayDouble(doubled)) {
            return;
        }
        target.add(xmi);
        List<String> arrived = new ArrayList<>(target.names());
        before.forEach(arrived::remove);
        List<String> missing = new ArrayList<>(answer.classes());
        missing.removeAll(arrived);
        String count = answer.classes().size() + " classes.";
        if (!missing.isEmpty()) {
            throw new BridgeException(
                    "Modelio did not import " + missing.size() + " of " + count,
                    "Missing: " + String.join(", ", missing) + ".\nModelio's log has the cause.");
        }
        String report = "Imported " + count + "\n\n" + String.join("\n", answer.warnings());
        TextDialog.show(shell, MessageDialog.INFORMATION, report, "OK");
    }

    private boolean mayDouble(List<String> names) {
        String warning = "Modelio cannot merge, so this would add a second copy of:\n\n" + String.join(", ", names);
        return TextDialog.show(shell, MessageDialog.WARNING, warning, "Cancel", "&Import Anyway") == 1;
    }
}
