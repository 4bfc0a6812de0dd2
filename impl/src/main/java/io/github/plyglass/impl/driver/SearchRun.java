package io.github.plyglass.impl.driver;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.IllegalMoveException;
import io.github.plyglass.chess.Move;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.time.Micros;
import io.github.plyglass.search.Candidate;
import io.github.plyglass.search.Handicap;
import io.github.plyglass.search.SearchContext;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.search.Variation;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.Iteration;
import io.github.plyglass.time.TimeManager;
import io.github.plyglass.time.Usage;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeRecorder;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One search as its algorithm sees it. The methods beyond {@link SearchContext} serve the library's own backends. */
public final class SearchRun implements SearchContext {
    private final Game game;
    private final SearchLimits limits;
    private final SearchListener listener;
    private final ThreadPool threads;
    private final List<Move> rootMoves;
    private final Optional<Handicap> handicap;
    private final UsageMeter meter;
    private final StopCondition condition;
    private final NodeCounter counter;
    private final AtomicReference<@Nullable Throwable> helperFailure = new AtomicReference<>();

    private volatile Snapshot latest;
    private volatile @Nullable Thread thread;
    private volatile @Nullable Runnable signalHandler;

    private TreeRecorder recorder = TreeRecorder.off();
    private @Nullable UnaryOperator<TreeRecorder> interposer;
    private @Nullable StopReason conclusion;
    private boolean mayBeReplayed;
    private boolean hasLockstep;
    private int selectiveDepth;
    private List<Candidate> candidates = List.of();
    private OptionalDouble bestMoveShare = OptionalDouble.empty();
    private OptionalDouble tableHitRate = OptionalDouble.empty();
    private OptionalDouble tableFill = OptionalDouble.empty();
    private Supplier<OptionalLong> tablebaseHits = OptionalLong::empty;

    /** Thrown by a recorder through an algorithm that goes on although its search has been stopped. */
    static final class Unwind extends Error {
        private static final long serialVersionUID = 1;

        Unwind() {
            super("the search was stopped");
        }
    }

    SearchRun(
            Game game,
            SearchLimits limits,
            SearchListener listener,
            Backend backend,
            TimeManager manager,
            ThreadPool threads) {
        this.meter = new UsageMeter(limits.arrival().orElse(System.nanoTime()));
        this.game = game;
        this.limits = limits;
        this.listener = listener;
        this.threads = threads;
        this.rootMoves = allowedMoves(game, limits);
        this.handicap = backend.handicap();
        backend.checkLimits(limits);
        if (needsThreadCpu(backend) && !ThreadCpu.isAvailable()) {
            throw StopCondition.noCpuTime();
        }
        Consumer<String> narrator = limits.isNarrated() ? listener::onNarration : null;
        this.condition =
                new StopCondition(game.position(), limits, manager, meter, narrator, !backend.keepsOwnTime(limits));
        this.counter = new NodeCounter(condition, true);
        this.latest = snapshot(0, List.of(contingency()), StopReason.RUNNING, Optional.empty());
    }

    private static List<Move> allowedMoves(Game game, SearchLimits limits) {
        for (Move move : limits.rootMoves()) {
            if (!game.position().isLegal(move)) {
                throw new IllegalMoveException(move.toString(), game.position().fen());
            }
        }
        return limits.rootMoves().isEmpty() ? game.position().legalMoves() : limits.rootMoves();
    }

    private boolean needsThreadCpu(Backend backend) {
        return limits.clock().equals(Clock.cpu()) && backend.runsInThisProcess();
    }

    private Variation contingency() {
        if (rootMoves.isEmpty()) {
            return Variation.of(game.position().isCheck() ? Score.ofMate(0) : Score.DRAW, List.of());
        }
        return Variation.of(Score.DRAW, List.of(rootMoves.get(0)));
    }

    /**
     * Runs the search on the calling thread. A book move, if there is one, is played in place of a search. The
     * backend is not kept, since users may hold on to a finished search.
     */
    SearchResult execute(Backend backend, Optional<Move> bookMove) {
        thread = Thread.currentThread();
        meter.join();
        try {
            if (needsThreadCpu(backend) && meter.cpuNanos() < 0) {
                throw StopCondition.noCpuTime();
            }
            if (limits.tree().isPresent()) {
                recorder = TreeRecorder.create(game.position(), limits.tree().get());
            }
            if (interposer != null) {
                recorder = interposer.apply(recorder);
            }
            condition.begin();
            findMove(backend, bookMove);
            counter.settle();
            Throwable thrown = helperFailure.get();
            if (thrown != null) {
                throw BackgroundSearch.unchecked(thrown);
            }
            while (condition.isPondering() && !condition.poll()) {
                LockSupport.parkNanos(this, 10_000_000);
            }
            return finish();
        } finally {
            meter.leave();
        }
    }

    private void findMove(Backend backend, Optional<Move> bookMove) {
        if (rootMoves.isEmpty()) {
            conclusion = StopReason.NO_LEGAL_MOVES;
        } else if (bookMove.isPresent() && rootMoves.contains(bookMove.get())) {
            finishWith(0, List.of(Variation.of(Score.DRAW, List.of(bookMove.get()))));
            conclusion = StopReason.BOOK;
        } else {
            if (limits.depth().orElse(1) == 0) {
                conclude(StopReason.DEPTH);
            }
            try {
                backend.search(this);
            } catch (Unwind e) {
                // The result is the last one reported, as after any stop.
            }
        }
    }

