package io.github.plyglass.impl.match;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.play.HostedGame;
import io.github.plyglass.play.MatchAdjudication;
import io.github.plyglass.play.MatchPlayer;
import io.github.plyglass.play.MatchSprt;
import java.util.Optional;

/** All that decides which games a match has and how they go. A match resumes only with the same settings. */
record MatchSettings(
        MatchPlayer first,
        MatchPlayer second,
        Openings openings,
        MatchAdjudication adjudication,
        Optional<MatchSprt> sprt) {

    static Color colorOfFirst(int gameNumber) {
        return gameNumber % 2 == 1 ? Color.WHITE : Color.BLACK;
    }

    MatchPlayer player(int gameNumber, Color color) {
        return color == colorOfFirst(gameNumber) ? first : second;
    }

    /** Returns a game after its opening. Its clocks stand, since the referee times each move on its player's own clock. */
    HostedGame host(int number) {
        return HostedGame.builder(opening(number))
                .control(Color.WHITE, player(number, Color.WHITE).control())
                .control(Color.BLACK, player(number, Color.BLACK).control())
                .paused(true)
                .automaticClaims(true)
                .build();
    }

    Game opening(int gameNumber) {
        return openings.forPair((gameNumber - 1) / 2);
    }
}
