package io.github.plyglass.impl.config;

import io.github.plyglass.search.SearchOption;
import java.util.function.BiFunction;
import java.util.function.Function;

/** One setting of a searcher: its name, type, range and default, and how its value is written and read as text. */
public final class Option<T> {
    private final T defaultValue;
    private final Function<T, SearchOption> description;
    private final BiFunction<T, String, T> parser;

    /**
     * Declares an option of any type.
     *
     * @param description gives the name, the range and a value's text, as users see them
     * @param parser makes a value from the old one and from text that the description allows
     */
    Option(T defaultValue, Function<T, SearchOption> description, BiFunction<T, String, T> parser) {
        this.defaultValue = defaultValue;
        this.description = description;
        this.parser = parser;
    }

    static Option<Integer> number(String name, int defaultValue, int minimum, int maximum) {
        SearchOption spin = SearchOption.spin(name, defaultValue, minimum, maximum);
        return new Option<>(
                defaultValue, value -> spin.withValue(value.toString()), (old, text) -> Integer.valueOf(text));
    }

    static Option<Boolean> check(String name, boolean defaultValue) {
        SearchOption check = SearchOption.check(name, defaultValue);
        return new Option<>(
                defaultValue, value -> check.withValue(value.toString()), (old, text) -> Boolean.valueOf(text));
    }

    /** The builder takes any long as a seed. GUIs hold only an int, so they are shown its low bits. */
    static Option<Long> seed(String name) {
        SearchOption spin = SearchOption.spin(name, 0, 0, Integer.MAX_VALUE);
        return new Option<>(
                0L,
                value -> spin.withValue(Long.toString(value & Integer.MAX_VALUE)),
                (old, text) -> Long.valueOf(text));
    }

    /** A button's value never changes. */
    static Option<Boolean> button(String name) {
        SearchOption button = SearchOption.button(name);
        return new Option<>(false, value -> button, (old, text) -> old);
    }

    /** Declares an option that names a file, which is read when the option is set. No name means no file. */
    static <C> Option<LoadedFile<C>> file(String name, Function<String, C> reader) {
        SearchOption string = SearchOption.string(name, "");
        return new Option<>(
                new LoadedFile<>("", null),
                file -> string.withValue(file.path()),
                (old, path) ->
                        path.isBlank() ? new LoadedFile<>("", null) : new LoadedFile<>(path, reader.apply(path)));
    }

    T defaultValue() {
        return defaultValue;
    }

    public boolean hasName(String text) {
        return describe(defaultValue).hasName(text);
    }

    /** Returns the option as users see it, or throws {@link IllegalArgumentException} if the value is out of range. */
    SearchOption describe(T value) {
        return description.apply(value);
    }

    T parse(T old, String text) {
        return parser.apply(old, describe(old).withValue(text).value());
    }

    @Override
    public String toString() {
        return describe(defaultValue).name();
    }
}
