package io.github.plyglass.impl.hosted;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.time.TimeLeft;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game and both clocks at the start of a turn. Immutable. It links to the turn before, for takebacks and for PGN. */
final class Turn {
    private final Game game;
    private final TimeLeft white;
    private final TimeLeft black;
    private final @Nullable TimedMove lastMove;

    /** A move that was charged to a clock: the turn on which it was made, its time if known, and what its side had left. */
    record TimedMove(Turn before, Optional<Duration> elapsed, TimeLeft after) {}

    /** Creates the first turn on which a clock runs. */
    Turn(Game game, TimeLeft white, TimeLeft black) {
        this(game, white, black, null);
    }

    private Turn(Game game, TimeLeft white, TimeLeft black, @Nullable TimedMove lastMove) {
        this.game = game;
        this.white = white;
        this.black = black;
        this.lastMove = lastMove;
    }

    Game game() {
        return game;
    }

    Color mover() {
        return game.position().sideToMove();
    }

    TimeLeft timeLeft(Color side) {
        return side == Color.WHITE ? white : black;
    }

    Optional<TimedMove> lastMove() {
        return Optional.ofNullable(lastMove);
    }

    Turn withTimeLeft(Color side, TimeLeft left) {
        return side == Color.WHITE ? new Turn(game, left, black, lastMove) : new Turn(game, white, left, lastMove);
    }

    Turn play(Move move, Optional<Duration> elapsed, TimeLeft after) {
        return new Turn(game.play(move), white, black, new TimedMove(this, elapsed, after))
                .withTimeLeft(mover(), after);
    }

    Turn back(int plies) {
        Turn turn = this;
        for (int i = 0; i < plies; i++) {
            turn = turn.lastMove == null ? new Turn(turn.game.undo(), turn.white, turn.black) : turn.lastMove.before();
        }
        return turn;
    }
}
