package io.github.plyglass.time;

import io.github.plyglass.chess.NotationException;
import io.github.plyglass.time.TimeControl.Stage;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the spellings of {@link TimeControl#parse}. */
final class ControlParser {
    private static final int LONGEST_TEXT = 1000;
    private static final int LONGEST_QUOTE = 60;
    private static final Pattern MOVES = Pattern.compile("\\p{javaWhitespace}*([0-9.]+)\\p{javaWhitespace}*/");

    private final String text;
    private final long stageUnit;
    private int offset;

    ControlParser(String text, long stageUnit) {
        this.text = text;
        this.stageUnit = stageUnit;
    }

    TimeControl parse() {
        if (text.length() > LONGEST_TEXT) {
            throw error("a control has at most " + LONGEST_TEXT + " characters");
        }
        String whole = text.strip();
        if (whole.equals("-") || whole.equalsIgnoreCase("unlimited")) {
            return TimeControl.unlimited();
        }
        if (whole.equals("?")) {
            throw error("'?' says that the control is unknown");
        }
        if (whole.startsWith("*")) {
            throw error("a sandclock is not supported");
        }
        TimeControl control = take("byo") ? byoYomi(0) : stage();
        while (take(":")) {
            control = append(control);
        }
        skipSpaces();
        if (offset < text.length()) {
            throw error("expected the end, or a unit (h, min, s, ms, us)");
        }
        return control;
    }

    private TimeControl append(TimeControl control) {
        int start = offset;
        if (take("byo")) {
            Stage main = control.stages().get(0);
            if (!control.equals(TimeControl.suddenDeath(main.time()))) {
                offset = start;
                throw error("byo-yomi can only follow a plain main time");
            }
            return byoYomi(main.time);
        }
        TimeControl next = stage();
        try {
            return control.then(next);
        } catch (IllegalArgumentException e) {
            offset = start;
            throw error(String.valueOf(e.getMessage()));
        }
    }

    private TimeControl byoYomi(long main) {
        int moves = moves();
        if (moves == 0) {
            throw error("expected moves and a period, such as byo25/5");
        }
        return TimeControl.byoYomi(Times.duration(main), Times.duration(time(stageUnit)), moves);
    }

    private TimeControl stage() {
        int start = offset;
        long perMove = time(Times.SECOND);
        if (take("/") && take("move")) {
            return TimeControl.perMove(Times.duration(perMove));
        }
        offset = start;
        int moves = moves();
        long time = time(stageUnit);
        long increment = take("+") ? time(Times.SECOND) : 0;
        long delay = take("d") ? time(Times.SECOND) : 0;
        return TimeControl.of(new Stage(moves, time, increment, delay, true));
    }

    /** Reads a count and its slash; returns 0 and reads nothing if there is no slash. */
    private int moves() {
        Matcher match = MOVES.matcher(text).region(offset, text.length());
        if (!match.lookingAt()) {
            return 0;
        } else if (!match.group(1).matches("0*[1-9][0-9]{0,8}\\.?")) {
            throw error("the moves of a period are a whole number from 1 to 999999999");
        }
        offset = match.end();
        return Integer.parseInt(match.group(1).replace(".", ""));
    }

    private long time(long bareUnit) {
        skipSpaces();
        Matcher match = Durations.SPELLING.matcher(text).region(offset, text.length());
        if (!match.lookingAt()) {
            throw error(text.startsWith("-", offset) ? "a time cannot be negative" : "expected a number");
        }
        offset = match.end();
        return Durations.micros(match, bareUnit);
    }

    private boolean take(String word) {
        skipSpaces();
        boolean found = text.regionMatches(true, offset, word, 0, word.length());
        offset += found ? word.length() : 0;
        return found;
    }

    private void skipSpaces() {
        while (offset < text.length() && Character.isWhitespace(text.charAt(offset))) {
            offset++;
        }
    }

    private NotationException error(String cause) {
        String quote = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return new NotationException(
                "'" + quote.replaceAll("\\p{Cntrl}", " ") + "' is no time control: at offset " + offset + ", " + cause,
                text,
                offset);
    }
}
