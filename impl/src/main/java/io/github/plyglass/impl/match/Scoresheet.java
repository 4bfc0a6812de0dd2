package io.github.plyglass.impl.match;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.eval.Score;
import io.github.plyglass.play.MatchPlayer;
import io.github.plyglass.time.TimeLeft;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A game in progress, with both clocks. The referee fills one in, and so does the reader of a state file. */
final class Scoresheet {
    private final MatchSettings settings;
    private final int number;
    private final Game opening;
    private final List<PlayedPly> plies = new ArrayList<>();
    private final TimeLeft[] clocks = new TimeLeft[2];
    private Game game;

    Scoresheet(MatchSettings settings, int number) {
        this.settings = settings;
        this.number = number;
        opening = settings.opening(number);
        game = opening;
        for (Color color : Color.values()) {
            clocks[color.ordinal()] = player(color).control().start();
        }
    }

    Game game() {
        return game;
    }

    List<PlayedPly> plies() {
        return plies;
    }

    MatchPlayer player(Color color) {
        return settings.player(number, color);
    }

    TimeLeft timeLeft(Color color) {
        return clocks[color.ordinal()];
    }

    void add(Move move, Score score, int depth, long nodes, Duration elapsed) {
        int mover = game.position().sideToMove().ordinal();
        TimeLeft before = clocks[mover];
        game = game.play(move);
        clocks[mover] = before.charge(elapsed);
        plies.add(new PlayedPly(move, score, depth, nodes, elapsed, before, clocks[mover]));
    }

    PlayedGame finish(Outcome outcome, Optional<String> fault, LocalDate date, boolean isResumed) {
        return new PlayedGame(settings, number, opening, game, List.copyOf(plies), outcome, fault, date, isResumed);
    }
}
