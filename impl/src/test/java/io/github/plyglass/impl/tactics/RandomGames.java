package io.github.plyglass.impl.tactics;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import java.util.List;
import java.util.Random;

/** Random games of Chess960 that favour captures, so that threats are often carried out. */
final class RandomGames {
    private RandomGames() {}

    static Game play(Random random) {
        Game game = Game.from(Position.chess960(random.nextInt(960)));
        while (game.plies() < 70 && game.outcome().isEmpty()) {
            Position position = game.position();
            List<Move> captures =
                    position.legalMoves().stream().filter(position::isCapture).toList();
            List<Move> moves = captures.isEmpty() || random.nextBoolean() ? position.legalMoves() : captures;
            game = game.play(moves.get(random.nextInt(moves.size())));
        }
        return game;
    }
}
