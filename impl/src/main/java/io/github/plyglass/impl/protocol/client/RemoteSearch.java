package io.github.plyglass.impl.protocol.client;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.NotationException;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Termination;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.driver.SearchRun;
import io.github.plyglass.impl.protocol.wire.Words;
import io.github.plyglass.impl.time.Micros;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.search.Variation;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.TimeLeft;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * One search by an engine: collects its lines, and sees that it ends. An engine that was given its limits is left to
 * reach them, because a stop that raced with them would make a node-clock game unrepeatable.
 */
abstract class RemoteSearch {
    private static final long NEVER = Long.MAX_VALUE;
    private static final long POLL_MICROS = 100_000;
    private static final long FINE_POLL_MICROS = 1_000;

    /** How far past its time an engine may be before it is told to stop. */
    private static final long SLACK_MICROS = 100_000;

    /** On a node clock for a whole game, an engine that plans its time spends at least this fraction of it on a move. */
    private static final long LEAST_SHARE_DIVISOR = 200;

    /** How long to wait for a move that can be done without. */
    private static final long SHORT_WAIT_MICROS = 500_000;

    final EngineClient client;
    final EngineProcess engine;
    final SearchRun run;
    final SearchLimits limits;
    final Position position;

    private final long allowance;
    private List<Variation> lines = List.of();
    private int depth;
    private long nodes;
    private long lastProgress;
    private boolean overran;

    /** The engine went on past the depth limit, so its later lines and its move are not the result. */
    private boolean passedDepth;

    private NodeLimitCheck.@Nullable Probe probe;

    RemoteSearch(EngineClient client, EngineProcess engine, SearchRun run) {
        this.client = client;
        this.engine = engine;
        this.run = run;
        this.limits = run.limits();
        this.position = run.position();
        this.allowance = Math.min(
                limits.moveTime().isPresent() ? Micros.of(limits.moveTime().get()) : NEVER,
                limits.timeLeft().isPresent()
                        ? Micros.of(limits.timeLeft().get().available())
                        : NEVER);
    }

    /** Tells whether the engine can search on the opponent's time. If not, it begins at the ponder hit. */
    abstract boolean canPonder();

    abstract void begin(boolean pondering);

    /** Has the engine search the same position again, with only a depth limit. */
    abstract void beginProbe(int plies);

    /** Returns the nodes that the engine was told to keep to; {@link Long#MAX_VALUE} if it was told no number. */
    abstract long nodesAsked();

    /** Returns when to ask for the move, if the engine could not be told its exact time. */
    long moveNowMicros() {
        return NEVER;
    }

    abstract void sendPonderHit();

    /** Tells the engine to stop, and returns whether it still owes a move. */
    abstract boolean sendStop();

    /** Takes a line from the engine, which may have no words, and returns whether the search is over. */
    abstract boolean handle(Words line);

    /** Tells whether the protocol lets the engine ignore a stop. */
    abstract boolean mayIgnoreStop();

    static boolean isBuiltIn(Clock clock) {
        return clock.equals(Clock.wall())
                || clock.equals(Clock.cpu())
                || clock.nodeRate().isPresent();
    }

    /** Tells whether only this side can see when the limits are reached. */
    final boolean isSteered() {
        return !isBuiltIn(limits.clock()) || limits.mate().isPresent();
    }

    final boolean hasTimeLimit() {
        return allowance != NEVER;
    }

    /** Returns the time to show an engine, which knows neither delays nor the period that follows the main time. */
    static Duration shownTime(TimeLeft timeLeft, Duration overhead) {
        return timeLeft.available().minus(overhead);
    }

    static Duration shownIncrement(TimeLeft timeLeft) {
        return timeLeft.increment().plus(timeLeft.delay());
    }

    final void execute() {
        run.onSignal(engine::wake);
        engine.beginExchange();
        while (!canPonder() && run.isPondering() && !run.isStopped()) {
            engine.poll(POLL_MICROS);
        }
        if (run.nodeBudget() == 0 || run.depthLimit() == 0 || limits.moveTime().equals(Optional.of(Duration.ZERO))) {
            explainEnd();
        } else if (!run.isStopped()) {
            boolean pondering = run.isPondering();
            begin(pondering);
            engine.beginExchange();
            if (listen(pondering)) {
                checkNodesSpent();
            } else if (sendStop()) {
                awaitMove();
            }
            explainEnd();
        }
    }

