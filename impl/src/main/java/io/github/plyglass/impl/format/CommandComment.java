package io.github.plyglass.impl.format;

import static io.github.plyglass.impl.format.PaddedText.GIVE_UP;

/**
 * Rewrites the comment that servers put after every move, which has only commands such as a clock and an evaluation, as
 * {@link CommentCommands} reads and writes it. It makes no string.
 */
final class CommandComment {
    private static final char[] CLOCK = "[%clk ".toCharArray();
    private static final char[] EVALUATION = "[%eval ".toCharArray();
    private static final int TIME_LENGTH = "h:mm:ss]".length();

    /** With a clock and an evaluation, this much still fits on a line. */
    private static final int LONGEST_REST = 40;

    private int length;

    /** Puts the comment at a brace into a buffer, and returns its end; gives up if it has anything else. */
    int read(byte[] text, int brace, char[] out) {
        out[0] = '{';
        length = 1;
        int time = 0;
        int rest = 0;
        int restEnd = 0;
        int at = afterSpace(text, brace + 1);
        while (text[at] != '}') {
            if (text[at] != '[' || text[at + 1] != '%') {
                return GIVE_UP;
            } else if (begins(text, at, CLOCK)) {
                time = afterSpace(text, at + CLOCK.length - 1);
                at = isTime(text, time) ? time + TIME_LENGTH : GIVE_UP;
            } else if (begins(text, at, EVALUATION)) {
                at = length == 1 ? putEvaluation(text, afterSpace(text, at + EVALUATION.length - 1), out) : GIVE_UP;
            } else {
                // Other commands are the comment's text. With nothing between them they are one word, and never broken.
                rest = rest == 0 ? at : rest;
                at = at == rest || at == restEnd ? afterOtherCommand(text, at) : GIVE_UP;
                restEnd = at;
            }
            if (at == GIVE_UP || restEnd - rest > LONGEST_REST) {
                return GIVE_UP;
            }
            at = afterSpace(text, at);
        }
        if (time > 0) {
            put(CLOCK, out);
            putWord(text, time, time + TIME_LENGTH, out);
        }
        if (rest > 0) {
            putWord(text, rest, restEnd, out);
        }
        out[length - 1] = '}';
        return length == 1 ? GIVE_UP : at + 1;
    }

    /** Returns the length of what was put into the buffer. */
    int length() {
        return length;
    }

    private static int afterSpace(byte[] text, int from) {
        int at = from;
        while (PaddedText.isSpace(text[at])) {
            at++;
        }
        return at;
    }

    private static boolean begins(byte[] text, int at, char[] command) {
        int same = 2;
        while (same < command.length - 1 && text[at + same] == command[same]) {
            same++;
        }
        return same == command.length - 1;
    }

    private static int afterOtherCommand(byte[] text, int open) {
        int at = open + 2;
        while (text[at] >= ' ' && text[at] < '{' && text[at] != '[' && text[at] != ']') {
            at++;
        }
        return text[at] == ']' && Texts.isLetter(text[open + 2]) ? at + 1 : GIVE_UP;
    }

    private static boolean isTime(byte[] text, int at) {
        return Texts.isDigit(text[at]) && isSixtieth(text, at + 1) && isSixtieth(text, at + 4) && text[at + 7] == ']';
    }

    private static boolean isSixtieth(byte[] text, int colon) {
        return text[colon] == ':' && text[colon + 1] >= '0' && text[colon + 1] < '6' && Texts.isDigit(text[colon + 2]);
    }

    /** Takes one or two digits on each side of the point. */
    private int putEvaluation(byte[] text, int from, char[] out) {
        if (text[from] == '#') {
            return putMate(text, from, out);
        }
        boolean negative = text[from] == '-';
        int start = negative || text[from] == '+' ? from + 1 : from;
        int point = text[start + 1] == '.' ? start + 1 : start + 2;
        int close = text[point + 2] == ']' ? point + 2 : point + 3;
        int tens = point == start + 1 ? '0' : text[start];
        int hundredths = close == point + 2 ? '0' : text[point + 2];
        if (text[point] != '.'
                || text[close] != ']'
                || !(Texts.isDigit(tens) && Texts.isDigit(text[point - 1]))
                || !(Texts.isDigit(text[point + 1]) && Texts.isDigit(hundredths))) {
            return GIVE_UP;
        }
        put(EVALUATION, out);
        out[length] = '-';
        length += negative && (tens | text[point - 1] | text[point + 1] | hundredths) != '0' ? 1 : 0;
        out[length] = (char) tens;
        length += tens == '0' ? 0 : 1;
        out[length++] = (char) text[point - 1];
        out[length++] = '.';
        out[length++] = (char) text[point + 1];
        out[length++] = (char) hundredths;
        putWord(text, close, close + 1, out);
        return close + 1;
    }

    private int putMate(byte[] text, int from, char[] out) {
        int first = text[from + 1] == '-' ? from + 2 : from + 1;
        int close = Texts.isDigit(text[first + 1]) ? first + 2 : first + 1;
        if (text[first] < '1' || text[first] > '9' || text[close] != ']') {
            return GIVE_UP;
        }
        put(EVALUATION, out);
        putWord(text, from, close + 1, out);
        return close + 1;
    }

    private void put(char[] part, char[] out) {
        System.arraycopy(part, 0, out, length, part.length);
        length += part.length;
    }

    private void putWord(byte[] text, int from, int to, char[] out) {
        for (int i = from; i < to; i++) {
            out[length + i - from] = (char) text[i];
        }
        length += to - from;
        out[length++] = ' ';
    }
}
