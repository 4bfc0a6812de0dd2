package io.github.plyglass.impl.searcher;

import io.github.plyglass.impl.alphabeta.AlphaBetaEngine;
import io.github.plyglass.impl.alphabeta.Evaluators;
import io.github.plyglass.impl.config.Configuration;
import io.github.plyglass.impl.config.Option;
import io.github.plyglass.impl.config.Options;
import io.github.plyglass.impl.driver.Backend;
import io.github.plyglass.impl.driver.SearchRun;
import io.github.plyglass.impl.rating.RatedPlayer;
import io.github.plyglass.impl.syzygy.SyzygyTablebase;
import io.github.plyglass.search.Handicap;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.search.Searcher;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The built-in search as a backend. It passes each search to the alpha-beta engine, or to a player who errs as people do. */
final class BuiltInBackend implements Backend {
    private final Function<Configuration, AlphaBetaEngine> engines;
    private volatile Configuration configuration;

    /** Made when it is first needed, so that a rated opponent has no table. */
    private @Nullable AlphaBetaEngine engine;

    private boolean owesEngineWarmUp;
    private boolean owesRatedWarmUp;

    BuiltInBackend(Configuration given, Function<Configuration, AlphaBetaEngine> engines) {
        this.engines = engines;
        if (isRated(given)) {
            boolean hasOwnEvaluator = given.get(Options.EVALUATOR).chosenSupplier() != null;
            configuration = hasOwnEvaluator ? Evaluators.resolve(given, Evaluators.create(given)) : given;
            RatedPlayer.load();
        } else {
            engine = engines.apply(given);
            configuration = engine.configuration();
        }
    }

    private static Optional<Handicap> handicap(Configuration configuration) {
        if (configuration.get(Options.LIMIT_STRENGTH)) {
            return Optional.of(
                    Handicap.ofRating(configuration.get(Options.RATING), configuration.get(Options.RATING_SEED)));
        }
        int skill = configuration.get(Options.SKILL);
        return skill == Searcher.FULL_SKILL
                ? Optional.empty()
                : Optional.of(Handicap.ofSkill(skill, configuration.get(Options.SKILL_SEED)));
    }

    private static boolean isRated(Configuration configuration) {
        return handicap(configuration).filter(RatedPlayer::playsAt).isPresent();
    }

    /** Returns the engine, unless the rated player makes the moves. */
    private Optional<AlphaBetaEngine> engineInUse() {
        return isRated(configuration) ? Optional.empty() : Optional.ofNullable(engine);
    }

    @Override
    public Configuration resolve(Configuration given) {
        return configuration;
    }

    @Override
    public Optional<Handicap> handicap() {
        return handicap(configuration);
    }

    @Override
    public void search(SearchRun run) {
        Optional<AlphaBetaEngine> inUse = engineInUse();
        if (inUse.isPresent()) {
            inUse.get().search(run);
        } else {
            // It remembers nothing between moves, so an opponent who is not thinking needs no memory.
            new RatedPlayer().play(run, handicap().orElseThrow());
        }
    }

    @Override
    public String name() {
        return "Plyglass";
    }

    @Override
    public boolean isBuiltIn() {
        return true;
    }

    @Override
    public List<SearchOption> options(Configuration current) {
        return current.describe(Options.ofBuiltInSearch());
    }

    @Override
    public Configuration setOption(Configuration current, SearchOption changedOption) {
        Option<?> option = Options.named(changedOption.name());
        return configure(option, current.withText(option, changedOption.value()));
    }

    @Override
    public Configuration setRating(Configuration current, int rating, long seed) {
        return configure(Options.RATING, Options.withRating(current, rating, seed));
    }

    private Configuration configure(Option<?> option, Configuration changed) {
        if (engine != null) {
            engine.configure(option, changed);
        } else if (!isRated(changed)) {
            engine = engines.apply(changed);
        }
        configuration = changed;
        if (isRated(changed)) {
            RatedPlayer.load();
        } else if (option.equals(Options.TABLEBASE)) {
            WarmUp.tablebase(changed);
        }
        warmUpPlayerInUse();
        return changed;
    }

    @Override
    public Optional<String> whyNotRepeatable(SearchLimits limits) {
        return engineInUse().flatMap(AlphaBetaEngine::whyNotRepeatable);
    }

    @Override
    public Runnable saveState() {
        return engineInUse().map(AlphaBetaEngine::saveState).orElse(() -> {});
    }

    @Override
    public void warmUp() {
        owesEngineWarmUp = true;
        owesRatedWarmUp = true;
        warmUpPlayerInUse();
    }

    /** A GUI sets the rating after the warm-up, and most users never change it. So each player's part waits for its use. */
    private void warmUpPlayerInUse() {
        if (isRated(configuration) && owesRatedWarmUp) {
            owesRatedWarmUp = false;
            WarmUp.ratedPlayer();
        } else if (!isRated(configuration) && owesEngineWarmUp) {
            owesEngineWarmUp = false;
            WarmUp.engine(configuration);
            WarmUp.tablebase(configuration);
        }
    }

    @Override
    public void reset() {
        if (engine != null) {
            engine.reset();
        }
    }

    @Override
    public void close() {
        SyzygyTablebase tables = configuration.get(Options.TABLEBASE).content();
        if (tables != null) {
            tables.loader().stop();
        }
    }
}
