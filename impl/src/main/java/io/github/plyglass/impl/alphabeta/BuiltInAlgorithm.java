package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.impl.config.Choice;
import io.github.plyglass.impl.config.Configuration;
import io.github.plyglass.impl.config.Option;
import io.github.plyglass.impl.config.Options;
import io.github.plyglass.impl.driver.Backend;
import io.github.plyglass.impl.driver.HelperThreads;
import io.github.plyglass.impl.driver.SearchRun;
import io.github.plyglass.impl.platform.Lazy;
import io.github.plyglass.impl.rating.RatedPlayer;
import io.github.plyglass.impl.syzygy.SyzygyTablebase;
import io.github.plyglass.search.Handicap;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.tree.TreeRecorder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The built-in search as a backend: its table and its threads, kept in step with the configuration. */
final class BuiltInAlgorithm implements Backend {
    private final Lazy<RatedPlayer> ratedPlayer = new Lazy<>(RatedPlayer::new);
    private volatile Configuration configuration;
    private TranspositionTable table;
    private List<Worker> workers;
    private Techniques techniques;
    private boolean owesRatedWarmUp;

    BuiltInAlgorithm(Configuration given) {
        this(given, Margins.STANDARD);
    }

    BuiltInAlgorithm(Configuration given, Margins margins) {
        Evaluator first = Evaluators.create(given);
        configuration = Evaluators.resolve(given, first);
        techniques = new Techniques(Options.techniquesInUse(configuration), margins);
        table = new TranspositionTable(configuration.get(Options.HASH));
        workers = List.of(new Worker(first));
        setThreads(configuration.get(Options.THREADS));
        loadRatedPlayer();
    }

    @Override
    public Configuration resolve(Configuration given) {
        return configuration;
    }

    @Override
    public Optional<Handicap> handicap() {
        Configuration now = configuration;
        if (now.get(Options.LIMIT_STRENGTH)) {
            return Optional.of(Handicap.ofRating(now.get(Options.RATING), now.get(Options.RATING_SEED)));
        }
        return now.get(Options.SKILL) == Searcher.FULL_SKILL
                ? Optional.empty()
                : Optional.of(Handicap.ofSkill(now.get(Options.SKILL), now.get(Options.SKILL_SEED)));
    }

    @Override
    public void search(SearchRun run) {
        if (playsAtRating()) {
            ratedPlayer.get().play(run, handicap().orElseThrow());
        } else {
            search(run, new Skill(configuration.get(Options.SKILL), configuration.get(Options.SKILL_SEED)));
        }
    }

    private void search(SearchRun run, Skill skill) {
        Worker main = workers.get(0);
        int helperCount = skill.isFull() ? workers.size() - 1 : 0;
        boolean inLockstep = helperCount > 0 && configuration.get(Options.REPEATABLE_THREADS) && run.shouldRepeat();
        workers.forEach(worker -> worker.setPendingWrites(null));
        EpochMerge merge = inLockstep ? new EpochMerge(table, workers) : null;
        table.beginSearch();
        TablebaseRoot ranking = setUpTablebase(run, skill, inLockstep);
        IterativeDeepening deepening =
                new IterativeDeepening(run, main, table, techniques, skill, ranking, run.counter());
        deepening.chooseContingencyMove();
        if (run.shouldStop()) {
            return;
        }
        main.trace.recordInto(run.recorder(), run.position().isChess960());
        try (HelperThreads helpers = merge == null ? run.helpers() : run.helpersInLockstep(helperCount, merge)) {
            for (int i = 1; i <= helperCount; i++) {
                int number = i;
                helpers.start(counter -> new IterativeDeepening(
                                run, workers.get(number), table, techniques, skill, ranking, counter)
                        .help(number));
            }
            deepening.lead();
        } finally {
            main.trace.recordInto(TreeRecorder.off(), false);
        }
    }

    /** Hands the tables to the threads, and returns the ranking of the root's moves if the root is in them. */
    private @Nullable TablebaseRoot setUpTablebase(SearchRun run, Skill skill, boolean inLockstep) {
        // A lower level that played its endings perfectly would not be that level.
        SyzygyTablebase tables =
                skill.isFull() ? configuration.get(Options.TABLEBASE).content() : null;
        for (Worker worker : workers) {
            worker.tablebase.setUp(tables, configuration);
        }
        if (tables == null) {
            return null;
        }
        TablebaseRoot ranking =
                TablebaseRoot.of(tables, run, workers.get(0).tablebase).orElse(null);
        int rootHits = ranking == null ? 0 : ranking.hits();
        // Users may keep the search, so this must not lead to the table.
        List<TablebaseProbe> probes = new ArrayList<>();
        workers.forEach(worker -> probes.add(worker.tablebase));
        run.countTablebaseHits(() -> {
            long hits = rootHits + probes.get(0).hits();
            for (TablebaseProbe helper : probes.subList(1, probes.size())) {
                hits += inLockstep ? helper.hitsAtMeeting() : helper.hits();
            }
            return hits;
        });
        return ranking;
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
        Configuration changed = current.withText(option, changedOption.value());
        if (option.equals(Options.HASH)) {
            resizeTable(changed.get(Options.HASH));
        } else if (option.equals(Options.THREADS)) {
            setThreads(changed.get(Options.THREADS));
        } else if (option.equals(Options.EVALUATOR) || option.equals(Options.NETWORK)) {
            replaceEvaluators(changed);
        }
        configuration = changed;
        techniques = new Techniques(Options.techniquesInUse(changed), techniques.margins);
        if (Options.invalidatesTable(option)) {
            reset();
        }
        if (option.equals(Options.TABLEBASE)) {
            warmUpTablebase();
        }
        loadRatedPlayer();
        warmUpRatedPlayer();
        return changed;
    }

