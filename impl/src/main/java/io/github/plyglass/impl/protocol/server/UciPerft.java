package io.github.plyglass.impl.protocol.server;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.Position;
import java.util.List;
import java.util.concurrent.CancellationException;

/** Answers {@code go perft} in Stockfish's format, which tools parse. It has a thread, so that it can be stopped. */
final class UciPerft {
    private static final int DEEPEST = 64;

    private final Thread counter;

    private UciPerft(Thread counter) {
        this.counter = counter;
    }

    static UciPerft start(Position position, long depth, Output output) {
        if (depth < 0 || depth > DEEPEST) {
            throw new IllegalArgumentException("expected a depth from 0 to " + DEEPEST + " after perft");
        }
        Thread counter = new Thread(() -> count(position, (int) depth, output), "plyglass-perft");
        counter.setDaemon(true);
        counter.start();
        return new UciPerft(counter);
    }

    private static void count(Position position, int depth, Output output) {
        long total = depth == 0 ? 1 : 0;
        try {
            for (Move move : depth == 0 ? List.<Move>of() : position.legalMoves()) {
                long leaves = MoveGenerator.standard().perft(position.play(move), depth - 1);
                total += leaves;
                output.send(position.uci(move) + ": " + leaves);
                if (output.isBroken()) {
                    return;
                }
            }
            output.send(List.of("", "Nodes searched: " + total, ""));
        } catch (CancellationException e) {
            output.send("info string perft was stopped");
        }
    }

    void stop() {
        counter.interrupt();
    }

    /** Waits for the last line. An interrupt stops the count, and stays pending. */
    void await() {
        boolean interrupted = false;
        while (counter.isAlive()) {
            try {
                counter.join();
            } catch (InterruptedException e) {
                interrupted = true;
                stop();
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
