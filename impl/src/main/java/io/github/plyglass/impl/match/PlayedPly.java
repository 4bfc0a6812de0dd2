package io.github.plyglass.impl.match;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.eval.Score;
import io.github.plyglass.play.HostedGame;
import io.github.plyglass.play.MatchGame;
import io.github.plyglass.time.TimeLeft;
import java.time.Duration;
import java.util.Optional;

/** A move with its search, and with its player's time before and after. */
record PlayedPly(Move move, Score score, int depth, long nodes, Duration elapsed, TimeLeft before, TimeLeft after)
        implements MatchGame.Ply {
    /** Plays a move in a game, and throws {@link IllegalArgumentException} if that game cannot have had it. */
    static PlayedPly play(HostedGame game, Move move, Score score, int depth, long nodes, Duration elapsed) {
        HostedGame.State state = game.state();
        Color mover = state.game().position().sideToMove();
        TimeLeft before = state.timeLeft(mover);
        if (state.outcome().isPresent() || before.charge(elapsed).flagFell()) {
            throw new IllegalArgumentException(move + " comes after the end of the game");
        }
        TimeLeft after = game.play(mover, move, elapsed).timeLeft(mover);
        return new PlayedPly(move, score, depth, nodes, elapsed, before, after);
    }

    @Override
    public Optional<Duration> timeLeft() {
        return after.isUnlimited() ? Optional.empty() : Optional.of(after.remaining());
    }
}
