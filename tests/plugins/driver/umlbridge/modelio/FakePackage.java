package umlbridge.modelio;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Shell;

/** Stands in for a package of Modelio: it gains the classes of an XMI file, less those that it silently loses. */
public final class FakePackage implements PackageImport.Target {
    private static final Pattern CLASS = Pattern.compile("xmi:type=\"uml:Class\"[^>]* name=\"([^\"]*)\"");
    private static final List<String> CONTENT = new ArrayList<>();

    private final String swallowed;

    private FakePackage(String swallowed) {
        this.swallowed = swallowed;
    }

    public static void importInto(Shell shell, String document, String names, String swallowed) {
        CONTENT.clear();
        Stream.of(names.split(" ")).filter(name -> !name.isEmpty()).forEach(CONTENT::add);
        new PackageImport(shell, new FakePackage(swallowed)).run(null, Path.of(document));
    }

    public static List<String> content() {
        return CONTENT;
    }

    @Override
    public List<String> names() {
        return List.copyOf(CONTENT);
    }

    @Override
    public void add(File xmi) {
        try {
            CLASS.matcher(Files.readString(xmi.toPath())).results()
                    .map(match -> match.group(1))
                    .filter(name -> !name.equals(swallowed))
                    .forEach(CONTENT::add);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
