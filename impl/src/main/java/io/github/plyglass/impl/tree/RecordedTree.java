package io.github.plyglass.impl.tree;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.chess.English;
import io.github.plyglass.tree.MoveExplanation;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeComparison;
import io.github.plyglass.tree.TreeIteration;
import io.github.plyglass.tree.TreeLimits;
import io.github.plyglass.tree.TreeNode;
import io.github.plyglass.tree.TreeStats;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** A finished recording. */
final class RecordedTree extends SubtreeGroup implements SearchTree {
    private static final int GROWTH_STEPS = 4;

    /** Stands for the search that was recorded. */
    final Object search;

    final ReasonCodes reasons;
    private final Position position;
    private final TreeLimits limits;
    private final List<Iteration> iterations = new ArrayList<>();

    RecordedTree(Position position, TreeLimits limits, ReasonCodes reasons, List<IterationLog> logs) {
        this(position, limits, reasons, logs, new Object());
    }

    /** Makes a tree of the same search as another. */
    RecordedTree(RecordedTree other, ReasonCodes reasons, List<IterationLog> logs) {
        this(other.position, other.limits, reasons, logs, other.search);
    }

    private RecordedTree(
            Position position, TreeLimits limits, ReasonCodes reasons, List<IterationLog> logs, Object search) {
        this.search = search;
        this.position = position;
        this.limits = limits;
        this.reasons = reasons;
        for (IterationLog log : logs) {
            iterations.add(new Iteration(this, iterations.size(), log));
        }
    }

    @Override
    public RecordedTree tree() {
        return this;
    }

    @Override
    List<Iteration> spanned() {
        return iterations;
    }

    List<Iteration> finished() {
        List<Iteration> finished = new ArrayList<>();
        for (Iteration iteration : iterations) {
            if (iteration.isFinished()) {
                finished.add(iteration);
            }
        }
        return finished;
    }

    @Override
    List<Node> tops() {
        List<Node> tops = new ArrayList<>();
        for (Iteration iteration : iterations) {
            tops.addAll(iteration.tops());
        }
        return tops;
    }

    @Override
    Optional<Node> mainTop() {
        Optional<Node> unfinished = Optional.empty();
        for (int i = iterations.size() - 1; i >= 0; i--) {
            Optional<Node> root = iterations.get(i).mainTop();
            if (root.isPresent() && iterations.get(i).isFinished()) {
                return root;
            } else if (unfinished.isEmpty()) {
                unfinished = root;
            }
        }
        return unfinished;
    }

    @Override
    public Position position() {
        return position;
    }

    @Override
    public TreeLimits limits() {
        return limits;
    }

    @Override
    public List<TreeIteration> iterations() {
        return List.copyOf(iterations);
    }

    @Override
    public Optional<TreeNode> root() {
        return Optional.ofNullable(mainTop().orElse(null));
    }

    @Override
    public long nodes() {
        long nodes = 0;
        for (Iteration iteration : iterations) {
            nodes += iteration.nodes();
        }
        return nodes;
    }

    @Override
    public long size() {
        long size = 0;
        for (Iteration iteration : iterations) {
            size += iteration.log.records.count();
        }
        return size;
    }

    @Override
    public TreeStats stats() {
        return stats(growth());
    }

    private OptionalDouble growth() {
        List<Iteration> finished = finished();
        if (finished.isEmpty()) {
            return OptionalDouble.empty();
        }
        Iteration last = finished.get(finished.size() - 1);
        Iteration first = finished.get(Math.max(0, finished.size() - 1 - GROWTH_STEPS));
        if (last.depth() <= first.depth() || first.nodes() == 0) {
            return OptionalDouble.empty();
        }
        double ratio = (double) last.nodes() / first.nodes();
        return OptionalDouble.of(StrictMath.pow(ratio, 1.0 / (last.depth() - first.depth())));
    }

    @Override
    public List<String> omissions() {
        List<Integer> dropped = new ArrayList<>();
        List<Integer> thinned = new ArrayList<>();
        boolean cutByPly = false;
        for (Iteration iteration : iterations) {
            IterationLog log = iteration.log;
            cutByPly |= log.cutByPly;
            if (log.thinned) {
                (log.records.end() == 0 ? dropped : thinned).add(log.depth);
            }
        }
        List<String> sentences = new ArrayList<>();
        String limit = "The limit of " + English.count(limits.maxNodes(), "node");
        if (!dropped.isEmpty()) {
            sentences.add(limit + " left out all nodes of " + Phrases.depths(dropped) + ".");
        }
        if (!thinned.isEmpty()) {
            sentences.add((dropped.isEmpty() ? limit : "It also") + " cut the smaller subtrees of "
                    + Phrases.depths(thinned) + " down to their best line.");
        }
        if (cutByPly) {
            sentences.add("Nodes beyond ply " + limits.maxPly() + " were left out.");
        }
        return List.copyOf(sentences);
    }

    @Override
    public MoveExplanation why(Move move) {
        Optional<Node> root = mainTop();
        return root.isPresent() ? root.get().why(move) : Why.withoutSearch(position, move);
    }

    @Override
    public TreeComparison compare(SearchTree second) {
        return new Comparison(this, (RecordedTree) second);
    }

    @Override
    public void save(Path file) throws IOException {
        TreeFile.write(this, file);
    }

    @Override
    public String toString() {
        return "tree of " + English.count(nodes(), "node") + " in " + English.count(iterations.size(), "iteration")
                + " from " + position.fen();
    }
}
