package io.github.plyglass.impl.searcher;

import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.format.PolyglotBook;
import io.github.plyglass.impl.config.Choice;
import io.github.plyglass.impl.config.Configuration;
import io.github.plyglass.impl.config.LoadedFile;
import io.github.plyglass.impl.config.Option;
import io.github.plyglass.impl.config.Options;
import io.github.plyglass.impl.debug.InspectableSearcher;
import io.github.plyglass.impl.driver.Backend;
import io.github.plyglass.impl.driver.Driver;
import io.github.plyglass.impl.syzygy.SyzygyTablebase;
import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.time.TimeManager;
import io.github.plyglass.tree.Technique;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadFactory;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Collects a {@link Configuration}, and puts a backend that is made from it into a driver. */
public final class SearcherBuilder implements Searcher.Builder {
    private static final String CUSTOM = "custom";

    private Configuration configuration = Configuration.DEFAULT;
    private Function<Configuration, Backend> backends;
    private boolean isBuiltIn;
    private @Nullable ThreadFactory threadFactory;
    private @Nullable String name;

    private SearcherBuilder(Function<Configuration, Backend> backends, boolean isBuiltIn) {
        this.backends = backends;
        this.isBuiltIn = isBuiltIn;
    }

    /** Returns a builder of the built-in search, whose options are known beforehand. */
    static SearcherBuilder ofBuiltIn(Function<Configuration, Backend> backends) {
        return new SearcherBuilder(backends, true);
    }

    /** Returns a builder of backends that declare their options once they are made. */
    public static SearcherBuilder ofForeign(Supplier<Backend> backends) {
        return new SearcherBuilder(configuration -> backends.get(), false);
    }

    private SearcherBuilder copy() {
        SearcherBuilder copy = new SearcherBuilder(backends, isBuiltIn);
        copy.threadFactory = threadFactory;
        copy.name = name;
        return copy;
    }

    /** Returns a maker of builders of searchers like the one that this is building around a backend. */
    private Function<Configuration, Searcher.Builder> copiesOf(Backend original) {
        SearcherBuilder template = copy();
        template.backends = UserBackend.copiesOf(backends, original);
        return current -> {
            SearcherBuilder copy = template.copy();
            copy.configuration = current;
            return copy;
        };
    }

    private <T> Searcher.Builder set(Option<T> option, T value) {
        configuration = configuration.with(option, value);
        return this;
    }

    @Override
    public Searcher.Builder option(String optionName, String value) {
        Objects.requireNonNull(optionName, "name");
        Objects.requireNonNull(value, "value");
        configuration = isBuiltIn
                ? configuration.withText(Options.named(optionName), value)
                : configuration.withForeignOption(optionName, value);
        return this;
    }

    @Override
    public Searcher.Builder hashMegabytes(int size) {
        return set(Options.HASH, size);
    }

    @Override
    public Searcher.Builder threads(int count) {
        return set(Options.THREADS, count);
    }

    @Override
    public Searcher.Builder threadFactory(ThreadFactory factory) {
        threadFactory = Objects.requireNonNull(factory, "factory");
        return this;
    }

    @Override
    public Searcher.Builder evaluator(Supplier<? extends Evaluator> supplier) {
        return set(Options.EVALUATOR, Choice.own(CUSTOM, Objects.requireNonNull(supplier, "evaluators")));
    }

    @Override
    public Searcher.Builder skill(int level, long seed) {
        set(Options.SKILL, level);
        set(Options.LIMIT_STRENGTH, false);
        return set(Options.SKILL_SEED, seed);
    }

    @Override
    public Searcher.Builder rating(int rating, long seed) {
        configuration = Options.withRating(configuration, rating, seed);
        return this;
    }

    @Override
    public Searcher.Builder disable(Technique... techniques) {
        Set<Technique> disabled = new HashSet<>(configuration.get(Options.DISABLED));
        disabled.addAll(List.of(techniques));
        return set(Options.DISABLED, Set.copyOf(disabled));
    }

    @Override
    public Searcher.Builder enable(Technique... techniques) {
        Set<Technique> disabled = new HashSet<>(configuration.get(Options.DISABLED));
        Set<Technique> extra = new HashSet<>(configuration.get(Options.EXTRA));
        for (Technique technique : techniques) {
            disabled.remove(technique);
            if (!technique.isOnByDefault()) {
                extra.add(technique);
            }
        }
        set(Options.EXTRA, Set.copyOf(extra));
        return set(Options.DISABLED, Set.copyOf(disabled));
    }

    @Override
    public Searcher.Builder timeManager(Supplier<? extends TimeManager> supplier) {
        return set(Options.TIME_MANAGER, Choice.own(CUSTOM, Objects.requireNonNull(supplier, "managers")));
    }

    @Override
    public Searcher.Builder book(PolyglotBook openings, long seed) {
        set(Options.BOOK, new LoadedFile<>("", Objects.requireNonNull(openings, "book")));
        return set(Options.BOOK_SEED, seed);
    }

    @Override
    public Searcher.Builder tablebase(Tablebase tables) {
        if (!(Objects.requireNonNull(tables, "tables") instanceof SyzygyTablebase own)) {
            throw new IllegalArgumentException("a tablebase must come from Tablebase.open or Tablebase.of");
        }
        return set(Options.TABLEBASE, new LoadedFile<>("", own));
    }

    @Override
    public Searcher.Builder algorithm(Supplier<? extends SearchAlgorithm> supplier) {
        backends = UserBackend.maker(Objects.requireNonNull(supplier, "algorithms"));
        isBuiltIn = false;
        configuration = configuration.withoutForeignOptions();
        return this;
    }

    @Override
    public Searcher.Builder name(String text) {
        name = Objects.requireNonNull(text, "name");
        return this;
    }

    @Override
    public Searcher build() {
        TimeManager manager = Driver.newManager(configuration);
        Backend backend = backends.apply(configuration);
        Configuration resolved = backend.resolve(configuration.withoutForeignOptions());
        Searcher searcher = new InspectableSearcher(
                new Driver.Parts(backend, resolved, manager, name, threadFactory, copiesOf(backend)));
        try {
            configuration.foreignOptions().forEach(searcher::setOption);
            return searcher;
        } catch (RuntimeException | Error e) {
            searcher.close();
            throw e;
        }
    }
}