    /** Listens until the search is over, and returns true, or until it must be stopped. */
    private boolean listen(boolean beganPondering) {
        boolean pondering = beganPondering;
        boolean fine = !isBuiltIn(limits.clock()) || limits.stopCondition().isPresent();
        lastProgress = System.nanoTime();
        while (!handle(engine.poll(fine ? FINE_POLL_MICROS : pollMicros()))) {
            if (pondering && !run.isPondering()) {
                pondering = false;
                lastProgress = System.nanoTime();
                sendPonderHit();
            }
            overran = overran || (!pondering && isPastItsLimits());
            if (overran || hasEndedMateSearch() || (isSteered() ? run.shouldStop() : run.isStopped())) {
                return false;
            }
            boolean hasDeadline = hasTimeLimit() && limits.clock().equals(Clock.wall());
            long silence = Micros.of(client.description.silenceLimit);
            if (!pondering && !hasDeadline && !limits.isInfinite() && microsSince(lastProgress) > silence) {
                throw new EngineProcess.Fault("hung: it reported no progress for " + Micros.format(silence));
            }
        }
        return true;
    }

    private long pollMicros() {
        return moveNowMicros() == NEVER
                ? POLL_MICROS
                : Math.max(FINE_POLL_MICROS, Math.min(POLL_MICROS, moveNowMicros() - elapsedMicros()));
    }

    private long elapsedMicros() {
        return Micros.of(limits.clock().elapsed(run.usage()));
    }

    private boolean hasEndedMateSearch() {
        return hasFoundMate() || MateSearch.givesUp(limits, depth, nodes);
    }

    private boolean hasFoundMate() {
        return !lines.isEmpty() && MateSearch.isFound(limits, lines.get(0).score());
    }

    private boolean isPastItsLimits() {
        if (client.nodeLimits.isOverspent(nodesAsked(), nodes)
                || (nodesAsked() == NEVER && nodes >= run.nodeBudget())) {
            return true;
        } else if (!hasTimeLimit() || !isBuiltIn(limits.clock())) {
            return false;
        } else if (nodesAsked() != NEVER && limits.clock().nodeRate().isPresent()) {
            // Stopping it at the flag would hide the difference between a late move and a limit that it ignores.
            return false;
        }
        long elapsed = elapsedMicros();
        return elapsed >= moveNowMicros() || elapsed - SLACK_MICROS > Math.max(0, allowance);
    }

    /** Judges a search that the engine ended by itself. */
    private void checkNodesSpent() {
        long expected = expectedNodes();
        if (expected == NEVER || client.nodeLimits.isOverspent(nodesAsked(), nodes)) {
            return;
        } else if (depth > 1) {
            client.nodeLimits.noteDeepSearch(expected, nodes);
        } else if (depth == 1 && !hadReasonToMoveAtOnce()) {
            client.nodeLimits.noteOnePlySearch(expected, nodes, this::runProbe);
        }
    }

    private boolean hadReasonToMoveAtOnce() {
        return run.depthLimit() == 1
                || position.legalMoves().size() == 1
                || !limits.rootMoves().isEmpty()
                || (hasTimeLimit() && limits.clock().nodeRate().isEmpty())
                || lines.get(0).score().isMate();
    }

    private NodeLimitCheck.Probe runProbe() {
        NodeLimitCheck.Probe findings = new NodeLimitCheck.Probe();
        probe = findings;
        engine.beginExchange();
        beginProbe(NodeLimitCheck.PROBE_DEPTH);
        while (!handle(engine.awaitAnswer("go"))) {
            // Its lines go to the probe.
        }
        return findings;
    }

    private long expectedNodes() {
        OptionalLong rate = limits.clock().nodeRate();
        return nodesAsked() == NEVER && rate.isPresent() && hasTimeLimit()
                ? Micros.toNodes(Math.max(0, allowance), rate.getAsLong()) / LEAST_SHARE_DIVISOR
                : nodesAsked();
    }

    private void awaitMove() {
        long asked = System.nanoTime();
        long timeout = Micros.of(client.description.timeout);
        while (!handle(engine.poll(POLL_MICROS))) {
            boolean dispensable = Thread.currentThread().isInterrupted() || (mayIgnoreStop() && !overran && depth > 0);
            if (dispensable && microsSince(asked) > Math.min(timeout, SHORT_WAIT_MICROS)) {
                client.dismiss();
                return;
            } else if (microsSince(asked) > timeout) {
                throw new EngineProcess.Fault("hung: it did not move within " + Micros.format(timeout) + " of "
                        + (overran ? "passing its limit" : "being told to stop"));
            }
        }
    }

