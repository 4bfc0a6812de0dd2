package io.github.plyglass.impl.hosted;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.play.HostedGame;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.TimeLeft;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;

/**
 * A hosted game at one moment.
 *
 * @param used the time that the side to move has used of this turn
 * @param isRunning whether that time is growing
 * @param notes PGN with the tags, and with the annotations of the game that was resumed
 */
record GameState(
        Turn turn,
        Duration used,
        Optional<Outcome> outcome,
        Optional<Color> drawOffer,
        boolean isPaused,
        boolean isRunning,
        String notes)
        implements HostedGame.State {

    @Override
    public Game game() {
        return turn.game();
    }

    @Override
    public TimeLeft timeLeft(Color side) {
        TimeLeft left = turn.timeLeft(Objects.requireNonNull(side, "side"));
        return side == turn.mover() && !left.isUnlimited() && !left.flagFell() ? during(left, used) : left;
    }

    /** Returns a clock part of the way through a move, as its display would show it. */
    private static TimeLeft during(TimeLeft left, Duration used) {
        if (used.compareTo(left.available()) >= 0) {
            return left.charge(left.available());
        } else if (left.isMainTime() && used.compareTo(left.remaining()) >= 0) {
            return left.withRemaining(
                    left.available().minus(used), left.nextStage().moves().orElseThrow());
        }
        Duration charged = used.minus(left.delay());
        return charged.isNegative() ? left : left.withRemaining(left.remaining().minus(charged));
    }

    @Override
    public Optional<Duration> untilFlagFall() {
        TimeLeft left = turn.timeLeft(turn.mover());
        return isRunning && !left.isUnlimited() ? Optional.of(left.available().minus(used)) : Optional.empty();
    }

    @Override
    public SearchLimits limits(SearchLimits limits) {
        TimeLeft own = turn.timeLeft(turn.mover());
        TimeLeft other = turn.timeLeft(turn.mover().opposite());
        if (own.isUnlimited()) {
            return Objects.requireNonNull(limits, "limits");
        } else if (!used.isZero() && limits.clock().equals(Clock.wall())) {
            // Unlike the display, this counts the part of a delay that has gone.
            own = own.withRemaining(own.remaining().minus(used));
        }
        return other.isUnlimited()
                ? limits.withTimeLeft(own)
                : limits.withTimeLeft(own).withOpponentTimeLeft(other);
    }

    @Override
    public PgnGame toPgn() {
        return SavedGameWriter.write(this, notes);
    }

    @Override
    public PgnGame toPgn(PgnGame ownNotes) {
        if (!ownNotes.root().position().equals(game().initialPosition())) {
            throw new IllegalArgumentException("the notes are of a game that starts from another position");
        }
        return SavedGameWriter.write(this, ownNotes.toString());
    }

    /** Returns a text such as {@code Black to move; White 4:53, Black 5:00}. */
    @Override
    public String toString() {
        String status = outcome.map(Outcome::toString).orElse(turn.mover().displayName() + " to move");
        return status + "; White " + timeLeft(Color.WHITE) + ", Black " + timeLeft(Color.BLACK);
    }
}
