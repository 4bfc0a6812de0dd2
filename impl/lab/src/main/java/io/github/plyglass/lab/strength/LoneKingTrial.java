package io.github.plyglass.lab.strength;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.lab.Program;
import io.github.plyglass.lab.Settings;
import io.github.plyglass.play.ExternalEngine;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Has Plyglass mate a lone king that another engine defends, from random positions and within the 50-move rule. */
public final class LoneKingTrial {
    private final Searcher attacker;
    private final Searcher defender;
    private final SearchLimits limits;

    private LoneKingTrial(Searcher attacker, Searcher defender, SearchLimits limits) {
        this.attacker = attacker;
        this.defender = defender;
        this.limits = limits;
    }

    public static void main(String[] args) {
        Program.run(() -> {
            Settings settings = new Settings(args);
            int positions = settings.count("positions", 100);
            SearchLimits limits = SearchLimits.nodes(settings.count("nodes", 20_000));
            String engine = settings.text("defender", "/usr/games/stockfish");
            String evaluator = settings.text("evaluator", "neural");
            String armies = settings.text("armies", "KQ,KR,KBB,KBN");
            settings.requireAllKnown();
            if (!armies.matches("K[QRBN]{1,3}(,K[QRBN]{1,3})*") || armies.matches("(.*,)?K[BN](,.*)?")) {
                throw new IllegalArgumentException("armies are ones that can mate, as in KR,KBN, not '" + armies + "'");
            }
            int failures = 0;
            try (Searcher attacker = Searcher.builder().hashMegabytes(4).build();
                    Searcher defender =
                            ExternalEngine.uci(engine).withOption("Hash", "4").start()) {
                attacker.setOption("Evaluator", evaluator);
                for (String army : armies.split(",", -1)) {
                    failures += new LoneKingTrial(attacker, defender, limits).failures(army, positions);
                }
            }
            System.exit(failures == 0 ? 0 : 1);
        });
    }

    private int failures(String army, int positions) {
        Random random = new Random(army.hashCode());
        int mates = 0;
        int longest = 0;
        for (int i = 0; i < positions; i++) {
            Game game = play(start(army, random));
            if (game.position().isCheckmate()) {
                mates++;
                longest = Math.max(longest, (game.plies() + 1) / 2);
            } else {
                System.out.println("no mate from " + game.initialPosition().fen());
            }
        }
        System.out.println(army + ": " + mates + " of " + positions + " mated, the longest in " + longest + " moves");
        return positions - mates;
    }

    private Game play(Position start) {
        attacker.reset();
        defender.reset();
        Game game = Game.from(start);
        while (game.outcome().isEmpty() && game.claimableDraw().isEmpty()) {
            Searcher mover = game.position().sideToMove() == Color.WHITE ? attacker : defender;
            game = game.play(mover.search(game, limits).bestMove().orElseThrow());
        }
        return game;
    }

    /** Leaves out what may be no win: bishops of one colour, and a piece that the lone king already attacks. */
    private static Position start(String army, Random random) {
        while (true) {
            List<Square> squares = new ArrayList<>(List.of(Square.values()));
            Collections.shuffle(squares, random);
            Position.Builder builder = Position.builder().put(squares.get(army.length()), Piece.BLACK_KING);
            for (int i = 0; i < army.length(); i++) {
                builder.put(squares.get(i), Piece.fromLetter(army.charAt(i)).orElseThrow());
            }
            if (builder.problems().isEmpty()) {
                Position position = builder.build();
                boolean isAttacked = squares.subList(0, army.length()).stream()
                        .anyMatch(square ->
                                !position.attackers(square, Color.BLACK).isEmpty());
                if (!isAttacked && !position.isInsufficientMaterial()) {
                    return position;
                }
            }
        }
    }
}
