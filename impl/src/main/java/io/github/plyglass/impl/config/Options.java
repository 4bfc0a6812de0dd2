package io.github.plyglass.impl.config;

import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.format.PolyglotBook;
import io.github.plyglass.impl.io.OptionFile;
import io.github.plyglass.impl.neural.LoadedNetwork;
import io.github.plyglass.impl.syzygy.SyzygyTablebase;
import io.github.plyglass.impl.syzygy.TableFolders;
import io.github.plyglass.search.Handicap;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.time.TimeManager;
import io.github.plyglass.tree.Technique;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/**
 * Every option of a searcher. To add one, declare it here and read it from the {@link Configuration} where it is needed.
 * The builder, copies, the shell, both protocols and match players then all have it.
 */
public final class Options {
    private static final List<Option<?>> BUILT_IN_SEARCH = new ArrayList<>();
    private static final List<Option<?>> EVERY_SEARCHER = new ArrayList<>();
    private static final Set<Option<?>> CHANGES_SCORES = new HashSet<>();

    public static final Option<Integer> HASH = builtIn(Option.number("Hash", 16, 1, 8192));
    public static final Option<Boolean> CLEAR_HASH = clearsTable(Option.button("Clear Hash"));
    public static final Option<Integer> THREADS = builtIn(Option.number("Threads", 1, 1, 256));
    public static final Option<Boolean> REPEATABLE_THREADS = builtIn(Option.check("Repeatable Threads", true));
    public static final Option<Choice<Evaluator>> EVALUATOR =
            clearsTable(Choice.option("Evaluator", List.of("neural", "classical")));
    public static final Option<LoadedFile<LoadedNetwork>> NETWORK =
            clearsTable(Option.file("Network File", path -> OptionFile.read("network", path, LoadedNetwork::read)));
    public static final Option<Integer> SKILL =
            clearsTable(Option.number("Skill", Searcher.FULL_SKILL, 1, Searcher.FULL_SKILL));
    public static final Option<Long> SKILL_SEED = clearsTable(Option.seed("Skill Seed"));
    public static final Option<Boolean> LIMIT_STRENGTH = builtIn(Option.check("UCI_LimitStrength", false));
    public static final Option<Integer> RATING =
            builtIn(Option.number("UCI_Elo", 1500, Searcher.MIN_RATING, Searcher.MAX_RATING));
    public static final Option<Long> RATING_SEED = builtIn(Option.seed("Rating Seed"));
    public static final Option<Set<Technique>> DISABLED = clearsTable(techniques("Disabled Techniques"));
    public static final Option<Set<Technique>> EXTRA = clearsTable(techniques("Extra Techniques"));
    public static final Option<LoadedFile<SyzygyTablebase>> TABLEBASE =
            clearsTable(Option.file("SyzygyPath", TableFolders::openPath));
    public static final Option<Integer> PROBE_DEPTH = clearsTable(Option.number("SyzygyProbeDepth", 1, 1, 100));
    public static final Option<Integer> PROBE_LIMIT = clearsTable(Option.number("SyzygyProbeLimit", 7, 0, 7));
    public static final Option<Boolean> FIFTY_MOVE_RULE = clearsTable(Option.check("Syzygy50MoveRule", true));

    public static final Option<Choice<TimeManager>> TIME_MANAGER =
            everySearcher(Choice.option("Time Manager", TimeManager.names()));
    public static final Option<LoadedFile<PolyglotBook>> BOOK =
            everySearcher(Option.file("Book File", path -> OptionFile.read("book", path, PolyglotBook::open)));
    public static final Option<Long> BOOK_SEED = everySearcher(Option.seed("Book Seed"));

    private Options() {}

    /** Declares an option of the built-in search. */
    private static <T> Option<T> builtIn(Option<T> option) {
        BUILT_IN_SEARCH.add(option);
        return option;
    }

    /** Declares an option of the built-in search, after which what it has stored and learnt no longer holds. */
    private static <T> Option<T> clearsTable(Option<T> option) {
        CHANGES_SCORES.add(option);
        return builtIn(option);
    }

    /** Declares an option that users' algorithms and external engines have too. */
    private static <T> Option<T> everySearcher(Option<T> option) {
        EVERY_SEARCHER.add(option);
        return option;
    }

    public static List<Option<?>> ofBuiltInSearch() {
        return List.copyOf(BUILT_IN_SEARCH);
    }

    public static List<Option<?>> ofEverySearcher() {
        return List.copyOf(EVERY_SEARCHER);
    }

    public static boolean invalidatesTable(Option<?> option) {
        return CHANGES_SCORES.contains(option);
    }

    /** Finds an option by its name, or throws {@link IllegalArgumentException}. */
    public static Option<?> named(String name) {
        for (List<Option<?>> options : List.of(BUILT_IN_SEARCH, EVERY_SEARCHER)) {
            for (Option<?> option : options) {
                if (option.hasName(name)) {
                    return option;
                }
            }
        }
        throw new IllegalArgumentException("Plyglass has no option '" + name + "'");
    }

    /** Returns a configuration that plays at a rating, or throws {@link IllegalArgumentException} if it is out of range. */
    public static Configuration withRating(Configuration configuration, int rating, long seed) {
        // Refuses the rating in the caller's words, and not in the option's.
        Handicap.ofRating(rating, seed);
        return configuration.with(RATING, rating).with(LIMIT_STRENGTH, true).with(RATING_SEED, seed);
    }

    /** Returns the usual techniques and the extra ones, less those that are disabled. */
    public static Set<Technique> techniquesInUse(Configuration configuration) {
        Set<Technique> inUse = new HashSet<>(configuration.get(EXTRA));
        for (Technique technique : Technique.all()) {
            if (technique.isOnByDefault()) {
                inUse.add(technique);
            }
        }
        inUse.removeAll(configuration.get(DISABLED));
        return inUse;
    }

    private static Option<Set<Technique>> techniques(String name) {
        SearchOption string = SearchOption.string(name, "");
        return new Option<>(Set.of(), set -> string.withValue(names(set)), (old, text) -> parseTechniques(text));
    }

    private static String names(Set<Technique> techniques) {
        StringJoiner names = new StringJoiner(",");
        for (Technique technique : Technique.all()) {
            if (techniques.contains(technique)) {
                names.add(technique.name());
            }
        }
        return names.toString();
    }

    private static Set<Technique> parseTechniques(String names) {
        Set<Technique> found = new HashSet<>();
        for (String name : names.split(",", -1)) {
            if (!name.isBlank()) {
                found.add(Technique.named(name)
                        .orElseThrow(() -> new IllegalArgumentException(
                                "there is no technique '" + name.strip() + "'; there are " + Technique.all())));
            }
        }
        return Set.copyOf(found);
    }
}
