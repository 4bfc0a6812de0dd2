package io.github.plyglass.lab.rating;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;

/** The move that a person of a rating played, and the game before it. */
record Decision(Game game, Move move, int rating) {
    private static final int OPENING_PLIES = 10;

    boolean isPastOpening() {
        return game.plies() >= OPENING_PLIES;
    }
}
