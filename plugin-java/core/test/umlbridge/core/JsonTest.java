package umlbridge.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JsonTest {
    @Test
    void readsEveryKindOfValue() {
        assertEquals(
                Map.of("a", Arrays.asList(-150.0, true, false, null, List.of()), "b", Map.of("c", Map.of())),
                Json.object("{ \"a\": [-1.5e2, true, false, null, []], \"b\": {\"c\": {}} }"));
    }

    @Test
    void readsEscapes() {
        assertEquals("é😀\"\\/\n\t", Json.object("{\"a\":\"\\u00e9\\ud83d\\ude00\\\"\\\\\\/\\n\\t\"}").get("a"));
    }

    @Test
    void refusesWhatIsCutShortOrNotJson() {
        for (String line : List.of("", "{", "{\"a\":\"b", "{\"a\":\"\\u00", "{\"a\":\"\\q\"}", "{a:1}", "{} x", "[]")) {
            assertThrows(IllegalArgumentException.class, () -> Json.object(line), line);
        }
    }
}
