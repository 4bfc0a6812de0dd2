package io.github.plyglass.impl.driver;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.IllegalMoveException;
import io.github.plyglass.chess.Move;
import io.github.plyglass.impl.time.Micros;
import io.github.plyglass.search.SearchContext;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.search.Variation;
import io.github.plyglass.time.TimeManager;
import io.github.plyglass.time.Usage;
import io.github.plyglass.tree.TreeRecorder;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One search as its algorithm sees it. The methods beyond {@link SearchContext} serve the library's own backends. */
public final class SearchRun implements SearchContext {
    final ThreadPool threads;
    final UsageMeter meter;
    final StopCondition condition;
    final AtomicReference<@Nullable Throwable> helperFailure = new AtomicReference<>();
    volatile @Nullable Runnable signalHandler;
    TreeRecorder recorder = TreeRecorder.off();
    boolean mustRepeat;
    boolean hasLockstep;

    private final Game game;
    private final SearchLimits limits;
    private final SearchListener listener;
    private final List<Move> rootMoves;
    private final NodeCounter counter;
    private final Progress progress;
    private @Nullable StopReason conclusion;

    public SearchRun(
            Game game,
            SearchLimits limits,
            SearchListener listener,
            Backend backend,
            TimeManager manager,
            ThreadPool threads) {
        this.meter = new UsageMeter(limits.arrival().orElse(System.nanoTime()));
        this.game = game;
        this.limits = limits;
        this.listener = Objects.requireNonNull(listener, "listener");
        this.threads = threads;
        this.rootMoves = allowedMoves(game, limits);
        Consumer<String> narrator = limits.isNarrated() ? listener::onNarration : null;
        this.condition =
                new StopCondition(game.position(), limits, manager, meter, narrator, !backend.keepsOwnTime(limits));
        this.counter = new NodeCounter(condition, true);
        this.progress = new Progress(game.position(), rootMoves, limits, backend.handicap(), meter);
    }

    private static List<Move> allowedMoves(Game game, SearchLimits limits) {
        for (Move move : limits.rootMoves()) {
            if (!game.position().isLegal(move)) {
                throw new IllegalMoveException(move.toString(), game.position().fen());
            }
        }
        return limits.rootMoves().isEmpty() ? game.position().legalMoves() : limits.rootMoves();
    }

    @Override
    public Game game() {
        return game;
    }

    @Override
    public SearchLimits limits() {
        return limits;
    }

    @Override
    public List<Move> rootMoves() {
        return rootMoves;
    }

    @Override
    public boolean countNode() {
        return counter.count();
    }

    @Override
    public boolean shouldStop() {
        counter.settle();
        counter.shareCarrier(System.nanoTime());
        return conclusion != null || condition.poll();
    }

    @Override
    public boolean report(int depth, List<Variation> variations) {
        finishWith(depth, variations);
        if (depth == 0) {
            return !shouldStop();
        }
        SearchResult result = progress.latest();
        listener.onIteration(result);
        if (limits.isNarrated()) {
            listener.onNarration(Narration.iteration(result));
        }
        if (conclusion == null && !condition.isStopped()) {
            // A ponder hit that has just come restarts the meter, and must do so before it is read.
            condition.isPondering();
            StopReason verdict = condition.verdictOn(progress.iteration(), rootMoves.size() == 1);
            if (verdict != null) {
                conclude(verdict);
            }
        }
        return conclusion == null && !condition.isStopped();
    }

    @Override
    public Usage usage() {
        counter.settle();
        return meter.usage();
    }

    @Override
    public TreeRecorder recorder() {
        return recorder;
    }

    @Override
    public void narrate(String sentence) {
        if (limits.isNarrated()) {
            listener.onNarration(sentence);
        }
    }

    /** Tells the listener which root move is searched next. Only the search's main thread may call this. */
    public void announceRootMove(int depth, Move move, int number) {
        listener.onRootMove(depth, move, number);
    }

    /** Sets the result with no listener call: a contingency move at depth 0, or another process's last word. */
    public void finishWith(int depth, List<Variation> variations) {
        if (depth < 0) {
            throw new IllegalArgumentException("an iteration's depth cannot be negative: " + depth);
        }
        counter.settle();
        progress.update(depth, checked(variations));
    }

    /** Returns lines as a result would hold them: legal, and cut where the game ends. */
    public List<Variation> checked(List<Variation> variations) {
        return LineCheck.checked(game, rootMoves, variations, limits.multiPv());
    }

    /** Ends the searching for a reason of its own. Unlike a stop, this does not release a pondering search. */
    public void conclude(StopReason why) {
        if (conclusion == null) {
            conclusion = why;
            condition.refuseNodes();
            counter.settle();
        }
    }

    StopReason reasonOr(StopReason otherwise) {
        return conclusion != null ? conclusion : condition.reasonOr(otherwise);
    }

    /** Returns the counter behind {@link #countNode()}. */
    public NodeCounter counter() {
        return counter;
    }

    /** Returns where to add the figures that results carry beside their lines. */
    public Progress progress() {
        return progress;
    }

    /** Tells whether the search is expected to repeat: only counted things end it, or it may be replayed. */
    public boolean shouldRepeat() {
        boolean isTimed = limits.moveTime().isPresent()
                || (limits.timeLeft().isPresent() && !limits.timeLeft().get().isUnlimited());
        boolean endsByChance =
                limits.isInfinite() || (isTimed && limits.clock().nodeRate().isEmpty());
        return !limits.isPonder() && (mustRepeat || !endsByChance);
    }

    @Override
    public int depthLimit() {
        return condition.depthLimit();
    }

    /** Returns the nodes that a search which cannot be steered should aim for; {@link Long#MAX_VALUE} if any. */
    public long nodeBudget() {
        return condition.nodeBudget();
    }

    /** Tells whether a stop, an interrupt or a limit has ended the search, whatever its iterations led to conclude. */
    public boolean isStopped() {
        return condition.poll();
    }

    public boolean isPondering() {
        return condition.isPondering();
    }

    /** Sets what to run, on the signalling thread, at a stop or a ponder hit. One may have come already. */
    public void onSignal(Runnable handler) {
        signalHandler = handler;
    }

    /** Takes another process's totals as the usage. A negative CPU time is unknown. */
    public void setRemoteUsage(long nodes, long cpuMicros) {
        meter.setRemote(nodes, cpuMicros < 0 ? ThreadCpu.UNKNOWN : Micros.toNanos(cpuMicros));
    }
}
