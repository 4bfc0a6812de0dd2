package io.github.plyglass.impl.config;

import io.github.plyglass.search.SearchOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The value of an option that chooses among built-in parts and, perhaps, one of the user's own.
 *
 * @param ownName the name of the user's part, which stays on offer after another is chosen
 * @param own makes the user's part, once for each searcher or thread
 */
public record Choice<P>(
        String name, @Nullable String ownName, @Nullable Supplier<? extends P> own) {
    public static <P> Choice<P> builtIn(String name) {
        return new Choice<>(name, null, null);
    }

    public static <P> Choice<P> own(String name, Supplier<? extends P> supplier) {
        return new Choice<>(name, name, supplier);
    }

    /** Declares an option with these built-in parts, the default first. */
    static <P> Option<Choice<P>> option(String optionName, List<String> builtIn) {
        return new Option<>(
                builtIn(builtIn.get(0)),
                choice -> SearchOption.combo(optionName, builtIn.get(0), choice.among(builtIn))
                        .withValue(choice.name),
                (old, name) -> name.equals(old.name) ? old : new Choice<>(name, old.ownName, old.own));
    }

    private List<String> among(List<String> builtIn) {
        List<String> names = new ArrayList<>(builtIn);
        if (ownName != null && !names.contains(ownName)) {
            names.add(ownName);
        }
        if (!names.contains(name)) {
            names.add(name);
        }
        return names;
    }

    /** Returns the user's supplier if that is what is chosen. */
    public @Nullable Supplier<? extends P> chosenSupplier() {
        return name.equals(ownName) ? own : null;
    }
}
