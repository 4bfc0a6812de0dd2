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

    /** The same for a node limit, beyond twice the limit. */
    private static final long SLACK_NODES = 100_000;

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

    abstract void sendPonderHit();

    /** Tells the engine to stop, and returns whether it still owes a move. */
    abstract boolean sendStop();

    /** Takes a line from the engine, which may have no words, and returns whether the search is over. */
    abstract boolean hear(Words line);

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
            if (!listen(pondering) && sendStop()) {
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
        while (!hear(engine.poll(fine ? FINE_POLL_MICROS : POLL_MICROS))) {
            if (pondering && !run.isPondering()) {
                pondering = false;
                lastProgress = System.nanoTime();
                sendPonderHit();
            }
            overran = overran || (!pondering && isPastItsLimits());
            if (overran || (isSteered() ? run.shouldStop() : run.isStopped())) {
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

    private boolean isPastItsLimits() {
        if ((nodes - SLACK_NODES) / 2 > run.nodeBudget()) {
            return true;
        } else if (!hasTimeLimit() || !isBuiltIn(limits.clock())) {
            return false;
        }
        return Micros.of(limits.clock().elapsed(run.usage())) - SLACK_MICROS > Math.max(0, allowance);
    }

    private void awaitMove() {
        long asked = System.nanoTime();
        long timeout = Micros.of(client.description.timeout);
        while (!hear(engine.poll(POLL_MICROS))) {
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
        } else if (depth >= limits.depth().orElse(Integer.MAX_VALUE)) {
            run.conclude(StopReason.DEPTH);
        } else if (limits.nodes().isPresent()
                && (!hasTimeLimit() || nodes >= limits.nodes().getAsLong())) {
            run.conclude(StopReason.NODES);
        } else if (hasTimeLimit()) {
            run.conclude(limits.timeLeft().isPresent() ? StopReason.TIME_MANAGER : StopReason.MOVE_TIME);
        }
    }

    final void noteProgress() {
        lastProgress = System.nanoTime();
    }

    /** Takes the totals of this move. A negative CPU time is unknown. */
    final void noteUsage(long totalNodes, long cpuMicros) {
        if (totalNodes > nodes) {
            noteProgress();
        }
        nodes = Math.max(0, totalNodes);
        run.setRemoteUsage(nodes, cpuMicros);
    }

    /** Takes the lines of an iteration. The listener hears of each depth once. */
    final void noteLines(int newDepth, List<Variation> newLines) {
        if (newDepth > run.depthLimit() && depth > 0) {
            overran = true;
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

    /** Reads as much of a line as is legal, past any move numbers; nothing unless it begins with a root move. */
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
        return moves.isEmpty() || run.rootMoves().contains(moves.get(0)) ? moves : List.of();
    }

    /** Makes the engine's move the head of the best line, and returns it. The reply that it expects may be empty. */
    final Move noteMove(String text, String reply) {
        List<Move> played = text.contains(".") ? List.of() : readMoves(new Words(text + " " + reply), 0);
        if (played.isEmpty() || text.isEmpty()) {
            throw client.failure(
                    "played the illegal move '" + Words.brief(text) + "' in " + position.fen()
                            + (limits.rootMoves().isEmpty()
                                    ? ""
                                    : ", where only " + limits.rootMoves() + " are allowed"),
                    Termination.ILLEGAL_MOVE);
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
