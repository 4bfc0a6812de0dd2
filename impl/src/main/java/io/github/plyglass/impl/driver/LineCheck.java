package io.github.plyglass.impl.driver;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.IllegalMoveException;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.search.Variation;
import java.util.ArrayList;
import java.util.List;

/** Checks the lines that an algorithm reports, so that no result holds an illegal move or runs past the game's end. */
final class LineCheck {
    private LineCheck() {}

    static List<Variation> checked(Game game, List<Move> rootMoves, List<Variation> variations, int most) {
        if (variations.isEmpty()) {
            throw new IllegalArgumentException("an iteration needs at least one line");
        }
        List<Variation> checked = new ArrayList<>();
        for (Variation variation : variations.subList(0, Math.min(most, variations.size()))) {
            List<Move> moves = variation.moves();
            if (!moves.isEmpty() && !game.position().isLegal(moves.get(0))) {
                throw new IllegalMoveException(
                        moves.get(0).toString(), game.position().fen());
            } else if (moves.isEmpty() || !rootMoves.contains(moves.get(0))) {
                throw new IllegalArgumentException("the line " + moves + " does not begin with a root move of "
                        + game.position().fen());
            }
            checked.add(Variation.of(variation.score(), moves.subList(0, playableLength(game, moves))));
        }
        return List.copyOf(checked);
    }

    private static int playableLength(Game start, List<Move> moves) {
        Game game = start;
        int length = 0;
        while (length < moves.size() && game.plies() < Game.MAX_PLIES && (length == 0 || !isOver(game))) {
            game = game.play(moves.get(length++));
        }
        return Math.max(1, length);
    }

    private static boolean isOver(Game game) {
        Position position = game.position();
        return position.halfmoveClock() >= 100
                || position.isInsufficientMaterial()
                || position.isCheckmate()
                || position.isStalemate()
                || game.occurrences() >= 3;
    }
}
