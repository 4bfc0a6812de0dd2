package io.github.plyglass.impl.tree;

import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.chess.English;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeComparison;
import io.github.plyglass.tree.TreeNode;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Compares two trees iteration by iteration. */
final class Comparison implements TreeComparison {
    private final RecordedTree first;
    private final RecordedTree second;

    /** The place in both lists of the first iteration that differs, or -1. */
    private int partingIndex = -1;

    private @Nullable Divergence parting;

    Comparison(RecordedTree first, RecordedTree second) {
        if (first.position().repetitionKey() != second.position().repetitionKey()) {
            throw new IllegalArgumentException("the trees are of different positions: "
                    + first.position().fen() + " and " + second.position().fen());
        }
        this.first = first;
        this.second = second;
        int common = Math.min(first.spanned().size(), second.spanned().size());
        for (int i = 0; i < common && partingIndex < 0; i++) {
            Iteration one = first.spanned().get(i);
            Iteration other = second.spanned().get(i);
            parting = Divergence.between(one, other);
            if (parting != null || !haveSameResult(one.log, other.log)) {
                partingIndex = i;
            }
        }
        if (partingIndex < 0 && first.spanned().size() != second.spanned().size()) {
            partingIndex = common;
        }
    }

    private static boolean haveSameResult(IterationLog one, IterationLog other) {
        return one.depth == other.depth
                && one.finished == other.finished
                && one.nodes == other.nodes
                && one.score == other.score
                && one.line.equals(other.line);
    }

    @Override
    public SearchTree first() {
        return first;
    }

    @Override
    public SearchTree second() {
        return second;
    }

    @Override
    public boolean isSame() {
        return partingIndex < 0;
    }

    @Override
    public OptionalInt partingDepth() {
        RecordedTree longer = partingIndex < first.spanned().size() ? first : second;
        return isSame()
                ? OptionalInt.empty()
                : OptionalInt.of(longer.spanned().get(partingIndex).depth());
    }

    @Override
    public Optional<TreeNode> partingInFirst() {
        return parting == null ? Optional.empty() : Optional.of(parting.first());
    }

    @Override
    public Optional<TreeNode> partingInSecond() {
        return parting == null ? Optional.empty() : Optional.of(parting.second());
    }

    @Override
    public List<String> describeResults(String firstName, String secondName) {
        requireNames(firstName, secondName);
        List<String> sentences = new ArrayList<>();
        List<Iteration> finished = first.finished();
        for (int i = finished.size() - 1; i >= 0 && sentences.isEmpty(); i--) {
            for (Iteration other : second.finished()) {
                if (other.depth() == finished.get(i).depth() && sentences.isEmpty()) {
                    sentences.add(cost(finished.get(i), other, firstName, secondName));
                    sentences.add(result(finished.get(i), other, firstName, secondName));
                }
            }
        }
        if (deepest(first) != deepest(second) || sentences.isEmpty()) {
            sentences.add("In all, " + reach(first, firstName) + ", and " + reach(second, secondName) + ".");
        }
        return List.copyOf(sentences);
    }

    private static int deepest(RecordedTree tree) {
        List<Iteration> finished = tree.finished();
        return finished.isEmpty() ? -1 : finished.get(finished.size() - 1).depth();
    }

    private static String reach(RecordedTree tree, String name) {
        List<Iteration> finished = tree.finished();
        if (finished.isEmpty()) {
            return name + " finished no depth";
        }
        Iteration last = finished.get(finished.size() - 1);
        return name + " finished depth " + last.depth() + " with " + moveOf(last) + " (" + scoreOf(last) + ")";
    }

    private static String cost(Iteration one, Iteration other, String firstName, String secondName) {
        long nodes = nodesUpTo(one);
        long otherNodes = nodesUpTo(other);
        String start = "To finish depth " + one.depth() + ", ";
        if (nodes == otherNodes) {
            return start + "both took " + English.count(nodes, "node") + ".";
        }
        String ratio = nodes == 0
                ? ""
                : ", " + BigDecimal.valueOf(otherNodes).divide(BigDecimal.valueOf(nodes), 2, RoundingMode.HALF_UP)
                        + " times as many";
        return start + firstName + " took " + English.count(nodes, "node") + " and " + secondName + " took "
                + English.number(otherNodes) + ratio + ".";
    }

    private static long nodesUpTo(Iteration last) {
        long nodes = 0;
        for (Iteration iteration : last.tree().spanned().subList(0, last.index + 1)) {
            nodes += iteration.nodes();
        }
        return nodes;
    }

    private static String result(Iteration one, Iteration other, String firstName, String secondName) {
        if (!one.bestMove().equals(other.bestMove())) {
            return "The move changes: " + firstName + " chose " + moveOf(one) + " (" + scoreOf(one) + ") and "
                    + secondName + " chose " + moveOf(other) + " (" + scoreOf(other) + ").";
        }
        return "Both chose " + moveOf(one)
                + (one.log.score == other.log.score
                        ? ", with the same score (" + scoreOf(one) + ")."
                        : ", but " + firstName + " scored it " + scoreOf(one) + " and " + secondName + " "
                                + scoreOf(other) + ".");
    }

    private static String moveOf(Iteration iteration) {
        Position position = iteration.tree().position();
        return iteration.bestMove().map(position::san).orElse("no move");
    }

    private static String scoreOf(Iteration iteration) {
        return Phrases.value(Score.of(iteration.log.score));
    }

    @Override
    public String describeParting(String firstName, String secondName) {
        requireNames(firstName, secondName);
        if (isSame()) {
            boolean complete = first.omissions().isEmpty() && second.omissions().isEmpty();
            return complete ? "They are the same, node for node." : "They are the same in all that both trees kept.";
        }
        int depth = partingDepth().orElseThrow();
        if (parting != null) {
            return "They first part at depth " + depth + ", " + parting.describe(firstName, secondName) + ".";
        } else if (partingIndex
                == Math.min(first.spanned().size(), second.spanned().size())) {
            String longer = partingIndex < first.spanned().size() ? firstName : secondName;
            return "They agree until " + longer + " alone goes on to depth " + depth + ".";
        }
        return "They first differ at depth " + depth + ", but the trees do not hold the node at which they part.";
    }

    @Override
    public String toString() {
        return String.join(" ", describeResults("the first", "the second")) + " "
                + describeParting("the first", "the second");
    }

    private static void requireNames(String firstName, String secondName) {
        Objects.requireNonNull(firstName, "firstName");
        Objects.requireNonNull(secondName, "secondName");
    }
}
