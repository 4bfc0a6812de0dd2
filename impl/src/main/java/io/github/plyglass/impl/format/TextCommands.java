package io.github.plyglass.impl.format;

import io.github.plyglass.chess.Square;
import io.github.plyglass.format.Arrow;
import io.github.plyglass.format.MarkColor;
import io.github.plyglass.format.MarkedSquare;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The commands that stay in the text of comments: {@code [%cal]}, {@code [%csl]} and {@code [%emt]}. */
final class TextCommands {
    static final String ARROWS = "cal";
    static final String SQUARES = "csl";
    static final String ELAPSED = "emt";

    private static final Pattern COMMAND = Pattern.compile("\\[%(\\w++)([^\\[\\]]*+)]");
    private static final Pattern ARROW = Pattern.compile("\\b([A-Z])([A-H][1-8])([A-H][1-8])\\b");
    private static final Pattern SQUARE = Pattern.compile("\\b([A-Z])([A-H][1-8])\\b");

    private TextCommands() {}

    static List<Arrow> arrows(Iterable<String> comments) {
        List<Arrow> arrows = new ArrayList<>();
        for (Matcher found = marks(comments, ARROWS, ARROW); found.find(); ) {
            arrows.add(Arrow.of(Square.parse(found.group(2)), Square.parse(found.group(3)), color(found)));
        }
        return List.copyOf(arrows);
    }

    static List<MarkedSquare> squares(Iterable<String> comments) {
        List<MarkedSquare> squares = new ArrayList<>();
        for (Matcher found = marks(comments, SQUARES, SQUARE); found.find(); ) {
            squares.add(MarkedSquare.of(Square.parse(found.group(2)), color(found)));
        }
        return List.copyOf(squares);
    }

    private static Matcher marks(Iterable<String> comments, String name, Pattern mark) {
        return mark.matcher(String.join(",", operands(comments, name)).toUpperCase(Locale.ROOT));
    }

    private static MarkColor color(Matcher mark) {
        return MarkColor.of(mark.group(1).charAt(0));
    }

    /** Reads {@code h:mm:ss}, or the plain seconds that FICS writes. */
    static Optional<Duration> elapsed(Iterable<String> comments) {
        Optional<Duration> elapsed = Optional.empty();
        for (String value : operands(comments, ELAPSED)) {
            long millis = value.indexOf(':') < 0
                    ? CommentCommands.thousandths(value, 0, value.length())
                    : CommentCommands.millis(value);
            elapsed = millis < 0 ? elapsed : Optional.of(Duration.ofMillis(millis));
        }
        return elapsed;
    }

    private static List<String> operands(Iterable<String> comments, String name) {
        List<String> operands = new ArrayList<>();
        for (String comment : comments) {
            for (Matcher command = COMMAND.matcher(comment); command.find(); ) {
                if (command.group(1).equals(name)) {
                    operands.add(command.group(2).replace('\u00A0', ' ').strip());
                }
            }
        }
        return operands;
    }

    /** Returns the comments without the commands of a name, or without any if it is empty. Blank ones are left out. */
    static List<String> without(Iterable<String> comments, String name) {
        List<String> remaining = new ArrayList<>();
        for (String comment : comments) {
            StringBuilder rest = new StringBuilder();
            int copied = 0;
            for (Matcher command = COMMAND.matcher(comment); command.find(); ) {
                if (name.isEmpty() || command.group(1).equals(name)) {
                    CommentCommands.join(rest, comment.substring(copied, command.start()));
                    copied = command.end();
                }
            }
            if (CommentCommands.join(rest, comment.substring(copied)).length() > 0) {
                remaining.add(rest.toString());
            }
        }
        return remaining;
    }

    /** Returns the comments with a command set to some values, at the start of the first; removed if there are none. */
    static List<String> with(Iterable<String> comments, String name, List<?> values) {
        List<String> changed = without(comments, name);
        if (!values.isEmpty()) {
            StringJoiner command = new StringJoiner(",", "[%" + name + " ", "]");
            values.forEach(value -> command.add(value.toString()));
            // A comment with a closing brace is written after a semicolon, where other programs look for no commands.
            if (changed.isEmpty() || changed.get(0).indexOf('}') >= 0) {
                changed.add(0, command.toString());
            } else {
                changed.set(0, command + " " + changed.get(0));
            }
        }
        return changed;
    }

    /** Returns the index after the command that begins at an index, or that index if none does. */
    static int end(String comment, int start) {
        if (!comment.startsWith("[%", start)) {
            return start;
        }
        // As COMMAND, which is too slow to try for each command of a large file.
        int end = start + 2;
        char first = end < comment.length() ? comment.charAt(end) : ' ';
        while (end < comment.length() && comment.charAt(end) != '[' && comment.charAt(end) != ']') {
            end++;
        }
        boolean named = Texts.isLetter(first) || Texts.isDigit(first) || first == '_';
        return named && comment.startsWith("]", end) ? end + 1 : start;
    }

    /** Undoes the line breaks that another program put inside commands. */
    static String unwrap(String comment) {
        if (comment.indexOf('\n') < 0 || !comment.contains("[%")) {
            return comment;
        }
        StringBuilder whole = new StringBuilder();
        int copied = 0;
        for (Matcher command = COMMAND.matcher(comment); command.find(); copied = command.end()) {
            whole.append(comment, copied, command.start());
            whole.append(command.group()
                    .replace(",\n", ",")
                    .replace("\n,", ",")
                    .replace("\n]", "]")
                    .replace('\n', ' '));
        }
        return whole.append(comment, copied, comment.length()).toString();
    }
}
