package io.github.plyglass.lab.tablebase;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.eval.Wdl;
import io.github.plyglass.play.ExternalEngine;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.nio.file.Path;
import java.util.List;

/** Has Plyglass win hard endings against another engine that has the same tables, with every draw claimed. */
final class Conversions {
    private static final List<String> ENDINGS = List.of("KQvKR", "KBNvK", "KRvKP");
    private static final SearchLimits LIMITS = SearchLimits.nodes(1_000);

    private Conversions() {}

    static boolean areAllWon(Tablebase tables, Path folder, String engine, int games) {
        int failures = 0;
        try (Searcher winner =
                        Searcher.builder().hashMegabytes(1).tablebase(tables).build();
                Searcher defender = ExternalEngine.uci(engine)
                        .withOption("Hash", "1")
                        .withOption("SyzygyPath", folder.toString())
                        .start()) {
            for (String ending : ENDINGS) {
                RandomEndings random = new RandomEndings(ending.hashCode());
                int won = 0;
                int longest = 0;
                for (int i = 0; i < games; i++) {
                    Position start = wonPosition(tables, random, ending, i % 2 == 0);
                    Game game = play(start, winner, defender);
                    if (game.position().isCheckmate() && game.position().sideToMove() != start.sideToMove()) {
                        won++;
                        longest = Math.max(longest, (game.plies() + 1) / 2);
                    } else {
                        System.out.println("no win from " + start.fen());
                    }
                }
                System.out.println(ending + ": " + won + " of " + games + " won, the longest in " + longest + " moves");
                failures += games - won;
            }
        }
        return failures == 0;
    }

    /** Returns a position that the side to move wins, but not by zeroing at once. A tight one has one ply to spare. */
    private static Position wonPosition(Tablebase tables, RandomEndings random, String ending, boolean isTight) {
        while (true) {
            Position position = random.of(ending);
            int distance =
                    tables.dtz(position).orElseThrow(() -> new IllegalArgumentException("no tables of " + ending));
            if (distance > 1 && tables.wdl(position).orElseThrow() == Wdl.WIN) {
                return position.toBuilder()
                        .halfmoveClock(isTight ? 99 - distance : 0)
                        .build();
            }
        }
    }

    private static Game play(Position start, Searcher winner, Searcher defender) {
        winner.reset();
        Color side = start.sideToMove();
        Game game = Game.from(start);
        while (game.outcome().isEmpty() && game.claimableDraw().isEmpty()) {
            Searcher mover = game.position().sideToMove() == side ? winner : defender;
            game = game.play(mover.search(game, LIMITS).bestMove().orElseThrow());
        }
        return game;
    }
}
