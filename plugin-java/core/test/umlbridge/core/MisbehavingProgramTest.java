package umlbridge.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What the real command cannot be made to do, played by shell scripts. */
@Timeout(60)
class MisbehavingProgramTest {
    private static final String START = "echo '{\"event\":\"start\",\"protocol\":1}'";
    private static final String RESULT = "echo '{\"event\":\"result\",\"summary\":\"Done.\"}'";

    @TempDir
    Path folder;

    private Bridge script(String... lines) throws IOException {
        Path file = Files.writeString(folder.resolve("uml-bridge"), "#!/bin/sh\n" + String.join("\n", lines));
        assertTrue(file.toFile().setExecutable(true));
        return new Bridge(file);
    }

    private static String failure(Bridge bridge) {
        return assertThrows(BridgeException.class, () -> bridge.run(Request.ofText(""), () -> false)).explanation();
    }

    @Test
    void aNewerProtocolIsRefused() throws Exception {
        assertEquals(
                "This uml-bridge speaks protocol 2, and the plugin speaks 1.\n\nUpgrade the plugin.",
                failure(script("echo '{\"event\":\"start\",\"protocol\":2}'", RESULT)));
    }

    @Test
    void unknownEventsAndStrayLinesArePassedOver() throws Exception {
        Bridge bridge = script("echo Welcome", START, "echo '{\"event\":\"new\",\"what\":{\"a\":[1]}}'", RESULT);
        assertEquals("Done.", bridge.run(Request.ofText(""), () -> false).summary());
    }

    @Test
    void fullPipesBlockNothing() throws Exception {
        Bridge bridge = script("seq 200000 >&2", "seq 200000", START, "cat >/dev/null", RESULT);
        assertEquals("Done.", bridge.run(Request.ofText("word ".repeat(200_000)), () -> false).summary());
    }

    @Test
    void aCrashIsReportedWithTheEndOfWhatItSaid() throws Exception {
        String message = failure(script(START, "seq 200000 >&2", "echo 'MemoryError: é' >&2", "exit 1"));
        assertTrue(message.startsWith("uml-bridge stopped unexpectedly, with exit code 1."), message);
        assertTrue(message.contains("MemoryError: é") && message.length() < 2000, message);
    }

    @Test
    void anAnswerWithNoResultIsNoSuccess() throws Exception {
        assertTrue(failure(script(START)).startsWith("uml-bridge stopped unexpectedly, with exit code 0."));
    }

    @Test
    void anotherProgramIsRecognisedAsSuch() throws Exception {
        assertTrue(failure(script("echo 'No such option' >&2", "exit 2")).contains("does.\n\nNo such option\n\nCheck"));
    }

    @Test
    void aLauncherWhosePythonIsGoneSaysSo() throws Exception {
        Bridge bridge = script();
        Files.writeString(folder.resolve("uml-bridge"), "#!" + folder.resolve("gone/python") + "\n");
        assertTrue(failure(bridge).endsWith("Install uml-bridge again: it stops working when its Python is moved."));
    }

    @Test
    void cancellingKillsASilentLauncherAndItsChild() throws Exception {
        Path ids = folder.resolve("ids");
        Bridge bridge = script(
                "sleep 90 &", "cd '" + folder + "'", "printf '%s\\n' $$ $! >part", "mv part ids", "wait");
        assertThrows(CancellationException.class, () -> bridge.run(Request.ofText(""), () -> Files.exists(ids)));
        List<String> processes = Files.readAllLines(ids);
        assertEquals(2, processes.size());
        for (String id : processes) {
            // A killed orphan stays listed until it is reaped, but no longer has a command.
            while (ProcessHandle.of(Long.parseLong(id)).flatMap(process -> process.info().command()).isPresent()) {
                Thread.sleep(20);
            }
        }
    }
}
