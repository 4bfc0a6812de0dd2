package io.github.plyglass.impl.tree;

import io.github.plyglass.chess.Move;
import io.github.plyglass.eval.Score;
import io.github.plyglass.tree.TreeIteration;
import io.github.plyglass.tree.TreeNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An iteration as users see it. */
final class Iteration extends SubtreeGroup implements TreeIteration {
    final int index;
    final IterationLog log;
    private final RecordedTree tree;

    Iteration(RecordedTree tree, int index, IterationLog log) {
        this.tree = tree;
        this.index = index;
        this.log = log;
    }

    @Override
    public RecordedTree tree() {
        return tree;
    }

    @Override
    List<Iteration> spanned() {
        return List.of(this);
    }

    @Override
    List<Node> tops() {
        List<Node> tops = new ArrayList<>();
        for (int at = 0; at < log.records.end(); at = log.records.after(at)) {
            tops.add(new Node(this, null, log.records, at));
        }
        return tops;
    }

    @Override
    Optional<Node> mainTop() {
        List<Node> visits = tops();
        for (int i = visits.size() - 1; i >= 0; i--) {
            Node best = visits.get(i).best();
            if (best != null && best.move().equals(bestMove()) && log.records.score(visits.get(i).at) == log.score) {
                return Optional.of(visits.get(i));
            }
        }
        return visits.isEmpty() ? Optional.empty() : Optional.of(visits.get(visits.size() - 1));
    }

    Optional<Move> bestMove() {
        return log.line.isEmpty() ? Optional.empty() : Optional.of(log.line.get(0));
    }

    @Override
    public int depth() {
        return log.depth;
    }

    @Override
    public boolean isFinished() {
        return log.finished;
    }

    @Override
    public Optional<Score> score() {
        return log.finished ? Optional.of(Score.of(log.score)) : Optional.empty();
    }

    @Override
    public List<Move> principalVariation() {
        return log.line;
    }

    @Override
    public List<TreeNode> rootVisits() {
        return List.copyOf(tops());
    }

    @Override
    public Optional<TreeNode> root() {
        return Optional.ofNullable(mainTop().orElse(null));
    }

    @Override
    public long nodes() {
        return log.nodes;
    }

    @Override
    public String toString() {
        return "depth " + log.depth + ": " + (log.finished ? Score.of(log.score) + " " + log.line : "unfinished");
    }
}
