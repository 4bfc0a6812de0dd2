package io.github.plyglass.shell.command;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * All that a session prints: each command's {@link Result}, as text or JSON, its failure, and what it shows while it is
 * still working. Whatever a program may need belongs in the result, since JSON has no rows or progress. Thread-safe.
 */
public final class Output {
    private final Screen screen;
    private final boolean json;
    private final boolean interactive;
    private volatile boolean quiet;
    private volatile Map<String, Object> lastResult = Map.of();

    Output(Screen screen, boolean json, boolean interactive) {
        this.screen = screen;
        this.json = json;
        this.interactive = interactive;
    }

    void publish(String command, Result result) {
        Map<String, Object> fields = Fields.of(result);
        if (!fields.isEmpty() && !result.keepsLastResult()) {
            lastResult = fields;
        }
        show(result::text);
        if (!quiet) {
            printJson(command, fields);
        }
    }

    /** Prints a command's object, if the session prints JSON. */
    public void printJson(String command, Map<String, Object> fields) {
        if (json) {
            Map<String, Object> object = Values.object("command", command);
            object.putAll(fields);
            screen.print(Json.write(object));
        }
    }

    /** Tells the user of a failure: one line on standard error, and an object as well if the session prints JSON. */
    public void report(CommandException failure) {
        if (json) {
            screen.print(Json.write(Map.of("error", failure.line())));
        }
        String line = "error: " + failure.line();
        screen.printError(interactive ? Style.BAD.on(screen, line) : line);
    }

    /** Returns the fields of the last command that had any. */
    public Map<String, Object> lastResult() {
        return lastResult;
    }

    /** Hides or shows what commands print. Errors and {@code echo} are always shown. */
    public void setQuiet(boolean value) {
        quiet = value;
    }

    public boolean isJson() {
        return json;
    }

    /** Prints some text at once, unless the session is quiet or prints JSON. */
    public void show(Consumer<Page> text) {
        if (showsText()) {
            List<String> lines = Page.render(screen, text);
            if (!lines.isEmpty()) {
                screen.print(String.join("\n", lines));
            }
        }
    }

    /** As {@link #show}, for one plain line. The line is made printable. */
    public void line(String text) {
        show(page -> page.line(Text.printable(text)));
    }

    /** Prints a line on standard error, in every mode. */
    public void warning(String text) {
        screen.printError(Text.printable(text));
    }

    /** Says on standard error what a reader mended in the user's input. */
    public void notice(String text) {
        warning("notice: " + text);
    }

    /** Starts a progress bar, to be closed. A total of 0 means that it is not known. */
    public Progress progress(String label, long total) {
        return new Progress(screen, label, total);
    }

    /** Finds out now what the screen can show. That may load a native library, which must not happen on a search's time. */
    void prepare() {
        if (showsText()) {
            screen.hasColor();
        }
    }

    /** Tells whether text is printed at all. */
    public boolean showsText() {
        return !json && !quiet;
    }

    /** Tells whether a progress bar can be seen. */
    public boolean showsProgress() {
        return screen.hasStatus();
    }
}
