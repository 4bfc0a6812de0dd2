package io.github.plyglass.shell.command;

import java.util.List;
import java.util.function.Consumer;

/**
 * What a command shows while it is still working, such as a search's rows, warnings and progress. Whatever a program
 * may need belongs in the {@link Result}, since JSON has none of this. Thread-safe.
 */
public final class Output {
    private final Screen screen;
    private final boolean showsText;

    Output(Screen screen, boolean showsText) {
        this.screen = screen;
        this.showsText = showsText;
    }

    /** Prints some text at once, unless the session is quiet or prints JSON. */
    public void show(Consumer<Page> text) {
        if (showsText) {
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
        if (showsText) {
            screen.hasColor();
        }
    }

    /** Tells whether text is printed at all. */
    public boolean showsText() {
        return showsText;
    }

    /** Tells whether a progress bar can be seen. */
    public boolean showsProgress() {
        return screen.hasStatus();
    }
}