    private static long microsSince(long nanoTime) {
        return (System.nanoTime() - nanoTime) / 1000;
    }

    /** An engine does not say why it ended, so the reason is the likeliest of its limits. */
    private void explainEnd() {
        if (run.isStopped()) {
            return;
        } else if (hasFoundMate()) {
            run.conclude(StopReason.MATE_FOUND);
        } else if (depth >= limits.depth().orElse(Integer.MAX_VALUE)) {
            run.conclude(StopReason.DEPTH);
        } else if (limits.nodes().isPresent()
                && (!hasTimeLimit() || nodes >= limits.nodes().getAsLong())) {
            run.conclude(StopReason.NODES);
        } else if (hasTimeLimit()) {
            run.conclude(limits.timeLeft().isPresent() ? StopReason.TIME_MANAGER : StopReason.MOVE_TIME);
        } else if (limits.mate().isPresent()) {
            run.conclude(StopReason.MATE_NOT_FOUND);
        }
    }

    final void noteProgress() {
        lastProgress = System.nanoTime();
    }

    /** Takes the totals of this move. A negative CPU time is unknown. */
    final void noteUsage(long totalNodes, long cpuMicros) {
        if (probe != null) {
            probe.noteNodes(totalNodes);
            return;
        } else if (totalNodes > nodes) {
            noteProgress();
        }
        nodes = Math.max(0, totalNodes);
        run.setRemoteUsage(nodes, cpuMicros);
    }

    /** Takes the lines of an iteration. The listener hears of each depth once. */
    final void noteLines(int newDepth, List<Variation> newLines) {
        if (probe != null) {
            probe.noteDepth(newDepth);
            return;
        } else if (newDepth > run.depthLimit() && depth > 0) {
            overran = true;
            passedDepth = depth == run.depthLimit();
        }
        if (passedDepth) {
            return;
        }
        lines = List.copyOf(newLines);
        if (newDepth > depth) {
            depth = newDepth;
            noteProgress();
            run.report(depth, lines);
        } else {
            run.finishWith(depth, lines);
        }
    }

    /** Reads as much of a line as is legal, past any move numbers. An engine that strays from the root moves is refused. */
    final List<Move> readMoves(Words line, int from) {
        List<Move> moves = new ArrayList<>();
        Position reached = position;
        for (int at = from; at < line.size() && moves.size() < 256; at++) {
            String word = line.get(at);
            word = word.substring(word.lastIndexOf('.') + 1);
            if (!word.isEmpty()) {
                try {
                    Move move = reached.parseMove(word);
                    reached = reached.play(move);
                    moves.add(move);
                } catch (NotationException e) {
                    break;
                }
            }
        }
        if (!moves.isEmpty() && !run.rootMoves().contains(moves.get(0))) {
            throw client.refusal(
                    "cannot search only some moves: it chose " + position.san(moves.get(0)) + ", which was ruled out");
        }
        return moves;
    }

    /** Makes the engine's move the head of the best line, and returns it. The reply that it expects may be empty. */
    final Move noteMove(String text, String reply) {
        List<Move> played = text.contains(".") ? List.of() : readMoves(new Words(text + " " + reply), 0);
        if (played.isEmpty() || text.isEmpty()) {
            throw client.failure(
                    "played the illegal move '" + Words.brief(text) + "' in " + position.fen(),
                    Termination.ILLEGAL_MOVE);
        } else if (probe != null || passedDepth) {
            return played.get(0);
        }
        List<Variation> result = new ArrayList<>();
        Variation best =
                Variation.of(lines.isEmpty() ? Score.DRAW : lines.get(0).score(), played);
        for (Variation line : lines) {
            if (!line.moves().get(0).equals(played.get(0))) {
                result.add(line);
            } else if (line.moves().size() >= played.size()
                    && line.moves().subList(0, played.size()).equals(played)) {
                best = line;
            } else {
                best = Variation.of(line.score(), played);
            }
        }
        result.add(0, best);
        run.finishWith(depth, result);
        return played.get(0);
    }
}
