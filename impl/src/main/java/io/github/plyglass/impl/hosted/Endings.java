package io.github.plyglass.impl.hosted;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.chess.Termination;
import java.util.List;
import java.util.Optional;

/** How games end, and what PGN calls those endings. */
public final class Endings {
    private static final String INFRACTION = "rules infraction";
    private static final List<Termination> NAMED_IN_PGN =
            List.of(Termination.TIME_FORFEIT, Termination.ADJUDICATION, Termination.ABANDONED);

    private Endings() {}

    /** Returns the ending that the moves have brought about. A game that can hold no more moves is a draw. */
    public static Optional<Outcome> onTheBoard(Game game, boolean automaticClaims) {
        return game.outcome()
                .or(() -> automaticClaims ? game.claimableDraw() : Optional.empty())
                .or(() -> game.plies() < Game.MAX_PLIES
                        ? Optional.empty()
                        : Optional.of(Outcome.draw(Termination.ADJUDICATION)));
    }

    static Outcome flagFall(Game game, Color side) {
        return forfeit(game, side, Termination.TIME_FORFEIT);
    }

    /**
     * Returns the outcome when a side gives the game up or breaks a rule. It loses, unless the other side can never mate
     * (FIDE 5.1.2, 6.9 and 7.5.5).
     */
    public static Outcome forfeit(Game game, Color side, Termination how) {
        return game.position().canNeverMate(side.opposite()) ? Outcome.draw(how) : Outcome.win(side.opposite(), how);
    }

    /** Returns the outcome with a result such as {@code 1-0}, and throws {@link IllegalArgumentException} for other text. */
    public static Outcome withResult(String result, Termination how) {
        return switch (result) {
            case "1-0" -> Outcome.win(Color.WHITE, how);
            case "0-1" -> Outcome.win(Color.BLACK, how);
            case "1/2-1/2" -> Outcome.draw(how);
            default -> throw new IllegalArgumentException(result + " is not a result");
        };
    }

    /** Returns the PGN standard's value for the {@code Termination} tag. */
    public static String toPgn(Termination how) {
        if (how.equals(Termination.ILLEGAL_MOVE)) {
            return INFRACTION;
        }
        return NAMED_IN_PGN.contains(how) ? how.name() : "normal";
    }

    /** Reads a {@code Termination} tag in lower case. Chess.com writes a sentence there, such as "… won on time". */
    static Optional<Termination> fromPgn(String value) {
        if (value.equals(INFRACTION)) {
            return Optional.of(Termination.ILLEGAL_MOVE);
        } else if (value.endsWith(" on time") || value.contains(" by timeout")) {
            return Optional.of(Termination.TIME_FORFEIT);
        }
        return NAMED_IN_PGN.stream().filter(how -> value.endsWith(how.name())).findFirst();
    }
}
