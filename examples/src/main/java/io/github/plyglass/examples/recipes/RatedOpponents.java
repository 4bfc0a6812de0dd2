package io.github.plyglass.examples.recipes;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.stream.Stream;

/** Plays any number of games, each at its own rating, with a few searchers. Any thread may ask for a move. */
public final class RatedOpponents implements AutoCloseable {
    private final List<Searcher> all;
    private final BlockingQueue<Searcher> idle;

    public RatedOpponents(int searchers) {
        // A searcher that starts out with a rating has no table.
        all = Stream.generate(Searcher.builder().rating(1500, 0)::build)
                .limit(searchers)
                .toList();
        idle = new ArrayBlockingQueue<>(searchers, true, all);
    }

    /** Returns the opponent's move; nothing if no move is legal. Give each game its own seed, such as its number. */
    public Optional<Move> move(Game game, int rating, long seed) throws InterruptedException {
        Searcher searcher = idle.take();
        try {
            searcher.setRating(rating, seed);
            return searcher.search(game, SearchLimits.moveTime(Duration.ofSeconds(5)))
                    .bestMove();
        } finally {
            idle.add(searcher);
        }
    }

    @Override
    public void close() {
        all.forEach(Searcher::close);
    }
}
