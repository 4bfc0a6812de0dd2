package io.github.plyglass.shell.match;

import io.github.plyglass.play.MatchPlayer;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.command.Arguments;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The built-in searcher's options as settings of a player, spelt as {@code set} spells them: {@code hash 64}. */
final class PlayerOptions {
    private static final List<SearchOption> OPTIONS = builtInOptions();

    private PlayerOptions() {}

    private static List<SearchOption> builtInOptions() {
        // The classical evaluation spares reading the network, which a match of external engines does not need.
        try (Searcher searcher = Searcher.builder()
                .hashMegabytes(1)
                .option("Evaluator", "classical")
                .build()) {
            return searcher.options().stream()
                    .filter(option -> option.kind() != SearchOption.Kind.BUTTON)
                    .toList();
        }
    }

    static List<String> keywords() {
        return OPTIONS.stream()
                .map(option -> option.name().toLowerCase(Locale.ROOT).replace(' ', '-'))
                .toList();
    }

    /** Finds the option that a word names. {@code manager} is short for {@code time-manager}. */
    static Optional<SearchOption> named(String word) {
        return OPTIONS.stream()
                .filter(option ->
                        option.hasName(word) || (option.hasName("Time Manager") && word.matches("(?i)(--)?manager")))
                .findFirst();
    }

    /** Takes an option and its value if one comes next, and returns what it does to a player. */
    static Optional<UnaryOperator<MatchPlayer>> read(Arguments arguments) {
        return named(arguments.peek()).map(option -> {
            arguments.next("an option");
            String value = value(option, arguments);
            return player -> player.withOption(option.name(), value);
        });
    }

    /** A number's range is left to the player's searcher, since an external engine has its own. */
    private static String value(SearchOption option, Arguments arguments) {
        String what = "a value for " + option.name();
        return switch (option.kind()) {
            case SPIN -> Long.toString(arguments.count(what, option.minimum(), Integer.MAX_VALUE));
            case COMBO -> arguments.choice(what, option.choices());
            case CHECK -> Boolean.toString(arguments.onOff());
            case STRING, BUTTON -> arguments.next(what);
        };
    }
}
