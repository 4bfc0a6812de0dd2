package io.github.plyglass.shell.algorithm;

import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.debug.DebugSession;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The algorithm that a session has loaded, and the built-in search's settings from before. */
public final class AlgorithmSession {
    private final Session session;
    private final DebugSession debugging;
    private Searcher.Builder builtIn = Searcher.builder();
    private @Nullable LoadedAlgorithm algorithm;
    private @Nullable Searcher searcher;

    public AlgorithmSession(Session session, DebugSession debugging) {
        this.debugging = debugging;
        this.session = session;
    }

    /** Returns the loaded algorithm, unless another searcher has taken its place. */
    public Optional<LoadedAlgorithm> loaded() {
        return Optional.ofNullable(algorithm)
                .filter(present -> session.searcher().equals(searcher));
    }

    /** Returns a builder of searchers like the session's if an algorithm is loaded, and else of new built-in ones. */
    public Searcher.Builder engine() {
        return loaded().isPresent() ? session.searcher().toBuilder() : Searcher.builder();
    }

    /** Searches with an algorithm from now on. The time manager and the book stay. */
    void use(LoadedAlgorithm replacement) {
        Searcher old = idleSearcher();
        Searcher.Builder settings = session.searchers().usesBuiltIn() ? old.toBuilder() : engine();
        Searcher built = settings.algorithm(replacement).build();
        if (session.searchers().usesBuiltIn()) {
            builtIn = old.toBuilder();
        }
        session.searchers().use(built);
        algorithm = replacement;
        searcher = built;
    }

    /** Goes back to the built-in search with the settings that it had, and with those changed meanwhile that it shares. */
    void useBuiltIn() {
        Searcher old = idleSearcher();
        if (session.searchers().usesBuiltIn()) {
            return;
        }
        Searcher restored = builtIn.build();
        if (loaded().isPresent()) {
            List<SearchOption> own = ownOptions(loaded().get());
            for (SearchOption option : old.options()) {
                if (own.stream().noneMatch(mine -> mine.hasName(option.name()))) {
                    restored.setOption(option.name(), option.value());
                }
            }
        }
        session.searchers().useBuiltIn(restored);
    }

    /** Returns a supplier of instances that have the values which the user gave the algorithm's options. */
    Supplier<SearchAlgorithm> configured(LoadedAlgorithm loaded) {
        List<SearchOption> values = ownOptions(loaded).stream()
                .flatMap(option ->
                        session
                                .searcher()
                                .option(option.name())
                                .filter(set -> !set.value().equals(option.value()))
                                .stream())
                .toList();
        return () -> {
            SearchAlgorithm instance = loaded.get();
            values.forEach(instance::setOption);
            return instance;
        };
    }

    private static List<SearchOption> ownOptions(LoadedAlgorithm loaded) {
        SearchAlgorithm instance = loaded.get();
        try {
            return instance.options();
        } finally {
            instance.close();
        }
    }

    DebugSession debugging() {
        return debugging;
    }

    /** Drops a paused search, since a student goes straight from the debugger to the next edit. */
    Searcher idleSearcher() {
        debugging.close();
        return session.idleSearcher();
    }
}
