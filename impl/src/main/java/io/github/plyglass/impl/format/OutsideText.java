package io.github.plyglass.impl.format;

import java.util.regex.Pattern;

/**
 * Gathers text that is neither a game's tags nor its movetext, such as {@code %} lines and comments between games, as
 * whole lines that can be written before or after any game.
 */
final class OutsideText {
    static final String TOO_LONG = "dropped text outside the games, of which 1 MiB is kept in one place";

    private static final int MAX_CHARACTERS = 1 << 20;
    private static final Pattern LINE_BREAK = Pattern.compile("\r\r\n|\r\n|\r|\n");

    private final StringBuilder lines = new StringBuilder();
    private boolean truncated;

    /** Adds whole comments and escaped lines. */
    void add(String text) {
        String content = text.replace(Encodings.BYTE_ORDER_MARK, "").strip();
        truncated |= lines.length() + content.length() > MAX_CHARACTERS;
        if (!content.isEmpty() && !truncated) {
            LINE_BREAK
                    .splitAsStream(content)
                    .forEach(line -> lines.append(Texts.oneLine(line)).append('\n'));
        }
    }

    /** Adds a line that other programs must not read as PGN. */
    void addEscaped(String line) {
        add("% " + Texts.oneLine(line));
    }

    boolean isEmpty() {
        return lines.length() == 0 && !truncated;
    }

    boolean isTruncated() {
        return truncated;
    }

    @Override
    public String toString() {
        return lines.toString();
    }
}
