package io.github.plyglass.impl.config;

import io.github.plyglass.search.SearchOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A searcher's settings: a value for each of the {@link Options}, and any for a user's algorithm or an engine. Immutable. */
public final class Configuration {
    public static final Configuration DEFAULT = new Configuration(Map.of(), Map.of());

    private final Map<Option<?>, Object> values;
    private final Map<String, String> foreignOptions;

    private Configuration(Map<Option<?>, Object> values, Map<String, String> foreignOptions) {
        this.values = values;
        this.foreignOptions = foreignOptions;
    }

    @SuppressWarnings("unchecked") // with() puts only a T under an Option<T>
    public <T> T get(Option<T> option) {
        return (T) values.getOrDefault(option, option.defaultValue());
    }

    /** Returns a changed copy, or throws {@link IllegalArgumentException} if the value is out of range. */
    public <T> Configuration with(Option<T> option, T value) {
        option.describe(value);
        Map<Option<?>, Object> changed = new HashMap<>(values);
        changed.put(option, value);
        return new Configuration(changed, foreignOptions);
    }

    /** Returns a changed copy, or throws {@link IllegalArgumentException} if the option cannot take the text. */
    public <T> Configuration withText(Option<T> option, String text) {
        return with(option, option.parse(get(option), text));
    }

    /** Returns the values set for options that a user's algorithm or an engine declares, in the order of setting. */
    public Map<String, String> foreignOptions() {
        return Collections.unmodifiableMap(foreignOptions);
    }

    public Configuration withForeignOption(String name, String value) {
        Map<String, String> changed = new LinkedHashMap<>(foreignOptions);
        changed.remove(name);
        changed.put(name, value);
        return new Configuration(values, changed);
    }

    /** Notes an option that an algorithm or an engine has taken. A button leaves nothing to note. */
    public Configuration withForeignOption(SearchOption option) {
        return option.kind() == SearchOption.Kind.BUTTON ? this : withForeignOption(option.name(), option.value());
    }

    public Configuration withoutForeignOptions() {
        return new Configuration(values, Map.of());
    }

    /** Returns some options with their values, as users see them. */
    public List<SearchOption> describe(List<Option<?>> options) {
        List<SearchOption> described = new ArrayList<>();
        for (Option<?> option : options) {
            described.add(describe(option));
        }
        return described;
    }

    private <T> SearchOption describe(Option<T> option) {
        return option.describe(get(option));
    }
}
