package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.impl.driver.HelperThreads;
import io.github.plyglass.impl.driver.SearchRun;
import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.SearchContext;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.tree.Technique;
import io.github.plyglass.tree.TreeRecorder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Supplier;

/** The built-in search as an algorithm: its options, its table and its threads. */
final class BuiltInAlgorithm implements SearchAlgorithm {
    static final SearchOption HASH = SearchOption.spin("Hash", 16, 1, TranspositionTable.MAX_MEGABYTES);
    static final SearchOption THREADS = SearchOption.spin("Threads", 1, 1, 256);
    private static final SearchOption CLEAR_HASH = SearchOption.button("Clear Hash");
    private static final SearchOption DISABLED = SearchOption.string("Disabled Techniques", "");

    private volatile EvaluationChoice evaluation;
    private volatile Skill skill;
    private TranspositionTable table;
    private volatile int megabytes;
    private volatile List<Worker> workers;
    private volatile Techniques techniques;

    BuiltInAlgorithm(
            int megabytes, int threads, Supplier<? extends Evaluator> evaluators, Techniques techniques, Skill skill) {
        Evaluator first = EvaluationChoice.newEvaluator(evaluators);
        this.evaluation = EvaluationChoice.of(evaluators, first);
        this.workers = List.of(new Worker(first));
        this.skill = skill;
        this.techniques = techniques;
        this.megabytes = megabytes;
        this.table = new TranspositionTable(megabytes);
        setThreads(threads);
    }

    @Override
    public void search(SearchContext context) {
        SearchRun run = (SearchRun) context;
        Worker main = workers.get(0);
        table.beginSearch();
        IterativeDeepening deepening = new IterativeDeepening(run, main, table, techniques, skill, run.counter());
        deepening.chooseContingencyMove();
        if (run.shouldStop()) {
            return;
        }
        main.trace.recordInto(run.recorder(), run.position().isChess960());
        try (HelperThreads helpers = run.helpers()) {
            for (int i = 1; i < workers.size() && skill.isFull(); i++) {
                int number = i;
                helpers.start(
                        counter -> new IterativeDeepening(run, workers.get(number), table, techniques, skill, counter)
                                .help(number));
            }
            deepening.lead();
        } finally {
            main.trace.recordInto(TreeRecorder.off(), false);
        }
    }

    @Override
    public String name() {
        return "Plyglass";
    }

    @Override
    public List<SearchOption> options() {
        StringJoiner disabled = new StringJoiner(",");
        for (Technique technique : Technique.all()) {
            if (!techniques.isOn(technique)) {
                disabled.add(technique.name());
            }
        }
        return List.of(
                HASH.withValue(Integer.toString(megabytes)),
                CLEAR_HASH,
                THREADS.withValue(Integer.toString(workers.size())),
                evaluation.kindOption(),
                evaluation.fileOption(),
                Skill.LEVEL.withValue(Integer.toString(skill.level())),
                Skill.SEED.withValue(Long.toString(skill.seed() & Integer.MAX_VALUE)),
                DISABLED.withValue(disabled.toString()));
    }

    @Override
    public void setOption(SearchOption option) {
        if (option.hasName(HASH.name())) {
            resizeTable(Integer.parseInt(option.value()));
        } else if (option.hasName(THREADS.name())) {
            setThreads(Integer.parseInt(option.value()));
        } else if (option.hasName(CLEAR_HASH.name())) {
            reset();
        } else {
            changeJudgement(option);
            // What was stored under the old setting would pass for the work of the new one.
            reset();
        }
    }

    private void changeJudgement(SearchOption option) {
        if (option.hasName(DISABLED.name())) {
            techniques = new Techniques(parseTechniques(option.value()));
        } else if (option.hasName(Skill.LEVEL.name())) {
            skill = new Skill(Integer.parseInt(option.value()), skill.seed());
        } else if (option.hasName(Skill.SEED.name())) {
            skill = new Skill(skill.level(), Long.parseLong(option.value()));
        } else {
            EvaluationChoice changed = evaluation.with(option);
            List<Evaluator> evaluators = new ArrayList<>();
            workers.forEach(worker -> evaluators.add(changed.newEvaluator()));
            for (int i = 0; i < workers.size(); i++) {
                workers.get(i).setEvaluator(evaluators.get(i));
            }
            evaluation = changed;
        }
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
        return found;
    }

    private void resizeTable(int wanted) {
        if (wanted == megabytes) {
            return;
        }
        // The old table goes first, so that the two need not fit into the heap together.
        table = new TranspositionTable(1);
        try {
            table = new TranspositionTable(wanted);
            megabytes = wanted;
        } catch (IllegalArgumentException e) {
            table = new TranspositionTable(megabytes);
            throw e;
        }
    }

    private void setThreads(int count) {
        List<Worker> resized = new ArrayList<>(workers.subList(0, Math.min(count, workers.size())));
        try {
            while (resized.size() < count) {
                resized.add(new Worker(evaluation.newEvaluator()));
            }
        } catch (OutOfMemoryError e) {
            resized.clear();
            throw new IllegalArgumentException(
                    count + " threads do not fit into the Java heap: choose fewer, or raise -Xmx", e);
        }
        workers = List.copyOf(resized);
    }

    @Override
    public void warmUp() {
        WarmUp.run(new BuiltInAlgorithm(1, 1, evaluation::newEvaluator, techniques, Skill.FULL));
    }

    @Override
    public void reset() {
        table.clear();
        for (Worker worker : workers) {
            worker.clear();
        }
    }
}
