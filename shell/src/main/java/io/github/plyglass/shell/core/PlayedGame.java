package io.github.plyglass.shell.core;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.chess.Termination;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.time.TimeControl;
import java.time.LocalDate;
import java.util.Optional;

/** A game against the engine, as far as it has got. */
public record PlayedGame(
        Game game, Color user, String engine, TimeControl control, LocalDate date, Optional<Outcome> outcome) {
    private static final String USER = "Player";

    /** Says in a game's tags who played, when, and with what result. */
    public void setTags(PgnGame pgn) {
        pgn.setTag("Event", "Casual game")
                .setTag("Date", date.toString().replace('-', '.'))
                .setTag("Round", "-")
                .setTag("White", user == Color.WHITE ? USER : engine)
                .setTag("Black", user == Color.BLACK ? USER : engine)
                .setTag("TimeControl", control.toPgn())
                .setResult(outcome.map(Outcome::result).orElse("*"));
        // The PGN standard counts a resignation as a normal ending.
        outcome.map(ending -> ending.termination().equals(Termination.TIME_FORFEIT) ? "time forfeit" : "normal")
                .ifPresentOrElse(how -> pgn.setTag("Termination", how), () -> pgn.removeTag("Termination"));
    }
}
