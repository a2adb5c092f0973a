package umlbridge.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IStartup;

/** Takes calls of Driver's methods from standard input, one a line, and runs them on the display's thread. */
public final class Listener implements IStartup {
    public Listener() {}

    @Override
    public void earlyStartup() {
        Driver driver = new Driver();
        new Thread(() -> {
            new BufferedReader(new InputStreamReader(System.in, UTF_8)).lines().forEach(line -> answer(driver, line));
            Runtime.getRuntime().halt(0); // the tests have ended, or died
        }).start();
    }

    private static void answer(Driver driver, String line) {
        List<String> request = Stream.of(line.split("\t", -1))
                .map(field -> URLDecoder.decode(field, UTF_8))
                .collect(Collectors.toList());
        List<String> reply = new ArrayList<>(List.of("driver"));
        Display.getDefault().syncExec(() -> reply.addAll(call(driver, request)));
        reply.replaceAll(field -> URLEncoder.encode(field, UTF_8));
        System.out.println(String.join("\t", reply));
    }

    private static List<String> call(Driver driver, List<String> request) {
        try {
            Method method = Stream.of(Driver.class.getMethods())
                    .filter(candidate -> candidate.getName().equals(request.get(0)))
                    .findFirst()
                    .orElseThrow();
            Object result = method.invoke(driver, request.subList(1, request.size()).toArray());
            Stream<?> values = result == null ? Stream.empty() : (Stream<?>) result;
            return Stream.concat(Stream.of("done"), values.map(String::valueOf)).collect(Collectors.toList());
        } catch (InvocationTargetException error) {
            Throwable cause = error.getCause();
            return List.of(cause instanceof NoSuchElementException ? "absent" : "failed", cause.toString());
        } catch (ReflectiveOperationException | RuntimeException error) {
            return List.of("failed", request + ": " + error);
        }
    }
}
