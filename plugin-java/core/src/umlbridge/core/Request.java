package umlbridge.core;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What to convert, and into which model. The only place that knows the command's options. */
public final class Request {
    private final List<String> arguments;
    private final String input;

    private Request(List<String> arguments, String input) {
        this.arguments = arguments;
        this.input = input;
    }

    public static Request ofDocument(Path document) {
        return new Request(List.of("convert", document.toAbsolutePath().toString()), "");
    }

    public static Request ofText(String text) {
        return new Request(List.of("convert", "-"), text);
    }

    /** `snapshot` is made of maps, lists and strings. */
    public static Request updatingModelio(Path document, Map<String, ?> snapshot) {
        return new Request(List.of("plugin", "modelio", document.toAbsolutePath().toString()), Json.of(snapshot));
    }

    /** Has a chat model label what `labels` does not cover yet. No other request sends a text anywhere. */
    public static Request labelling(Path document, Path labels, String url, String chatModel) {
        return new Request(List.of("label", document.toAbsolutePath().toString()), "")
                .with("--out", labels.toAbsolutePath().toString())
                .with("--url", url)
                .with("--chat-model", chatModel);
    }

    public static Request describing(Path model) {
        return new Request(List.of("describe", model.toAbsolutePath().toString()), "");
    }

    public Request asUseCases() {
        return withCommand("usecases");
    }

    public Request asActivities() {
        return withCommand("steps");
    }

    private Request withCommand(String name) {
        List<String> changed = new ArrayList<>(arguments);
        changed.set(0, name);
        return new Request(changed, input);
    }

    public Request writing(Path model) {
        return with("--xmi", model.toAbsolutePath().toString());
    }

    public Request withLabels(Path labels) {
        return with("--labels", labels.toAbsolutePath().toString());
    }

    public Request into(String packageName) {
        return with("--into", packageName);
    }

    /** Says which of the model's sources this text revises. */
    public Request asSource(String name) {
        return with("--source", name);
    }

    /** Lets unchanged sentences change the model too. */
    public Request refreshing() {
        return with("--refresh");
    }

    public Request quoting(boolean isWanted) {
        return with(isWanted ? "--quotes" : "--no-quotes");
    }

    public Request previewing() {
        return with("--dry-run");
    }

    /** Applies what `preview` showed, less `unticked`. It is refused if the text or the model has changed since. */
    public Request applying(Answer preview, Collection<Event> unticked) {
        String ids = unticked.stream().map(change -> change.text("id")).collect(Collectors.joining(","));
        return with("--expect", preview.token()).with("--decline", ids).with("--yes");
    }

    /** The command for Modelio gives nothing else. */
    Request withEvents() {
        return arguments.get(0).equals("plugin") ? this : with("--events");
    }

    List<String> command(Path executable) {
        List<String> command = new ArrayList<>(arguments);
        command.add(0, executable.toString());
        return command;
    }

    String input() {
        return input;
    }

    /** Joined by =, so that a value which starts with a dash stays a value. */
    private Request with(String option, String value) {
        return value.isBlank() ? this : with(option + "=" + value);
    }

    Request with(String argument) {
        List<String> longer = new ArrayList<>(arguments);
        longer.add(argument);
        return new Request(longer, input);
    }
}
