package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.impl.config.Configuration;
import io.github.plyglass.impl.config.Option;
import io.github.plyglass.impl.config.Options;
import io.github.plyglass.impl.driver.HelperThreads;
import io.github.plyglass.impl.driver.SearchRun;
import io.github.plyglass.impl.syzygy.SyzygyTablebase;
import io.github.plyglass.tree.TreeRecorder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The alpha-beta search with its table and its threads, kept in step with the configuration. */
public final class AlphaBetaEngine {
    private Configuration configuration;
    private TranspositionTable table;
    private List<Worker> workers;
    private Techniques techniques;

    public AlphaBetaEngine(Configuration given) {
        this(given, Margins.STANDARD);
    }

    private AlphaBetaEngine(Configuration given, Margins margins) {
        Evaluator first = Evaluators.create(given);
        configuration = Evaluators.resolve(given, first);
        techniques = new Techniques(Options.techniquesInUse(configuration), margins);
        table = new TranspositionTable(configuration.get(Options.HASH));
        workers = List.of(new Worker(first));
        setThreads(configuration.get(Options.THREADS));
    }

    /** Lists the margins that the lab may tune, with their values. */
    public static List<Tunable> tunables() {
        return Margins.STANDARD.declared();
    }

    /** Returns a maker of engines in which some margins have other values. */
    public static Function<Configuration, AlphaBetaEngine> withMargins(Map<String, Integer> values) {
        Margins margins = new Margins(values);
        return configuration -> new AlphaBetaEngine(configuration, margins);
    }

    public Configuration configuration() {
        return configuration;
    }

    private Skill skill() {
        return new Skill(configuration.get(Options.SKILL), configuration.get(Options.SKILL_SEED));
    }

    public void search(SearchRun run) {
        Skill skill = skill();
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
        try (HelperThreads helpers =
                merge == null ? HelperThreads.free(run) : HelperThreads.inLockstep(run, helperCount, merge)) {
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
            worker.tablebase.setUp(tables, configuration, run.shouldRepeat());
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
        run.progress().countTablebaseHits(() -> {
            long hits = rootHits + probes.get(0).hits();
            for (TablebaseProbe helper : probes.subList(1, probes.size())) {
                hits += inLockstep ? helper.hitsAtMeeting() : helper.hits();
            }
            return hits;
        });
        return ranking;
    }

    /** Takes a configuration in which one option has been set. If that fails, nothing changes. */
    public void configure(Option<?> option, Configuration changed) {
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

    /** Says why a search would not take the same course again from a saved state, if it would not. */
    public Optional<String> whyNotRepeatable() {
        if (workers.size() > 1 && skill().isFull() && !configuration.get(Options.REPEATABLE_THREADS)) {
            return Optional.of("it runs on " + workers.size() + " threads, and the option " + Options.REPEATABLE_THREADS
                    + " is off");
        } else if (!table.hasRoomForCopies()) {
            return Optional.of("its table is too large to copy; choose a smaller one, or raise -Xmx");
        }
        return Optional.empty();
    }

    /** Saves what it has learnt, and returns an action that brings that back. */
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

    public void reset() {
        table.clear();
        for (Worker worker : workers) {
            worker.clear();
        }
    }
}