    private SearchResult finish() {
        StopReason why = conclusion != null ? conclusion : condition.reasonOr(StopReason.FINISHED);
        Optional<SearchTree> tree = limits.tree().isPresent() ? Optional.of(recorder.finish()) : Optional.empty();
        Snapshot result = snapshot(latest.depth(), latest.variations(), why, tree);
        if (limits.isNarrated()) {
            listener.onNarration(Narration.ending(result));
            listener.onNarration(Narration.cpuShare(result));
            result = snapshot(latest.depth(), latest.variations(), why, tree);
        }
        condition.finish(result.usage());
        latest = result;
        return result;
    }

    /** Makes the last finished iteration the final result. Only the thread that ran the search may call this. */
    void markFailed() {
        counter.settle();
        latest = snapshot(latest.depth(), latest.variations(), StopReason.FAILED, Optional.empty());
    }

    private Snapshot snapshot(int depth, List<Variation> variations, StopReason why, Optional<SearchTree> tree) {
        int reach = Math.max(selectiveDepth, depth);
        return new Snapshot(
                game.position(),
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

    /** Puts a recorder between the algorithm and the one that the limits ask for. Call it before the search runs. */
    void interpose(UnaryOperator<TreeRecorder> wrapper) {
        interposer = wrapper;
    }

    UsageMeter meter() {
        return meter;
    }

    void holdHelpers(boolean hold) {
        condition.holdHelpers(hold);
    }

    /** Returns why the search has ended or is ending, and otherwise {@link StopReason#RUNNING}. */
    StopReason stopReason() {
        return conclusion != null ? conclusion : condition.reasonOr(StopReason.RUNNING);
    }

    void stop(StopReason why) {
        // A listener's stop comes at the same node in every run.
        if (runsOnThisThread()) {
            condition.stop(why);
        } else {
            condition.cutShort(why);
        }
        signal();
    }

    void ponderHit() {
        if (limits.isPonder()) {
            condition.signalPonderHit();
            signal();
        }
    }

    private void signal() {
        Runnable handler = signalHandler;
        if (handler != null) {
            handler.run();
        }
        if (limits.isPonder()) {
            LockSupport.unpark(thread);
        }
    }

    SearchResult latest() {
        return latest;
    }

    /** Returns the usage without touching the main thread's counter, so any thread may ask. */
    Usage sharedUsage() {
        Snapshot result = latest;
        return result.stopReason().equals(StopReason.RUNNING) ? meter.usage() : result.usage();
    }

    boolean runsOnThisThread() {
        return Thread.currentThread().equals(thread);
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
        Snapshot result = latest;
        listener.onIteration(result);
        if (limits.isNarrated()) {
            listener.onNarration(Narration.iteration(result));
        }
        if (conclusion == null && !condition.isStopped()) {
            StopReason verdict = condition.verdictOn(iteration(result), rootMoves.size() == 1);
            if (verdict != null) {
                conclude(verdict);
            }
        }
        return conclusion == null && !condition.isStopped();
    }

    private Iteration iteration(Snapshot result) {
        // A hit that has just come restarts the meter, and must do so before it is read.
        condition.isPondering();
        Usage usage = meter.usage();
        Iteration iteration = Iteration.of(
                result.depth(),
                result.score(),
                result.principalVariation(),
                limits.clock().elapsed(usage),
                usage.nodes());
        return bestMoveShare.isPresent() ? iteration.withBestMoveShare(bestMoveShare.getAsDouble()) : iteration;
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
        latest = snapshot(depth, checked(variations), StopReason.RUNNING, Optional.empty());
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

    /** Returns the counter behind {@link #countNode()}. */
    public NodeCounter counter() {
        return counter;
    }

    /** Returns a way to run more threads in this search, each at its own pace. */
    public HelperThreads helpers() {
        return new HelperThreads(threads, condition, meter, helperFailure, counter, null);
    }

    /** Returns a way to run more threads so that the search repeats. Exactly so many must then be started. */
    public HelperThreads helpersInLockstep(int count, Lockstep.SharedState shared) {
        counter.settle();
        Lockstep lockstep = new Lockstep(count + 1, shared, condition, meter);
        counter.follow(lockstep.lane(0));
        hasLockstep = true;
        return new HelperThreads(threads, condition, meter, helperFailure, counter, lockstep);
    }

    /** Tells whether the search is expected to repeat: only counted things end it, or it may be replayed. */
    public boolean shouldRepeat() {
        boolean isTimed = limits.moveTime().isPresent()
                || (limits.timeLeft().isPresent() && !limits.timeLeft().get().isUnlimited());
        boolean endsByChance =
                limits.isInfinite() || (isTimed && limits.clock().nodeRate().isEmpty());
        return !limits.isPonder() && (mayBeReplayed || !endsByChance);
    }

    SearchRun forReplaying(long mainThreadNodes) {
        mayBeReplayed = true;
        condition.capMainThread(mainThreadNodes);
        return this;
    }

    boolean hasLockstep() {
        return hasLockstep;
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
