package io.github.plyglass.shell.command;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Collects the text of a {@link Result}, laid out for one screen. */
public final class Page {
    private static final int WIDEST_PARAGRAPH = 100;
    private static final int NARROWEST_PARAGRAPH = 20;

    private final Screen screen;
    private final List<String> lines = new ArrayList<>();

    private Page(Screen screen) {
        this.screen = screen;
    }

    /** Returns the lines that a writer adds to an empty page. */
    public static List<String> render(Screen screen, Consumer<Page> writer) {
        Page page = new Page(screen);
        writer.accept(page);
        return page.lines;
    }

    /** Adds text of one or more lines. Pass text from a file or an engine through {@link Text#printable} first. */
    public Page line(String text) {
        lines.addAll(List.of(text.split("\n", -1)));
        return this;
    }

    /** Adds a line in a style. */
    public Page line(Style style, String text) {
        return line(styled(style, text));
    }

    /** Adds sentences, broken between words if they go to a terminal. */
    public Page paragraph(String text) {
        wrapped(text).forEach(this::line);
        return this;
    }

    public Page paragraph(Style style, String text) {
        wrapped(text).forEach(line -> line(style, line));
        return this;
    }

    /** Adds a faint paragraph, such as a hint at what to type next. */
    public Page note(String text) {
        return paragraph(Style.FAINT, text);
    }

    private Stream<String> wrapped(String text) {
        int columns = screen.width();
        int width = Math.max(NARROWEST_PARAGRAPH, Math.min(WIDEST_PARAGRAPH, columns - 1));
        return Stream.of((columns == Integer.MAX_VALUE ? text : Text.wrap(text, width + 1)).split("\n", -1));
    }

    /** Adds rows in columns. The alignment has an {@code l} or an {@code r} for each column. */
    public Page table(String alignment, List<List<String>> rows) {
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

    /** Returns the text in a style, where there is colour. */
    public String styled(Style style, String text) {
        return style.on(screen, text);
    }

    /** Returns the screen, to ask for its width, colour and symbols. */
    public Screen screen() {
        return screen;
    }
}
