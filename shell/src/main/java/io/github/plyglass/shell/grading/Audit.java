package io.github.plyglass.shell.grading;

import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeIteration;
import io.github.plyglass.tree.TreeNode;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Goes through recorded searches with some rules, and keeps the first fault. */
public final class Audit {
    private static final int LAPSES_BY_CHANCE = 2;

    private final Map<String, Habit> habits = new LinkedHashMap<>();
    private SearchLimits limits = SearchLimits.infinite();
    private long step;
    private @Nullable Fault fault;

    /** Something that a right version may fail to do now and then, as when its table has lost an entry. */
    private static final class Habit {
        int chances;
        int lapses;
        double tolerance;

        @Nullable
        Fault firstLapse;
    }

    /** Follows a search that had these limits, unless there is a fault already. */
    public void follow(SearchTree tree, SearchLimits searched, List<Rule> rules) {
        limits = searched;
        step = -1;
        if (tree.omissions().isEmpty()) {
            for (TreeIteration iteration : tree.iterations()) {
                iteration.rootVisits().forEach(root -> follow(new Visit(this, root), rules));
            }
        }
    }

    private void follow(Visit visit, List<Rule> rules) {
        step++;
        for (TreeNode child : visit.node.children()) {
            if (fault == null && !child.isSkipped()) {
                visit.comeTo(child);
                rules.forEach(rule -> rule.beforeMove(visit, child));
                follow(visit.enter(child), rules);
                if (child.score().isEmpty()) {
                    return; // the search was stopped
                }
                step++;
                visit.tried.add(child);
            }
        }
        if (fault == null && visit.node.score().isPresent()) {
            visit.comeTo(null);
            rules.forEach(rule -> rule.beforeReturn(visit));
        }
    }

    void fail(Visit visit, String cause, String sentence) {
        if (fault == null) {
            fault = faultAt(visit, cause, sentence);
        }
    }

    void tally(Visit visit, String cause, double tolerance, boolean isKept, Supplier<String> sentence) {
        Habit habit = habits.computeIfAbsent(cause, name -> new Habit());
        habit.tolerance = tolerance;
        habit.chances++;
        habit.lapses += isKept ? 0 : 1;
        if (!isKept && habit.firstLapse == null) {
            habit.firstLapse = faultAt(visit, cause, sentence.get());
        }
    }

    private Fault faultAt(Visit visit, String cause, String sentence) {
        TreeNode node = visit.node;
        String place = visit.place();
        String opening = "A" + place.substring(1) + ", ";
        return new Fault(cause, opening + sentence, node.iteration().tree().position(), limits, node.path(), step);
    }

    /** Tells whether a fault is certain, so that there is no need to follow more searches. */
    public boolean isSettled() {
        return fault != null;
    }

    /** Returns the first fault, or else the first lapse from the most broken habit. */
    public Optional<Fault> fault() {
        return Optional.ofNullable(fault)
                .or(() -> habits.values().stream()
                        .filter(habit -> habit.lapses > Math.max(LAPSES_BY_CHANCE, habit.tolerance * habit.chances))
                        .max(Comparator.comparingDouble(habit -> (double) habit.lapses / habit.chances))
                        .map(habit -> habit.firstLapse));
    }
}
