package io.github.plyglass.search;

import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** A named setting of a searcher, with its current value, in the terms that UCI and CECP share. Immutable. */
public final class SearchOption {
    /** What an option holds. */
    public enum Kind {
        /** {@code true} or {@code false}. */
        CHECK,
        /** A whole number within a range. */
        SPIN,
        /** One of a list of words. */
        COMBO,
        /** Nothing: setting it is an action. */
        BUTTON,
        /** Any text. */
        STRING
    }

    private static final List<String> HANDICAPS =
            List.of("Skill", "Skill Level", "UCI_LimitStrength", "OwnBook", "Disabled Techniques");

    private final String name;
    private final Kind kind;
    private final String defaultValue;
    private final String value;
    private final long minimum;
    private final long maximum;
    private final List<String> choices;

    private SearchOption(
            String name, Kind kind, String defaultValue, long minimum, long maximum, List<String> choices) {
        if (name.isBlank()) {
            throw new IllegalArgumentException("an option needs a name");
        }
        this.name = name;
        this.kind = kind;
        this.minimum = minimum;
        this.maximum = maximum;
        this.choices = List.copyOf(choices);
        this.defaultValue = checked(defaultValue);
        this.value = this.defaultValue;
    }

    private SearchOption(SearchOption option, String value) {
        this.name = option.name;
        this.kind = option.kind;
        this.minimum = option.minimum;
        this.maximum = option.maximum;
        this.choices = option.choices;
        this.defaultValue = option.defaultValue;
        this.value = checked(value);
    }

    /** Returns an option that is on or off. */
    public static SearchOption check(String name, boolean defaultValue) {
        return new SearchOption(name, Kind.CHECK, Boolean.toString(defaultValue), 0, 0, List.of());
    }

    /**
     * Returns an option that is a whole number.
     *
     * @throws IllegalArgumentException if the default is outside the range
     */
    public static SearchOption spin(String name, long defaultValue, long minimum, long maximum) {
        return new SearchOption(name, Kind.SPIN, Long.toString(defaultValue), minimum, maximum, List.of());
    }

    /**
     * Returns an option that is one of several words.
     *
     * @throws IllegalArgumentException if the default is not among them
     */
    public static SearchOption combo(String name, String defaultValue, List<String> choices) {
        return new SearchOption(name, Kind.COMBO, defaultValue, 0, 0, choices);
    }

    /** Returns an option that is an action. */
    public static SearchOption button(String name) {
        return new SearchOption(name, Kind.BUTTON, "", 0, 0, List.of());
    }

    /** Returns an option that is any text. */
    public static SearchOption string(String name, String defaultValue) {
        return new SearchOption(name, Kind.STRING, defaultValue, 0, 0, List.of());
    }

    /**
     * Returns this option with another value, in its standard spelling. A check also takes {@code on}, {@code off},
     * {@code 1} and {@code 0}, and case is ignored except in a string.
     *
     * @throws IllegalArgumentException if the option cannot take the value
     */
    public SearchOption withValue(String newValue) {
        return new SearchOption(this, newValue);
    }

    /**
     * Returns this option as analysis needs it. One that holds back the built-in search or a well-known engine, such as
     * {@code Skill} or {@code UCI_LimitStrength}, gets the value that holds nothing back. Any other is returned as it is.
     */
    public SearchOption atFullStrength() {
        if (!HANDICAPS.contains(name)) {
            return this;
        }
        return withValue(
                switch (kind) {
                    case SPIN -> Long.toString(maximum);
                    case CHECK -> "false";
                    default -> defaultValue;
                });
    }

    private String checked(String text) {
        String word = text.strip().toLowerCase(Locale.ROOT);
        if (kind == Kind.CHECK) {
            return switch (word) {
                case "true", "on", "1" -> "true";
                case "false", "off", "0" -> "false";
                default -> throw refusal("true or false", text);
            };
        } else if (kind == Kind.SPIN) {
            return checkedNumber(word);
        } else if (kind == Kind.COMBO) {
            for (String choice : choices) {
                if (choice.equalsIgnoreCase(word)) {
                    return choice;
                }
            }
            throw refusal("one of " + String.join(", ", choices), text);
        }
        return kind == Kind.BUTTON ? "" : text;
    }

    private String checkedNumber(String word) {
        long number;
        try {
            number = Long.parseLong(word);
        } catch (NumberFormatException e) {
            throw refusal("a whole number from " + minimum + " to " + maximum, word);
        }
        if (number < minimum || number > maximum) {
            throw refusal("from " + minimum + " to " + maximum, word);
        }
        return Long.toString(number);
    }

    private IllegalArgumentException refusal(String wanted, String given) {
        return new IllegalArgumentException(name + " is " + wanted + ", not '" + given + "'");
    }

    /** Returns the name, which may hold spaces. */
    public String name() {
        return name;
    }

    /** Tells whether a text is this option's name, ignoring case, spaces, hyphens and underscores. */
    public boolean hasName(String text) {
        return squeezed(name).equalsIgnoreCase(squeezed(text));
    }

    private static String squeezed(String text) {
        return text.replace(" ", "").replace("-", "").replace("_", "");
    }

    /** Returns what the option holds. */
    public Kind kind() {
        return kind;
    }

    /** Returns the current value; the empty text for a button. */
    public String value() {
        return value;
    }

    /** Returns the value that the option starts with. */
    public String defaultValue() {
        return defaultValue;
    }

    /** Returns a spin's least value; otherwise 0. */
    public long minimum() {
        return minimum;
    }

    /** Returns a spin's greatest value; otherwise 0. */
    public long maximum() {
        return maximum;
    }

    /** Returns a combo's words; otherwise none. */
    public List<String> choices() {
        return choices;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SearchOption option && parts().equals(option.parts());
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, value);
    }

    private List<Object> parts() {
        return List.of(name, kind, defaultValue, value, minimum, maximum, choices);
    }

    @Override
    public String toString() {
        return kind == Kind.BUTTON ? name : name + " = " + value;
    }
}
