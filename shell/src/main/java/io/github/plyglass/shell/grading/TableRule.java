package io.github.plyglass.shell.grading;

import static io.github.plyglass.shell.grading.Visit.isMate;
import static io.github.plyglass.shell.grading.Visit.shown;

import io.github.plyglass.eval.Score;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.TreeNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Lesson 8: a table answers only what an earlier visit showed, and it does answer that. */
public final class TableRule implements Rule {
    /** A table of a fixed size may have lost an entry once so many more were stored. */
    private static final int SURELY_KEPT = 500;

    private int stored;

    /** Every result for each position, the latest first. */
    private final Map<Long, List<Entry>> entries = new HashMap<>();

    private record Entry(TreeNode node, int score, int number) {
        boolean provesAtLeast(int value) {
            return score > node.alpha() && score >= value;
        }

        boolean provesAtMost(int value) {
            return score < node.beta() && score <= value;
        }

        String described() {
            String bound = score >= node.beta() ? "at least " : score <= node.alpha() ? "at most " : "exactly ";
            return "An earlier visit, " + (node.ply() == 0 ? "at the root" : "after " + Visit.line(node))
                    + ", had found " + bound + shown(score) + " at depth " + node.depth() + ".";
        }
    }

    private List<Entry> entriesOf(Visit visit) {
        return entries.computeIfAbsent(visit.node.position().repetitionKey(), key -> new ArrayList<>());
    }

    /** Returns the entry that any right version has. One may leave mates out of its table. */
    private Optional<Entry> latest(Visit visit) {
        return entriesOf(visit).stream()
                .findFirst()
                .filter(entry -> !isMate(entry.score) && stored - entry.number < SURELY_KEPT);
    }

    @Override
    public void beforeMove(Visit visit, TreeNode next) {
        if (visit.node.depth() <= 0 || !visit.tried.isEmpty() || visit.parent == null) {
            return;
        }
        tallyAnswer(visit, false);
        latest(visit)
                .filter(entry -> entry.score > entry.node.alpha())
                .ifPresent(entry -> entry.node.bestChild().ifPresent(best -> tallyFirstMove(visit, next, entry, best)));
    }

    private static void tallyFirstMove(Visit visit, TreeNode first, Entry entry, TreeNode best) {
        // A move that came first last time needs no table to do so again.
        if (!entry.node.children().get(0).equals(best)) {
            boolean wasCutoff = entry.score >= entry.node.beta();
            visit.tally(
                    (wasCutoff ? "cutoff" : "table") + "-move-first",
                    0.2, // history often brings the same move to the front
                    first.move().equals(best.move()),
                    () -> "the search began with " + first.label() + ". " + entry.described() + " Its best move was "
                            + best.label() + ". Store the best move of every score above alpha"
                            + (wasCutoff ? ", also of one that reaches beta," : ",")
                            + " and give it the highest priority.");
        }
    }

    /** Counts whether the latest entry was used, if it settles the window. */
    private void tallyAnswer(Visit visit, boolean isAnswered) {
        TreeNode node = visit.node;
        Entry entry = latest(visit).orElse(null);
        if (entry == null || entry.node.depth() < node.depth() || isMate(node.alpha()) || isMate(node.beta())) {
            return;
        }
        String cause;
        String advice;
        if (entry.provesAtLeast(node.beta())) {
            cause = entry.score == node.beta() ? "bound-at-beta-unused" : "lower-bound-unused";
            advice = "That is at least beta, " + shown(node.beta());
        } else if (entry.provesAtMost(node.alpha())) {
            cause = entry.score == node.alpha() ? "bound-at-alpha-unused" : "upper-bound-unused";
            advice = "That is at most alpha, " + shown(node.alpha());
        } else if (entry.provesAtLeast(entry.score) && entry.provesAtMost(entry.score)) {
            cause = "exact-score-unused";
            advice = "An exact score settles any window";
        } else {
            return;
        }
        visit.tally(
                cause,
                0.6,
                isAnswered,
                () -> "the search tried moves at depth " + node.depth() + ". " + entry.described() + " " + advice
                        + ", so store it, and return it at once. An entry of the same depth is deep enough.");
    }

    @Override
    public void beforeReturn(Visit visit) {
        TreeNode node = visit.node;
        if (node.depth() <= 0 || visit.isGameOver() || node.reason().equals(NodeReason.MATE_DISTANCE)) {
            return;
        } else if (!visit.tried.isEmpty()) {
            entriesOf(visit).add(0, new Entry(node, visit.score(), stored++));
        } else {
            tallyAnswer(visit, true);
            justify(visit);
        }
    }

    private void justify(Visit visit) {
        int score = visit.score();
        List<Entry> all = entriesOf(visit);
        List<Entry> deep = all.stream()
                .filter(entry -> entry.node.depth() >= visit.node.depth())
                .toList();
        boolean claimsAtLeast = score > visit.node.alpha();
        boolean claimsAtMost = score < visit.node.beta();
        if ((!claimsAtLeast || deep.stream().anyMatch(entry -> entry.provesAtLeast(score)))
                && (!claimsAtMost || deep.stream().anyMatch(entry -> entry.provesAtMost(score)))) {
            return;
        }
        String answer =
                "the table answered " + (Math.abs(score) == Score.MATE ? "a mate with no move left" : Score.of(score))
                        + " for " + visit.side() + " at depth " + visit.node.depth() + ". ";
        if (all.isEmpty()) {
            visit.fail(
                    "table-key",
                    answer
                            + "This position had not been searched, so the entry is another position's. Look it up by the whole of board.repetitionKey().");
        } else if (deep.isEmpty()) {
            visit.fail(
                    "table-depth",
                    answer + all.get(0).described() + " Use an entry only if its depth is at least the depth left.");
        } else if (isMate(score) && isMate(deep.get(0).score) && score != deep.get(0).score) {
            visit.fail(
                    "mate-distance",
                    answer + deep.get(0).described()
                            + " A mate score counts plies from the root, and this position can recur at another ply."
                            + " Move it board.ply() further from 0 when you store it, and as far back when you read it.");
        } else {
            visit.fail(
                    "bound-as-exact",
                    answer + deep.get(0).described() + " That does not settle the window, " + shown(visit.node.alpha())
                            + " to " + shown(visit.node.beta())
                            + ". A score of beta or more is only a lower bound, and one of alpha or less only an upper bound."
                            + " Return a lower bound if it reaches beta, and an upper bound if it does not beat alpha.");
        }
    }
}
