package io.github.plyglass.impl.format;

import io.github.plyglass.eval.Score;
import io.github.plyglass.format.PgnNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Reads and writes {@code [%clk]} and {@code [%eval]}. Any other command, and a malformed one, stays comment text. */
final class CommentCommands {
    private static final long HOURS_LIMIT = 1_000_000;
    static final int MAX_DEPTH = 9_999;

    private static final String CLOCK = "[%clk";
    private static final String EVALUATION = "[%eval";
    private static final int MALFORMED = -1;

    private CommentCommands() {}

    /** Applies the commands of a cleaned comment to a node, and returns the rest of it. */
    static String extract(String comment, PgnNode node) {
        StringBuilder rest = null;
        int copied = 0;
        for (int open = comment.indexOf("[%"), close; open >= 0; open = comment.indexOf("[%", close)) {
            close = comment.indexOf(']', open);
            if (close < 0) {
                break;
            } else if (apply(comment, open, close, node)) {
                if (open == 0 && close == comment.length() - 1) {
                    return "";
                }
                rest = join(rest == null ? new StringBuilder() : rest, comment.substring(copied, open));
                copied = close + 1;
            }
        }
        return rest == null ? comment : join(rest, comment.substring(copied)).toString();
    }

    /**
     * Reads the comment at a brace if it is just {@code [%clk h:mm:ss]}, and tells whether it was. Half of a server's or
     * a broadcast's file is such comments, so they are read without making a string.
     */
    static boolean readLoneClock(ByteWindow text, int brace, MoveNode node) {
        int open = text.at(brace + 1) == ' ' ? brace + 2 : brace + 1;
        int gap = open + CLOCK.length();
        int time = text.at(gap) == '\r' && text.at(gap + 1) == '\n' ? gap + 2 : gap + 1;
        int close = time + "h:mm:ss".length();
        boolean shaped = text.at(brace) == '{'
                && text.startsWith(open, CLOCK)
                && text.at(gap) <= ' '
                && text.at(time + 1) == ':'
                && text.at(time + 4) == ':'
                && text.at(close) == ']'
                && text.at(text.at(close + 1) == ' ' ? close + 2 : close + 1) == '}';
        if (!shaped || !Texts.isDigit(text.at(time))) {
            return false;
        }
        int minutes = belowSixty(text, time + 2);
        int seconds = belowSixty(text, time + 5);
        if (minutes == MALFORMED || seconds == MALFORMED) {
            return false;
        }
        node.setClockMillis((((text.at(time) - '0') * 60L + minutes) * 60 + seconds) * 1000);
        return true;
    }

    private static int belowSixty(ByteWindow text, int index) {
        int tens = text.at(index) - '0';
        int ones = text.at(index + 1);
        return tens >= 0 && tens < 6 && Texts.isDigit(ones) ? tens * 10 + ones - '0' : MALFORMED;
    }

    static StringBuilder join(StringBuilder rest, String part) {
        return part.isBlank()
                ? rest
                : rest.append(rest.length() == 0 ? "" : " ").append(part.strip());
    }

    private static boolean apply(String comment, int open, int close, PgnNode node) {
        if (comment.startsWith(CLOCK, open)) {
            return readClock(operand(comment, open + CLOCK.length(), close), node);
        }
        return comment.startsWith(EVALUATION, open)
                && readEvaluation(operand(comment, open + EVALUATION.length(), close), node);
    }

    private static String operand(String comment, int from, int to) {
        return comment.substring(from, to).replace('\u00A0', ' ').strip();
    }

    private static boolean readClock(String value, PgnNode node) {
        long millis = millis(value);
        if (millis != MALFORMED) {
            node.setClock(Duration.ofMillis(millis));
        }
        return millis != MALFORMED;
    }

