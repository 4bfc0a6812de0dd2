package io.github.plyglass.shell.command;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * What one command says. A command gives both its lines and its fields: the lines are printed as they come, unless
 * {@code --json} prints the fields at the end instead. Scripts read the fields as {@code $name}. Thread-safe.
 */
public final class Reply {
    private final Screen screen;
    private final boolean showsText;
    private final Map<String, Object> fields = new LinkedHashMap<>();
    private boolean keepsLastResult;

    Reply(Screen screen, boolean showsText) {
        this.screen = screen;
        this.showsText = showsText;
    }

    /** Prints text of one or more lines. Pass text from a file through {@link Text#printable} first. */
    public Reply line(String text) {
        if (showsText) {
            screen.print(text);
        }
        return this;
    }

    /** Prints rows in columns. The alignment has an {@code l} or an {@code r} for each column. */
    public Reply table(String alignment, List<List<String>> rows) {
        int[] widths = new int[alignment.length()];
        for (List<String> row : rows) {
            for (int i = 0; i < row.size(); i++) {
                widths[i] = Math.max(widths[i], row.get(i).length());
            }
        }
        StringJoiner table = new StringJoiner("\n");
        for (List<String> row : rows) {
            StringJoiner text = new StringJoiner("  ");
            for (int i = 0; i < row.size(); i++) {
                String cell = row.get(i);
                text.add(alignment.charAt(i) == 'r' ? Text.right(cell, widths[i]) : Text.left(cell, widths[i]));
            }
            table.add(text.toString().stripTrailing());
        }
        return rows.isEmpty() ? this : line(table.toString());
    }

    /** Prints a line on standard error, in every mode. */
    public Reply warning(String text) {
        screen.printError(Text.printable(text));
        return this;
    }

    /**
     * Sets a field of the result. A value is a number, a boolean, a list, a map with text keys or an optional (empty is
     * JSON's null). A {@code Duration} becomes milliseconds, and anything else its {@code toString}.
     */
    public synchronized Reply field(String name, Object value) {
        fields.put(name, Values.plain(value));
        return this;
    }

    /** Leaves the fields of the command before as the last result. */
    public synchronized Reply keepLastResult() {
        keepsLastResult = true;
        return this;
    }

    /** Starts a progress bar, to be closed. A total of 0 means that it is not known. */
    public Progress progress(String label, long total) {
        return new Progress(screen, label, total);
    }

    /** Returns the text in a style, where there is colour. */
    public String styled(Style style, String text) {
        return style.on(screen, text);
    }

    /** Tells whether lines are printed at all. */
    public boolean showsText() {
        return showsText;
    }

    public Screen screen() {
        return screen;
    }

    synchronized Map<String, Object> fields() {
        return new LinkedHashMap<>(fields);
    }

    Result result() {
        return new Result() {
            @Override
            public void text(Page page) {}

            @Override
            public void fields(Fields into) {
                into.putAll(Reply.this.fields());
            }

            @Override
            public boolean keepsLastResult() {
                return keepsLastResult;
            }
        };
    }
}
