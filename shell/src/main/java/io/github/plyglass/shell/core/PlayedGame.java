package io.github.plyglass.shell.core;

import io.github.plyglass.chess.Color;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.play.HostedGame;

/** A game against the engine, as far as it has got, with the options of {@code play} that would resume it. */
public record PlayedGame(HostedGame.State state, Color user, String engine, String options) {
    static final String USER = "Player";
    static final String OPTIONS_TAG = "PlayOptions";

    /** Returns the game with its clocks and tags. A resumed game that names other players keeps their names. */
    public PgnGame toPgn() {
        PgnGame pgn = state.toPgn().setTag(OPTIONS_TAG, options);
        String name = pgn.tag(user.displayName()).orElse(USER);
        if (name.equals("?") && pgn.tag("Event").orElse("?").equals("?")) {
            pgn.setTag("Event", "Casual game").setTag("Round", "-");
        }
        if (name.equals("?") || name.equals(USER)) {
            pgn.setTag(user.displayName(), USER).setTag(user.opposite().displayName(), engine);
        }
        return pgn;
    }
}
