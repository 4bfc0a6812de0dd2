package io.github.plyglass.impl.driver;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.search.Candidate;
import io.github.plyglass.search.Handicap;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.search.Variation;
import io.github.plyglass.time.Iteration;
import io.github.plyglass.time.Usage;
import io.github.plyglass.tree.SearchTree;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** Builds the results of one search from what its backend has said so far. Only {@link #latest} is for other threads. */
public final class Progress {
    private final Position position;
    private final SearchLimits limits;
    private final Optional<Handicap> handicap;
    private final UsageMeter meter;
    private volatile Snapshot latest;
    private int selectiveDepth;
    private List<Candidate> candidates = List.of();
    private OptionalDouble bestMoveShare = OptionalDouble.empty();
    private OptionalDouble tableHitRate = OptionalDouble.empty();
    private OptionalDouble tableFill = OptionalDouble.empty();
    private Supplier<OptionalLong> tablebaseHits = OptionalLong::empty;

    /** Until the first report, the result is the first root move. */
    Progress(
            Position position,
            List<Move> rootMoves,
            SearchLimits limits,
            Optional<Handicap> handicap,
            UsageMeter meter) {
        this.position = position;
        this.limits = limits;
        this.handicap = handicap;
        this.meter = meter;
        Variation line = rootMoves.isEmpty()
                ? Variation.of(position.isCheck() ? Score.ofMate(0) : Score.DRAW, List.of())
                : Variation.of(Score.DRAW, List.of(rootMoves.get(0)));
        latest = snapshot(0, List.of(line), StopReason.RUNNING, Optional.empty());
    }

    SearchResult latest() {
        return latest;
    }

    void update(int depth, List<Variation> variations) {
        latest = snapshot(depth, variations, StopReason.RUNNING, Optional.empty());
    }

    /** Returns the latest lines as the result of a search that has ended. */
    Snapshot ended(StopReason why, Optional<SearchTree> tree) {
        return snapshot(latest.depth(), latest.variations(), why, tree);
    }

    void publish(Snapshot result) {
        latest = result;
    }

    private Snapshot snapshot(int depth, List<Variation> variations, StopReason why, Optional<SearchTree> tree) {
        int reach = Math.max(selectiveDepth, depth);
        return new Snapshot(
                position,
                limits,
                variations,
                depth,
                reach,
                meter.usage(),
                why,
                handicap,
                candidates,
                tableHitRate,
                tableFill,
                tablebaseHits.get(),
                tree);
    }

    /** Returns the latest result as a time manager sees it. */
    Iteration iteration() {
        Usage usage = meter.usage();
        Iteration iteration = Iteration.of(
                latest.depth(),
                latest.score(),
                latest.principalVariation(),
                limits.clock().elapsed(usage),
                usage.nodes());
        return bestMoveShare.isPresent() ? iteration.withBestMoveShare(bestMoveShare.getAsDouble()) : iteration;
    }

    public void setSelectiveDepth(int plies) {
        selectiveDepth = plies;
    }

    public void setCandidates(List<Candidate> likeliestFirst) {
        candidates = List.copyOf(likeliestFirst);
    }

    public void setBestMoveShare(double share) {
        bestMoveShare = OptionalDouble.of(share);
    }

    public void setTableHitRate(double share) {
        tableHitRate = OptionalDouble.of(share);
    }

    /** Sets where each result from now on reads its number of tablebase hits. */
    public void countTablebaseHits(LongSupplier hits) {
        tablebaseHits = () -> OptionalLong.of(hits.getAsLong());
    }

    public void setTableFill(double share) {
        tableFill = OptionalDouble.of(share);
    }
}