    /** Reads {@code h:mm:ss}, with or without a fraction. Two fields could be minutes or seconds, so they are malformed. */
    static long millis(String value) {
        int first = value.indexOf(':');
        int second = value.indexOf(':', first + 1);
        long hours = second < 0 ? MALFORMED : number(value, 0, first);
        long minutes = second < 0 ? MALFORMED : number(value, first + 1, second);
        long millis = thousandths(value, second + 1, value.length());
        if (hours < 0 || hours >= HOURS_LIMIT || minutes < 0 || minutes >= 60 || millis < 0 || millis >= 60_000) {
            return MALFORMED;
        }
        return (hours * 60 + minutes) * 60_000 + millis;
    }

    /** Reads {@code -1.25} or {@code #3}, with or without a comma and a depth, and ChessBase's {@code -125,20}. */
    private static boolean readEvaluation(String operand, PgnNode node) {
        String value = operand.replace(", ", ",");
        int comma = value.indexOf(',');
        int end = comma < 0 ? value.length() : comma;
        long depth = comma < 0 ? 0 : number(value, comma + 1, value.length());
        boolean mate = value.startsWith("#");
        int start = mate ? 1 : 0;
        int sign = value.startsWith("-", start) ? -1 : 1;
        start += sign < 0 || value.startsWith("+", start) ? 1 : 0;
        long size = mate ? number(value, start, end) : thousandths(value, start, end);
        if (!mate && comma >= 0 && value.indexOf('.') < 0) {
            size /= 100;
        }
        long most = mate ? 999 : Score.MAX_CENTIPAWNS * 10L;
        if (size < 0 || size > most || depth < 0 || depth > MAX_DEPTH) {
            return false;
        }
        Score score = mate ? Score.ofMate(sign * (int) size) : Score.ofCentipawns(sign * (int) ((size + 5) / 10));
        if (comma < 0) {
            node.setEvaluation(score);
        } else {
            node.setEvaluation(score, (int) depth);
        }
        return true;
    }

    /** Reads a decimal number with no sign; negative if it is malformed. */
    static long thousandths(String value, int from, int to) {
        int point = value.indexOf('.', from);
        if (point < 0 || point >= to) {
            return number(value, from, to) * 1000;
        }
        long whole = number(value, from, point);
        long fraction = number(value, point + 1, to);
        if (whole < 0 || fraction < 0) {
            return MALFORMED;
        }
        fraction *= 1000;
        for (int i = point + 1; i < to; i++) {
            fraction /= 10;
        }
        return whole * 1000 + fraction;
    }

    private static long number(String value, int from, int to) {
        long number = to > from && to - from <= 12 ? 0 : MALFORMED;
        for (int i = from; i < to && number >= 0; i++) {
            number = Texts.isDigit(value.charAt(i)) ? number * 10 + value.charAt(i) - '0' : MALFORMED;
        }
        return number;
    }

    /** Returns the commands that say what a node holds. */
    static List<String> of(PgnNode node) {
        List<String> commands = new ArrayList<>(2);
        node.evaluation().ifPresent(score -> {
            String value = score.isMate() ? "#" + score.mateInMoves().orElseThrow() : score.toString();
            String depth = node.evaluationDepth().isEmpty()
                    ? ""
                    : "," + node.evaluationDepth().getAsInt();
            commands.add(EVALUATION + " " + value.replace("+", "") + depth + "]");
        });
        node.clock().ifPresent(left -> commands.add(CLOCK + " " + time(left) + "]"));
        return commands;
    }

    static Duration requireWritable(Duration time) {
        if (time.isNegative() || time.toHours() >= HOURS_LIMIT) {
            throw new IllegalArgumentException("a clock shows from zero to under a million hours, not " + time);
        }
        return time;
    }

    /** Returns {@code h:mm:ss}, with a fraction if there is one. */
    static String time(Duration time) {
        long minutes = time.toMinutes() % 60;
        long seconds = time.toMillis() / 1000 % 60;
        StringBuilder text = new StringBuilder().append(time.toHours());
        text.append(minutes < 10 ? ":0" : ":").append(minutes);
        text.append(seconds < 10 ? ":0" : ":").append(seconds);
        long rest = time.toMillis() % 1000;
        for (int unit = 100; rest > 0; rest %= unit, unit /= 10) {
            text.append(unit == 100 ? "." : "").append(rest / unit);
        }
        return text.toString();
    }
}