    /** Loads the model as soon as it is asked for, so that no move is charged for that. */
    private void loadRatedPlayer() {
        if (playsAtRating()) {
            ratedPlayer.get();
        }
    }

    private boolean playsAtRating() {
        return handicap().filter(RatedPlayer::playsAt).isPresent();
    }

    /** Makes them all first, so that a supplier that fails changes nothing. */
    private void replaceEvaluators(Configuration changed) {
        List<Evaluator> evaluators = new ArrayList<>();
        workers.forEach(worker -> evaluators.add(Evaluators.create(changed)));
        for (int i = 0; i < workers.size(); i++) {
            workers.get(i).setEvaluator(evaluators.get(i));
        }
    }

    private void resizeTable(int wanted) {
        int megabytes = configuration.get(Options.HASH);
        if (wanted == megabytes) {
            return;
        }
        // The old table goes first, so that the two need not fit into the heap together.
        table = new TranspositionTable(1);
        try {
            table = new TranspositionTable(wanted);
        } catch (IllegalArgumentException e) {
            table = new TranspositionTable(megabytes);
            throw e;
        }
    }

    private void setThreads(int count) {
        List<Worker> resized = new ArrayList<>(workers.subList(0, Math.min(count, workers.size())));
        try {
            while (resized.size() < count) {
                resized.add(new Worker(Evaluators.create(configuration)));
            }
        } catch (OutOfMemoryError e) {
            resized.clear();
            throw new IllegalArgumentException(
                    count + " threads do not fit into the Java heap: choose fewer, or raise -Xmx", e);
        }
        workers = List.copyOf(resized);
    }

    @Override
    public Optional<String> whyNotRepeatable(SearchLimits limits) {
        if (workers.size() > 1 && handicap().isEmpty() && !configuration.get(Options.REPEATABLE_THREADS)) {
            return Optional.of("it runs on " + workers.size() + " threads, and the option " + Options.REPEATABLE_THREADS
                    + " is off");
        } else if (!table.hasRoomForCopies()) {
            return Optional.of("its table is too large to copy; choose a smaller one, or raise -Xmx");
        }
        return Optional.empty();
    }

    @Override
    public Runnable saveState() {
        TranspositionTable.Saved savedTable = table.save();
        List<Worker.Saved> savedWorkers = new ArrayList<>();
        workers.forEach(worker -> savedWorkers.add(worker.save()));
        return () -> {
            table.restore(savedTable);
            for (int i = 0; i < workers.size(); i++) {
                workers.get(i).restore(savedWorkers.get(i));
            }
        };
    }

    @Override
    public void warmUp() {
        WarmUp.run(new BuiltInAlgorithm(configuration
                .with(Options.HASH, 1)
                .with(Options.THREADS, 1)
                .with(Options.SKILL, Searcher.FULL_SKILL)
                .with(Options.LIMIT_STRENGTH, false)));
        warmUpTablebase();
        owesRatedWarmUp = true;
        warmUpRatedPlayer();
    }

    /** A GUI sets the rating after the warm-up, and most users never do. So this part waits until there is one. */
    private void warmUpRatedPlayer() {
        if (owesRatedWarmUp && playsAtRating()) {
            owesRatedWarmUp = false;
            WarmUp.run(new BuiltInAlgorithm(configuration
                    .with(Options.HASH, 1)
                    .with(Options.THREADS, 1)
                    .with(Options.RATING, Searcher.MAX_RATING)));
        }
    }

    private void warmUpTablebase() {
        if (configuration.get(Options.TABLEBASE).content() != null) {
            WarmUp.runEndings(new BuiltInAlgorithm(configuration
                    .with(Options.HASH, 1)
                    .with(Options.THREADS, 1)
                    .with(Options.SKILL, Searcher.FULL_SKILL)
                    .with(Options.LIMIT_STRENGTH, false)
                    .with(Options.EVALUATOR, Choice.builtIn("classical"))));
        }
    }

    @Override
    public void reset() {
        table.clear();
        for (Worker worker : workers) {
            worker.clear();
        }
    }

    @Override
    public void close() {}
}
