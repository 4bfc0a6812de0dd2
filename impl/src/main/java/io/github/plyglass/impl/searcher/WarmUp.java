package io.github.plyglass.impl.searcher;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.alphabeta.AlphaBetaEngine;
import io.github.plyglass.impl.config.Choice;
import io.github.plyglass.impl.config.Configuration;
import io.github.plyglass.impl.config.Options;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.time.TimeLeft;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/**
 * Has a throwaway engine play a few moves, so that the JVM loads and compiles the search. The JIT leaves out branches that
 * it has not seen and recompiles when one turns up, so the positions are chosen to reach the rare ones early: castling,
 * promotion, en passant, mates, draws and aborted searches.
 */
final class WarmUp {
    private static final String[] POSITIONS = {
        "r3k2r/1P3ppp/2p2n2/q2pP3/1b1P2b1/2N2N2/P1QB1PpP/R3K2R w KQkq d6 0 14",
        "8/5k2/1p6/1P2K3/2p5/8/3P2n1/4B3 b - - 92 80",
        "r1bq1rk1/pp2bppp/2n1pn2/2pp4/3P1B2/2PBPN2/PP1N1PPP/R2QK2R w KQ - 3 8",
        "6k1/5ppp/8/8/1r6/8/2Q2PPP/6K1 w - - 0 30",
        "8/8/4k3/8/2p5/8/1P2K3/8 w - - 0 50",
        "2r2rk1/1bqnbppp/p2ppn2/1p4P1/3NPP2/2N1B3/PPPQB2P/2KR3R b - - 0 14",
    };

    /** Won, lost and drawn, with and without pawns. */
    private static final String[] ENDINGS = {
        "8/8/8/4k3/4p3/8/8/R3K3 w - - 0 1", "8/8/4k3/8/8/2r5/8/Q3K3 b - - 0 1", "8/4k3/8/4K3/4P3/8/8/8 w - - 0 1",
    };

    /** After so many, the search has been compiled once. The JIT's second, slow pass takes seconds, and no one waits for it. */
    private static final long ENGINE_NODES = 14_000;

    private static final long RATED_NODES = 400_000;

    private static final long MOST_NANOS = 400_000_000;

    /** The compiler's threads go on after the last search, and on few cores would make the first real move late. */
    private static final long REST_NANOS = 30_000_000;

    private WarmUp() {}

    /** Returns a small searcher at full strength, which is otherwise like the real one. */
    private static Searcher throwaway(Configuration real) {
        Configuration small = real.with(Options.HASH, 1)
                .with(Options.THREADS, 1)
                .with(Options.SKILL, Searcher.FULL_SKILL)
                .with(Options.LIMIT_STRENGTH, false);
        return SearcherBuilder.ofForeign(() -> new BuiltInBackend(small, AlphaBetaEngine::new))
                .build();
    }

    /** Loads the code that reads tablebases, which would otherwise be charged to the first move that needs it. */
    static void tablebase(Configuration real) {
        if (real.get(Options.TABLEBASE).content() == null) {
            return;
        }
        try (Searcher searcher = throwaway(real.with(Options.EVALUATOR, Choice.builtIn("classical")))) {
            for (String fen : ENDINGS) {
                searcher.search(Position.fromFen(fen), SearchLimits.depth(2));
            }
        }
    }

    static void engine(Configuration real) {
        run(throwaway(real), ENGINE_NODES);
    }

    static void ratedPlayer() {
        run(Searcher.builder().rating(Searcher.MAX_RATING, 0).build(), RATED_NODES);
    }

    private static void run(Searcher searcher, long enoughNodes) {
        long start = System.nanoTime();
        long nodes = 0;
        try (searcher) {
            for (int round = 0; nodes < enoughNodes && System.nanoTime() - start < MOST_NANOS; round++) {
                Game game = Game.from(Position.fromFen(POSITIONS[round % POSITIONS.length]));
                SearchLimits limits = round % 2 == 0
                        ? SearchLimits.moveTime(Duration.ofMillis(10))
                        : SearchLimits.timeLeft(TimeLeft.of(Duration.ofMillis(500), Duration.ofMillis(10)));
                SearchResult result = searcher.search(game, limits.withNodes(300L << Math.min(round / 2, 6)));
                game.position().sanLine(result.principalVariation());
                nodes += result.usage().nodes();
                if (result.stopReason().equals(StopReason.INTERRUPTED)) {
                    return;
                }
            }
        }
        long end = System.nanoTime() + REST_NANOS;
        while (end - System.nanoTime() > 0 && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(end - System.nanoTime());
        }
    }
}
