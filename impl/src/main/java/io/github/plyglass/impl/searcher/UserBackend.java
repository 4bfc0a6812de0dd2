package io.github.plyglass.impl.searcher;

import io.github.plyglass.impl.config.Configuration;
import io.github.plyglass.impl.driver.Backend;
import io.github.plyglass.impl.driver.SearchRun;
import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.SearchOption;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;

/** A user's algorithm as a backend. */
record UserBackend(SearchAlgorithm algorithm) implements Backend {
    /** Returns a maker of backends that refuses to put one algorithm behind a searcher and its copy. */
    static Function<Configuration, Backend> copiesOf(Function<Configuration, Backend> maker, Backend original) {
        WeakReference<Backend> taken = new WeakReference<>(original);
        return configuration -> {
            Backend made = maker.apply(configuration);
            if (made.equals(taken.get())) {
                throw new UnsupportedOperationException(made.name() + " cannot be copied, since there is only one"
                        + " instance of its algorithm: give Searcher.Builder.algorithm a supplier of new ones");
            }
            return made;
        };
    }

    static Function<Configuration, Backend> maker(Supplier<? extends SearchAlgorithm> algorithms) {
        return configuration -> new UserBackend(Objects.requireNonNull(algorithms.get(), "algorithm"));
    }

    @Override
    public void search(SearchRun run) {
        algorithm.search(run);
    }

    @Override
    public String name() {
        return algorithm.name();
    }

    @Override
    public List<SearchOption> options(Configuration configuration) {
        return algorithm.options();
    }

    @Override
    public Configuration setOption(Configuration configuration, SearchOption option) {
        algorithm.setOption(option);
        return configuration.withForeignOption(option);
    }

    @Override
    public Runnable saveState() {
        return Objects.requireNonNull(algorithm.saveState(), "the algorithm's saveState returned null");
    }

    @Override
    public void warmUp() {
        algorithm.warmUp();
    }

    @Override
    public void reset() {
        algorithm.reset();
    }

    @Override
    public void close() {
        algorithm.close();
    }

    /** An algorithm that is a record equals its twin, but is another instance all the same. */
    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean equals(Object other) {
        return other instanceof UserBackend backend && backend.algorithm == algorithm;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(algorithm);
    }
}
