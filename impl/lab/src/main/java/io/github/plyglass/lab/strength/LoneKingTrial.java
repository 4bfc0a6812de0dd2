package io.github.plyglass.lab.strength;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.lab.option.Count;
import io.github.plyglass.play.ExternalEngine;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Has Plyglass mate a lone king that another engine defends, from random positions and within the 50-move rule. */
@Command(name = "mates", description = "Mate a lone king that Stockfish defends.")
public final class LoneKingTrial implements Callable<Integer> {
    @Option(
            names = "--positions",
            paramLabel = "N",
            converter = Count.class,
            description = "Random positions for each army.")
    int positions = 100;

    @Option(names = "--nodes", paramLabel = "N", converter = Count.class, description = "Nodes for each move.")
    int nodes = 20_000;

    @Option(names = "--defender", paramLabel = "PROGRAM", description = "The UCI engine that has the lone king.")
    String engine = "/usr/games/stockfish";

    @Option(names = "--evaluator", paramLabel = "NAME", description = "neural or classical.")
    String evaluator = "neural";

    @Option(names = "--armies", paramLabel = "LIST", description = "The men that must mate.")
    String armies = "KQ,KR,KBB,KBN";

    @Override
    public Integer call() {
        if (!armies.matches("K[QRBN]{1,3}(,K[QRBN]{1,3})*") || armies.matches("(.*,)?K[BN](,.*)?")) {
            throw new IllegalArgumentException("armies are ones that can mate, as in KR,KBN, not '" + armies + "'");
        }
        int failures = 0;
        try (Searcher attacker = Searcher.builder().hashMegabytes(4).build();
                Searcher defender =
                        ExternalEngine.uci(engine).withOption("Hash", "4").start()) {
            attacker.setOption("Evaluator", evaluator);
            for (String army : armies.split(",", -1)) {
                failures += failures(army, attacker, defender);
            }
        }
        return failures == 0 ? 0 : 1;
    }

    private int failures(String army, Searcher attacker, Searcher defender) {
        Random random = new Random(army.hashCode());
        int mates = 0;
        int longest = 0;
        for (int i = 0; i < positions; i++) {
            Game game = play(start(army, random), attacker, defender);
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

    private Game play(Position start, Searcher attacker, Searcher defender) {
        attacker.reset();
        defender.reset();
        Game game = Game.from(start);
        while (game.outcome().isEmpty() && game.claimableDraw().isEmpty()) {
            Searcher mover = game.position().sideToMove() == Color.WHITE ? attacker : defender;
            game = game.play(
                    mover.search(game, SearchLimits.nodes(nodes)).bestMove().orElseThrow());
        }
        return game;
    }

    /** Leaves out what may be no win: bishops of one colour, and a piece that the lone king already attacks. */
    public static Position start(String army, Random random) {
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
