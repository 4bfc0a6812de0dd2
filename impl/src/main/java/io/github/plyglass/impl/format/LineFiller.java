package io.github.plyglass.impl.format;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** Lays movetext out in lines of at most 79 characters. */
final class LineFiller {
    private static final int WIDTH = 79;
    private static final int CHUNK = 1 << 13;

    private final Appendable out;
    private final char[] scratch = new char[WIDTH];
    private final char[] number = new char[WIDTH];

    /** What has not been passed on of the line. */
    private char[] line = new char[WIDTH + 1];

    private int held;
    private int column;

    /** An opening bracket waits for the token that it is written onto. */
    private boolean opening;

    LineFiller(Appendable out) {
        this.out = out;
    }

    void token(String token) throws IOException {
        beginToken(token.length());
        put(token);
    }

    /** Returns a buffer in which to make a token. */
    char[] scratch() {
        return scratch;
    }

    /** Writes a token that fits on a line. */
    void token(char[] token, int length) throws IOException {
        beginToken(length);
        makeRoom(length);
        System.arraycopy(token, 0, line, held, length);
        held += length;
        column += length;
    }

    void moveNumber(int value, boolean black) throws IOException {
        int end = putDigits(value, 0);
        number[end] = '.';
        number[end + 1] = '.';
        number[end + 2] = '.';
        token(number, end + (black ? 3 : 1));
    }

    void glyph(int value) throws IOException {
        number[0] = '$';
        token(number, putDigits(value, 1));
    }

    private int putDigits(int value, int from) {
        int end = from + 1;
        for (int rest = value; rest >= 10; rest /= 10) {
            end++;
        }
        int rest = value;
        for (int i = end - 1; i >= from; i--) {
            number[i] = (char) ('0' + rest % 10);
            rest /= 10;
        }
        return end;
    }

    private void beginToken(int length) throws IOException {
        if (column > 0 && column + (opening ? 2 : 1) + length > WIDTH) {
            endLine();
        }
        if (column > 0) {
            put(' ');
        }
        if (opening) {
            put('(');
        }
        opening = false;
    }

    private void put(char c) {
        makeRoom(1);
        line[held++] = c;
        column++;
    }

    private void put(String text) throws IOException {
        put(text, 0, text.length());
    }

    /** A word of megabytes cannot be broken, so it is passed on in chunks rather than copied. */
    private void put(String text, int from, int to) throws IOException {
        column += to - from;
        int start = from;
        while (to - start > CHUNK) {
            int end = start + CHUNK - (Character.isLowSurrogate(text.charAt(start + CHUNK)) ? 1 : 0);
            hold(text, start, end);
            passOn();
            start = end;
        }
        hold(text, start, to);
    }

    private void hold(String text, int from, int to) {
        makeRoom(to - from);
        text.getChars(from, to, line, held);
        held += to - from;
    }

    private void makeRoom(int length) {
        if (held + length > line.length) {
            line = Arrays.copyOf(line, 2 * (held + length));
        }
    }

    private void passOn() throws IOException {
        if (out instanceof Utf8Text bytes) {
            bytes.append(line, held);
        } else {
            out.append(new String(line, 0, held));
        }
        held = 0;
    }

    /** Forgets the line that has been begun. */
    void discard() {
        held = 0;
        column = 0;
        opening = false;
    }

    void open() {
        opening = true;
    }

    void close() throws IOException {
        if (column >= WIDTH) {
            endLine();
        }
        put(")");
    }

    /** Writes commands and a comment, either of which may be empty, in one pair of braces. No command is broken. */
    void comment(List<String> commands, String comment) throws IOException {
        if (comment.indexOf('}') >= 0) {
            comment(commands, "");
            beginToken(1 + comment.length());
            put(";");
            put(comment);
            endLine();
            return;
        }
        String prefix = commands.isEmpty() ? "{" : "{" + String.join(" ", commands) + (comment.isEmpty() ? "" : " ");
        if (comment.isEmpty() && commands.isEmpty()) {
            return;
        }
        int end = wordEnd(comment, 0);
        if (!commands.isEmpty() && end > 0 && prefix.length() + wordLength(comment, 0, end) >= WIDTH) {
            comment(List.of(), prefix.substring(1) + comment);
            return;
        }
        beginToken(prefix.length() + wordLength(comment, 0, end));
        put(prefix);
        put(comment, 0, end);
        while (end < comment.length()) {
            int start = end;
            end = wordEnd(comment, start + 1);
            if (comment.charAt(start) == '\n') {
                endLine();
            } else {
                // Readers drop a line break before a space, unless it ends an empty line.
                if (column > 0 && column + 1 + wordLength(comment, start + 1, end) > WIDTH) {
                    endLine();
                }
                put(" ");
            }
            put(comment, start + 1, end);
        }
        put("}");
    }

    private static int wordEnd(String comment, int from) {
        int end = from;
        while (end < comment.length() && comment.charAt(end) != ' ' && comment.charAt(end) != '\n') {
            end = Math.max(end + 1, TextCommands.end(comment, end));
        }
        return end;
    }

    /** The last word takes the closing brace with it. */
    private static int wordLength(String comment, int start, int end) {
        return end - start + (end == comment.length() ? 1 : 0);
    }

    void endLine() throws IOException {
        put('\n');
        passOn();
        column = 0;
    }
}
