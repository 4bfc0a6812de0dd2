package io.github.plyglass.impl.check;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.SearchContext;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Variation;
import io.github.plyglass.time.Usage;
import io.github.plyglass.tree.TreeRecorder;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One search by the algorithm under test. A check makes thousands, so they run without a searcher and its clocks. */
final class TrialSearch implements SearchContext {
    /** A search of depth 1 that needs more nodes than this is taken to be endless. */
    static final long MOST_NODES_AT_DEPTH_ONE = 1_000_000;

    private final Game game;
    private final List<Move> rootMoves;
    private final int depth;
    private final long maxNodes;
    private final TreeRecorder recorder;

    private long nodes;
    private boolean isCutShort;
    private int reportedDepth;
    private @Nullable Variation line;
    private @Nullable Throwable failure;

    TrialSearch(Position position, List<Move> rootMoves, int depth, long maxNodes, TreeRecorder recorder) {
        this.game = Game.from(position);
        this.rootMoves = List.copyOf(rootMoves);
        this.depth = depth;
        this.maxNodes = depth == 1 ? MOST_NODES_AT_DEPTH_ONE : maxNodes;
        this.recorder = recorder;
    }

    /**
     * Searches, and keeps what the algorithm reports or throws.
     *
     * @throws CancellationException if the thread is interrupted; its cause is what the algorithm threw, if anything
     */
    TrialSearch run(Supplier<? extends SearchAlgorithm> algorithms) {
        SearchAlgorithm algorithm = algorithms.get();
        try {
            algorithm.search(this);
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            failure = e;
        } finally {
            algorithm.close();
        }
        if (Thread.interrupted()) {
            CancellationException interrupt = new CancellationException();
            interrupt.initCause(failure);
            throw interrupt;
        }
        return this;
    }

    int depth() {
        return depth;
    }

    long nodes() {
        return nodes;
    }

    boolean isCutShort() {
        return isCutShort;
    }

    int reportedDepth() {
        return reportedDepth;
    }

    Optional<Throwable> failure() {
        return Optional.ofNullable(failure);
    }

    /** Returns the last line reported, unless the search failed, was cut short or went deeper than it was asked to. */
    Optional<Variation> result() {
        return failure != null || isCutShort || reportedDepth > depth ? Optional.empty() : Optional.ofNullable(line);
    }

    @Override
    public Game game() {
        return game;
    }

    @Override
    public SearchLimits limits() {
        return SearchLimits.depth(depth);
    }

    @Override
    public int depthLimit() {
        return depth;
    }

    @Override
    public List<Move> rootMoves() {
        return rootMoves;
    }

    @Override
    public boolean countNode() {
        isCutShort |= nodes == maxNodes;
        if (shouldStop()) {
            return false;
        }
        nodes++;
        return true;
    }

    @Override
    public boolean shouldStop() {
        return isCutShort || reportedDepth >= depth || Thread.currentThread().isInterrupted();
    }

    @Override
    public boolean report(int finishedDepth, List<Variation> variations) {
        if (variations.isEmpty() || variations.get(0).moves().isEmpty()) {
            throw new IllegalArgumentException("an iteration needs a line with at least one move");
        }
        Position end = game.position();
        for (Move move : variations.get(0).moves()) {
            end = end.play(move); // refuses an illegal line, as a real search does
        }
        if (finishedDepth > 0) {
            reportedDepth = finishedDepth;
            line = variations.get(0);
        }
        return !shouldStop();
    }

    @Override
    public Usage usage() {
        return Usage.of(Duration.ZERO, nodes);
    }

    @Override
    public TreeRecorder recorder() {
        return recorder;
    }

    @Override
    public void narrate(String sentence) {}
}
