package umlbridge.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A child process. Each pipe has a thread, so that neither a full pipe nor a silent child can block the caller. */
final class Subprocess implements AutoCloseable {
    private static final int POLL_MILLISECONDS = 50;
    private static final int KEPT_ERROR_CHARACTERS = 1500;

    private final Process process;
    private final Monitor monitor;
    private final BlockingQueue<Optional<String>> output = new LinkedBlockingQueue<>();
    private final StringBuffer errors = new StringBuffer();
    private final Thread errorReader;

    Subprocess(List<String> command, String input, Monitor monitor) throws BridgeException {
        this.monitor = monitor;
        process = start(command);
        inBackground(() -> write(input));
        inBackground(() -> {
            drain(process.getInputStream(), line -> output.add(Optional.of(line)));
            output.add(Optional.empty());
        });
        errorReader = inBackground(() -> drain(process.getErrorStream(), this::keepError));
    }

    private static Process start(List<String> command) throws BridgeException {
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("PYTHONIOENCODING", "utf-8");
        try {
            return builder.start();
        } catch (IOException error) {
            throw new BridgeException.Installation(
                    error.getMessage(), "Install uml-bridge again: it stops working when its Python is moved.");
        }
    }

    /** The next line of standard output, or null after the last. */
    String readLine() {
        Optional<String> line;
        do {
            line = waiting(() -> output.poll(POLL_MILLISECONDS, TimeUnit.MILLISECONDS));
        } while (line == null);
        return line.orElse(null);
    }

    int exitCode() {
        boolean hasEnded;
        do {
            hasEnded = waiting(() -> process.waitFor(POLL_MILLISECONDS, TimeUnit.MILLISECONDS));
        } while (!hasEnded);
        return process.exitValue();
    }

    /** The end of standard error, where a traceback has its cause. */
    String errors() {
        return waiting(() -> {
            errorReader.join(1000);
            return errors.toString().strip();
        });
    }

    /** Kills whatever still runs. On Windows the executable is only a launcher, and Python is its child. */
    @Override
    public void close() {
        if (process.isAlive()) {
            List<ProcessHandle> children = process.descendants().collect(Collectors.toList());
            process.toHandle().destroyForcibly();
            children.forEach(ProcessHandle::destroyForcibly);
            process.onExit().completeOnTimeout(process, 5, TimeUnit.SECONDS).join();
        }
    }

    private interface Wait<T> {
        T get() throws InterruptedException;
    }

    private <T> T waiting(Wait<T> wait) {
        try {
            if (!monitor.isCancelled()) {
                return wait.get();
            }
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
        }
        throw new CancellationException();
    }

    private void write(String input) {
        try (OutputStream stream = process.getOutputStream()) {
            stream.write(input.getBytes(UTF_8));
        } catch (IOException closedEarly) {
            // The child has stopped reading, and its own answer says why.
        }
    }

    private void keepError(String line) {
        errors.append(line).append('\n');
        errors.delete(0, Math.max(0, errors.length() - KEPT_ERROR_CHARACTERS));
    }

    private static void drain(InputStream stream, Consumer<String> lines) {
        try (BufferedReader reader = new BufferedReader(new InputStreamReader(stream, UTF_8))) {
            reader.lines().forEach(lines);
        } catch (IOException | UncheckedIOException killed) {
            // The caller learns of it from the exit code.
        }
    }

    private static Thread inBackground(Runnable work) {
        Thread thread = new Thread(work, "uml-bridge pipe");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
