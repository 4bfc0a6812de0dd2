package io.github.plyglass.impl.driver;

import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.time.Micros;
import io.github.plyglass.impl.time.MoveTimer;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.Iteration;
import io.github.plyglass.time.TimeLeft;
import io.github.plyglass.time.TimeManager;
import io.github.plyglass.time.Usage;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The limits of one search, composed into one condition. Only the search's main thread looks at clocks and calls the
 * user's code; any thread may stop it, signal a ponder hit or draw nodes.
 */
final class StopCondition {
    private static final long NEVER = Long.MAX_VALUE;

    /** The user's clock and condition are asked at fixed node counts, so that a search that they end repeats. */
    private static final int USER_POLL_NODES = 128;

    /** With no time to spend, depth 1 may still take this much of the overhead: it keeps the move from being a blunder. */
    private static final long GRACE_MICROS = 500;

    private final Position position;
    private final SearchLimits limits;
    private final TimeManager manager;
    private final UsageMeter meter;
    private final @Nullable Consumer<String> narrator;
    private final boolean keepsTime;
    private final Clock clock;
    private final boolean onWallClock;
    private final boolean onCpuClock;
    private final boolean onUserClock;
    private final @Nullable Predicate<Usage> userCondition;

    private final AtomicReference<@Nullable StopReason> reason = new AtomicReference<>();
    private final AtomicLong nodesDrawn = new AtomicLong();
    private volatile long nodeCap = NEVER;
    private volatile StopReason nodeCapReason = StopReason.NODES;
    private volatile boolean refusesNodes;
    private volatile boolean isCutShort;
    private volatile boolean ponderHit;
    private volatile long ponderHitNanos;
    private volatile @Nullable CompletableFuture<Void> helpersMayGoOn;

    private boolean pondering;
    private long nodeBudget = NEVER;
    private long mainNodeCap = NEVER;
    private long deadlineMicros = NEVER;
    private StopReason deadlineReason = StopReason.MOVE_TIME;
    private @Nullable MoveTimer timer;

    StopCondition(
            Position position,
            SearchLimits limits,
            TimeManager manager,
            UsageMeter meter,
            @Nullable Consumer<String> narrator,
            boolean keepsTime) {
        this.position = position;
        this.limits = limits;
        this.manager = manager;
        this.meter = meter;
        this.narrator = narrator;
        this.keepsTime = keepsTime;
        clock = limits.clock();
        onWallClock = clock.equals(Clock.wall());
        onCpuClock = clock.equals(Clock.cpu());
        onUserClock = !onWallClock && !onCpuClock && clock.nodeRate().isEmpty();
        userCondition = limits.stopCondition().orElse(null);
        pondering = limits.isPonder();
    }

    /** Ends the search. The first reason stands. */
    void stop(StopReason why) {
        reason.compareAndSet(null, why);
    }

    /** Ends the search at a moment that no other run would share, so its threads need not reach a meeting first. */
    void cutShort(StopReason why) {
        stop(why);
        isCutShort = true;
    }

    boolean isCutShort() {
        return isCutShort;
    }

    long nodeCap() {
        return nodeCap;
    }

    void stopAtNodeCap() {
        stop(nodeCapReason);
    }

    /** Ends a replay where the main thread of the first run was stopped. */
    void capMainThread(long nodes) {
        mainNodeCap = nodes;
    }

    /** Makes every thread unwind, without being a reason to stop: a pondering search still waits for its hit. */
    void refuseNodes() {
        refusesNodes = true;
    }

    boolean isStopped() {
        return reason.get() != null;
    }

    StopReason reasonOr(StopReason otherwise) {
        StopReason why = reason.get();
        return why == null ? otherwise : why;
    }

    void signalPonderHit() {
        if (!ponderHit) {
            ponderHitNanos = System.nanoTime();
            ponderHit = true;
        }
    }

    /** Tells whether the limits still wait for a ponder hit, and starts them if it has come. */
    boolean isPondering() {
        if (pondering && ponderHit) {
            pondering = false;
            long pondered = keepsTime && !meter.isRemote() ? Micros.of(clock.elapsed(meter.usage())) : 0;
            meter.restart(ponderHitNanos);
            startLimits(pondered);
        }
        return pondering;
    }

    /** Called on the main thread before the algorithm. */
    void begin() {
        if (!pondering) {
            startLimits(0);
        }
    }

    private void startLimits(long ponderedMicros) {
        long target = NEVER;
        if (keepsTime && limits.moveTime().isPresent()) {
            long time = Micros.of(limits.moveTime().get());
            deadlineMicros = time == NEVER ? NEVER : Math.max(grace(time), time - Micros.of(limits.moveOverhead()));
            narrate("The move time allows ", deadlineMicros);
        }
        if (keepsTime && limits.timeLeft().isPresent()) {
            TimeLeft timeLeft = limits.timeLeft().get();
            MoveTimer plan = MoveTimer.start(manager, position, timeLeft, limits.moveOverhead(), narrator);
            timer = plan;
            target = plan.targetMicros();
            // After a long ponder the running iteration dwarfs the plan, and is not worth waiting for.
            long limit = Math.max(
                    ponderedMicros > target ? target : plan.hardLimitMicros(), grace(Micros.of(timeLeft.remaining())));
            if (limit < deadlineMicros) {
                deadlineMicros = limit;
                deadlineReason = StopReason.HARD_LIMIT;
            }
        }
        capNodes(target);
    }

    private long grace(long availableMicros) {
        long spare = Math.min(Micros.of(limits.moveOverhead()) / 10, availableMicros / 64);
        return onWallClock || onCpuClock ? Math.max(0, Math.min(GRACE_MICROS, spare)) : 0;
    }

