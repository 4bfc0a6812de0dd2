package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.format.PolyglotBook;
import io.github.plyglass.impl.driver.Driver;
import io.github.plyglass.impl.driver.OpeningBook;
import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.time.TimeManager;
import io.github.plyglass.tree.Technique;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadFactory;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Puts an algorithm, the built-in one unless another is given, into a driver. */
final class SearcherBuilder implements Searcher.Builder {
    private final Set<Technique> disabled = new HashSet<>();
    private int megabytes = Integer.parseInt(BuiltInAlgorithm.HASH.defaultValue());
    private int threads = 1;
    private Supplier<? extends Evaluator> evaluators = Evaluator::neural;
    private Skill skill = Skill.FULL;
    private Supplier<? extends TimeManager> managers = TimeManager::predictive;
    private @Nullable Supplier<? extends SearchAlgorithm> algorithms;
    private @Nullable ThreadFactory threadFactory;
    private @Nullable String name;
    private @Nullable PolyglotBook book;
    private long bookSeed;

    @Override
    public Searcher.Builder hashMegabytes(int size) {
        megabytes = checked(BuiltInAlgorithm.HASH, size);
        return this;
    }

    @Override
    public Searcher.Builder threads(int count) {
        threads = checked(BuiltInAlgorithm.THREADS, count);
        return this;
    }

    private static int checked(SearchOption option, int value) {
        return Integer.parseInt(option.withValue(Integer.toString(value)).value());
    }

    @Override
    public Searcher.Builder threadFactory(ThreadFactory factory) {
        threadFactory = Objects.requireNonNull(factory, "factory");
        return this;
    }

    @Override
    public Searcher.Builder evaluator(Supplier<? extends Evaluator> supplier) {
        evaluators = Objects.requireNonNull(supplier, "evaluators");
        return this;
    }

    @Override
    public Searcher.Builder skill(int level, long seed) {
        skill = new Skill(checked(Skill.LEVEL, level), seed);
        return this;
    }

    @Override
    public Searcher.Builder disable(Technique... techniques) {
        disabled.addAll(List.of(techniques));
        return this;
    }

    @Override
    public Searcher.Builder enable(Technique... techniques) {
        disabled.removeAll(List.of(techniques));
        return this;
    }

    @Override
    public Searcher.Builder timeManager(Supplier<? extends TimeManager> supplier) {
        managers = Objects.requireNonNull(supplier, "managers");
        return this;
    }

    @Override
    public Searcher.Builder book(PolyglotBook openings, long seed) {
        book = Objects.requireNonNull(openings, "book");
        bookSeed = seed;
        return this;
    }

    @Override
    public Searcher.Builder algorithm(Supplier<? extends SearchAlgorithm> supplier) {
        algorithms = Objects.requireNonNull(supplier, "algorithms");
        return this;
    }

    @Override
    public Searcher.Builder name(String text) {
        name = Objects.requireNonNull(text, "name");
        return this;
    }

    @Override
    public Searcher build() {
        TimeManager manager = managers.get();
        SearchAlgorithm algorithm = algorithms != null
                ? algorithms.get()
                : new BuiltInAlgorithm(megabytes, threads, evaluators, new Techniques(disabled), skill);
        return new Driver(algorithm, name, manager, new OpeningBook(book, bookSeed), threadFactory);
    }
}
