package io.github.plyglass.shell.command;

import io.github.plyglass.chess.NotationException;
import io.github.plyglass.time.Durations;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The words after a command's name, with quotes and variables already resolved. Each reader takes the next word, and
 * its {@code what}, such as "a depth", goes into the message if that word is missing or wrong.
 */
public final class Arguments {
    private static final int LONGEST_NUMBER = 40;

    private final List<String> words;
    private final String usage;
    private int next;
    private boolean replaces;

    /** Creates a reader of words for a command with this usage line. */
    public Arguments(List<String> words, String usage) {
        this.words = new ArrayList<>(words);
        this.usage = usage;
    }

    public boolean hasNext() {
        return next < words.size();
    }

    /** Returns the next word without taking it; the empty text at the end. */
    public String peek() {
        return hasNext() ? words.get(next) : "";
    }

    public String next(String what) {
        if (!hasNext()) {
            throw error("expected " + what);
        }
        return words.get(next++);
    }

    /** Takes the next word if it is this keyword, written {@code keyword} or {@code --keyword}. */
    public boolean accept(String keyword) {
        boolean found = hasNext() && (peek().equalsIgnoreCase(keyword) || peek().equals("--" + keyword));
        if (found) {
            next++;
        }
        return found;
    }

    /** Takes a word such as {@code --force} from anywhere among those that are left, and tells whether it was there. */
    public boolean flag(String word) {
        return words.subList(next, words.size()).remove(word);
    }

    /** Takes a word such as {@code --workers} from anywhere, and returns a reader of the value after it. */
    public Optional<Arguments> option(String word) {
        List<String> left = words.subList(next, words.size());
        int index = left.indexOf(word);
        if (index < 0) {
            return Optional.empty();
        } else if (index + 1 == left.size()) {
            throw error("expected a value after " + word);
        }
        Arguments value = new Arguments(List.of(left.get(index + 1)), usage);
        left.subList(index, index + 2).clear();
        return Optional.of(value);
    }

    /** Reads one of some words, ignoring case, and returns it as it is spelled in the list. */
    public String choice(String what, List<String> choices) {
        String expected = what + " (" + String.join(", ", choices) + ")";
        String word = next(expected);
        for (String choice : choices) {
            if (choice.equalsIgnoreCase(word)) {
                return choice;
            }
        }
        throw wrong(expected, word);
    }

    /** Reads {@code on} or {@code off}; also {@code true} or {@code false}. */
    public boolean onOff() {
        String word = next("on or off");
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "on", "true" -> true;
            case "off", "false" -> false;
            default -> throw wrong("on or off", word);
        };
    }

    public int integer(String what, int least, int most) {
        return (int) count(what, least, most);
    }

    /** Reads a whole number, which may be written {@code 100000}, {@code 100_000}, {@code 100k} or {@code 0.1M}. */
    public long count(String what, long least, long most) {
        String word = next(what);
        int suffix = word.isEmpty() ? -1 : "kmg".indexOf(Character.toLowerCase(word.charAt(word.length() - 1)));
        BigDecimal number = plainNumber(suffix < 0 ? word : word.substring(0, word.length() - 1));
        if (number != null) {
            number = number.movePointRight(3 * (suffix + 1));
            if (number.stripTrailingZeros().scale() <= 0
                    && number.compareTo(BigDecimal.valueOf(least)) >= 0
                    && number.compareTo(BigDecimal.valueOf(most)) <= 0) {
                return number.longValue();
            }
        }
        boolean open = most >= Integer.MAX_VALUE && (number == null || number.doubleValue() < most);
        String end = most < 10_000 ? Long.toString(most) : Text.count(most);
        throw wrong(what + (open ? " of at least " + least : " from " + least + " to " + end), word);
    }

    /** Reads a number that may have a fraction. */
    public double decimal(String what) {
        String word = next(what);
        BigDecimal number = plainNumber(word);
        if (number == null) {
            throw wrong(what, word);
        }
        return number.doubleValue();
    }

    /** Reads a time such as {@code 500ms}, {@code 2s}, {@code 1.5m} or {@code 1h}. A bare number is in milliseconds. */
    public Duration duration(String what) {
        return duration(what, ChronoUnit.MILLIS);
    }

    /** As {@link #duration(String)}, with another unit for a bare number. */
    public Duration duration(String what, ChronoUnit bareUnit) {
        String expected = what + " such as 2s or 500ms";
        String word = next(expected);
        Duration time;
        try {
            time = Durations.parse(word, bareUnit);
        } catch (NotationException e) {
            throw wrong(expected, word);
        }
        if (time.compareTo(Duration.ofNanos(Long.MAX_VALUE)) > 0) {
            throw wrong(what + " of less than 292 years", word);
        }
        return time;
    }

    /** Exponents are refused, since 1e999999999 would take minutes to expand. */
    private static @Nullable BigDecimal plainNumber(String word) {
        if (word.length() > LONGEST_NUMBER || word.indexOf('e') >= 0 || word.indexOf('E') >= 0) {
            return null;
        }
        try {
            return new BigDecimal(word.replace("_", ""));
        } catch (NumberFormatException e) {
            return null;
        }
    }

    /** Reads a file's name. {@code ~/} stands for the home directory. */
    public Path path(String what) {
        String word = next(what);
        if (word.isEmpty()) {
            throw wrong(what, word);
        } else if (word.equals("-")) {
            throw CommandException.usage("expected " + what + " by name; '-' does not stand for a standard stream");
        }
        return toPath(word);
    }

    /** Reads the name of a file to write. */
    public OutputFile output(String what) {
        return output(path(what));
    }

    /** Returns a file to write whose name the user did not have to give. */
    public OutputFile output(Path file) {
        return new OutputFile(file, replaces);
    }

    void readReplace() {
        replaces = flag(OutputFile.REPLACE);
    }

    /** Returns the path that a word names. */
    public static Path toPath(String word) {
        return Path.of(word.startsWith("~/") ? System.getProperty("user.home") + word.substring(1) : word);
    }

    /** Takes so many words as a function counts at the start of those that are left. */
    public List<String> take(ToIntFunction<List<String>> count) {
        int first = next;
        next += count.applyAsInt(List.copyOf(words.subList(first, words.size())));
        return List.copyOf(words.subList(first, next));
    }

    /** Takes all words that are left. */
    public List<String> rest() {
        return take(List::size);
    }

    /** Fails if a word is left. */
    public void end() {
        if (hasNext()) {
            throw error("unexpected " + Text.quote(peek()));
        }
    }

    /** Returns the failure for a next word that is none of these keywords, with a suggestion or else a list. */
    public CommandException unexpected(Collection<String> keywords) {
        String hint = Suggestions.hint(peek(), keywords);
        String problem = "unexpected " + Text.quote(peek());
        if (!hint.isEmpty()) {
            return CommandException.usage(problem + hint);
        }
        List<String> unnamed = new ArrayList<>(keywords);
        unnamed.removeAll(List.of(usage.split("[^\\w-]+")));
        return unnamed.isEmpty()
                ? error(problem)
                : CommandException.usage(problem + "; usage: " + usage + "; keywords: " + String.join(", ", unnamed));
    }

    /** Returns a failure that ends with the command's usage. */
    public CommandException error(String problem) {
        return CommandException.usage(problem + "; usage: " + usage);
    }

    private static CommandException wrong(String expected, String word) {
        return CommandException.usage("expected " + expected + ", not " + Text.quote(word));
    }
}