    /** On a node clock a deadline is a number of nodes, which can be kept exactly. */
    private void capNodes(long targetMicros) {
        long cap = limits.nodes().orElse(NEVER);
        nodeBudget = cap;
        if (clock.nodeRate().isPresent() && deadlineMicros != NEVER) {
            long rate = clock.nodeRate().getAsLong();
            nodeBudget = Math.min(cap, Micros.toNodes(Math.min(deadlineMicros, targetMicros), rate));
            if (Micros.toNodes(deadlineMicros, rate) < cap) {
                cap = Micros.toNodes(deadlineMicros, rate);
                nodeCapReason = deadlineReason;
            }
        }
        nodeCap = cap;
    }

    private void narrate(String opening, long micros) {
        if (narrator != null && micros != NEVER) {
            narrator.accept(opening + Micros.format(micros) + " on the " + clock.name() + " clock.");
        }
    }

    /** Returns the nodes that a search which cannot be steered should aim for. */
    long nodeBudget() {
        return nodeBudget;
    }

    int depthLimit() {
        int limit = limits.depth().orElse(Integer.MAX_VALUE);
        return timer == null ? limit : Math.min(limit, timer.depthLimit());
    }

    void settle(long spent, long handedBack) {
        meter.addNodes(spent);
        if (handedBack > 0) {
            nodesDrawn.addAndGet(-handedBack);
        }
    }

    /** Makes the helper threads wait at their next request for nodes, or lets them go on. Only the main thread calls this. */
    void holdHelpers(boolean hold) {
        CompletableFuture<Void> earlier = helpersMayGoOn;
        helpersMayGoOn = hold ? new CompletableFuture<>() : null;
        if (earlier != null) {
            earlier.complete(null);
        }
    }

    int grantToHelper(int wanted) {
        CompletableFuture<Void> permission = helpersMayGoOn;
        if (permission != null) {
            permission.join();
        }
        return grant(wanted);
    }

    /** Grants up to so many nodes; none once the search is over. */
    int grant(int wanted) {
        if (refusesNodes || isStopped()) {
            return 0;
        }
        long drawnBefore = nodesDrawn.getAndAdd(wanted);
        long cap = nodeCap;
        int allowed =
                cap == NEVER ? wanted : (int) Math.max(0, Math.min(wanted, cap - meter.sinceRestart(drawnBefore)));
        if (allowed < wanted) {
            nodesDrawn.addAndGet(allowed - wanted);
        }
        if (allowed == 0) {
            stopAtNodeCap();
        }
        return allowed;
    }

    /** Looks at the clocks, and returns how many of the wanted nodes the main thread may draw; none once it must stop. */
    int allowMain(int wanted, long nodesSoFar, long now) {
        pollClocks(now);
        long allowed = Math.min(wanted, mainNodeCap - nodesSoFar);
        if (allowed == 0) {
            cutShort(StopReason.NODES);
        } else if (onUserClock || userCondition != null) {
            int sinceUserPoll = (int) (nodesSoFar % USER_POLL_NODES);
            if (sinceUserPoll == 0) {
                pollUserCode();
            }
            allowed = Math.min(allowed, USER_POLL_NODES - sinceUserPoll);
        }
        return refusesNodes || isStopped() ? 0 : (int) allowed;
    }

    /** Looks at every limit, and tells whether the search is over. */
    boolean poll() {
        pollClocks(System.nanoTime());
        pollUserCode();
        if (meter.nodes() >= nodeCap && !meter.isRemote()) {
            stopAtNodeCap();
        }
        return isStopped();
    }

    private void pollClocks(long now) {
        if (Thread.currentThread().isInterrupted()) {
            cutShort(StopReason.INTERRUPTED);
        }
        if (!isPondering() && deadlineMicros != NEVER && (onWallClock || onCpuClock)) {
            long nanos = onWallClock ? meter.wallNanos(now) : meter.cpuNanos();
            if (nanos < 0) {
                throw noCpuTime();
            } else if (nanos / 1000 >= deadlineMicros) {
                cutShort(deadlineReason);
            }
        }
    }

    static UnsupportedOperationException noCpuTime() {
        return new UnsupportedOperationException("the CPU clock cannot be used: this JVM does not measure the CPU time"
                + " of the search's threads. It needs the module java.management, and threads that are not virtual");
    }

    private void pollUserCode() {
        // Time stands still during a replay, which covers ground that the user's code has let pass before.
        if (isStopped() || meter.isFrozen()) {
            return;
        }
        if (onUserClock && deadlineMicros != NEVER && Micros.of(clock.elapsed(meter.usage())) >= deadlineMicros) {
            stop(deadlineReason);
        } else if (userCondition != null && userCondition.test(meter.usage())) {
            stop(StopReason.CONDITION);
        }
    }

    /** Returns why no iteration should follow this one, or null if one should. */
    @Nullable
    StopReason verdictOn(Iteration iteration, boolean isOnlyMove) {
        int mate = iteration.score().mateInMoves().orElse(0);
        if (mate > 0 && mate <= limits.mate().orElse(0)) {
            return StopReason.MATE_FOUND;
        } else if (iteration.depth() >= limits.depth().orElse(Integer.MAX_VALUE)) {
            return StopReason.DEPTH;
        } else if (poll() || timer == null) {
            return null;
        } else if (isOnlyMove && !limits.timeLeft().orElseThrow().isUnlimited()) {
            return StopReason.ONLY_MOVE;
        }
        return timer.shouldContinue(iteration) ? null : StopReason.TIME_MANAGER;
    }

    /** Tells the time manager what the move took. */
    void finish(Usage usage) {
        if (timer != null) {
            timer.finish(clock.elapsed(usage));
        }
    }
}
