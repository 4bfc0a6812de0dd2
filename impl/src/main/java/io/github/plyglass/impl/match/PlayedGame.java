package io.github.plyglass.impl.match;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.chess.Termination;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.play.MatchGame;
import io.github.plyglass.play.MatchPlayer;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A finished game. */
record PlayedGame(
        MatchSettings settings,
        int number,
        Game game,
        List<PlayedPly> played,
        Outcome outcome,
        Optional<String> fault,
        LocalDate date,
        boolean isResumed)
        implements MatchGame {

    Game opening() {
        Game opening = game;
        for (int i = 0; i < played.size(); i++) {
            opening = opening.undo();
        }
        return opening;
    }

    @Override
    public MatchPlayer player(Color color) {
        return settings.player(number, color);
    }

    @Override
    public List<Ply> plies() {
        return List.copyOf(played);
    }

    List<PlayedPly> pliesOf(Color color) {
        List<PlayedPly> own = new ArrayList<>();
        for (int i = color == opening().position().sideToMove() ? 0 : 1; i < played.size(); i += 2) {
            own.add(played.get(i));
        }
        return own;
    }

    /** Tells whether a side brought about this ending. A fallen flag may leave a draw, with its owner to move. */
    boolean forfeited(Color color, Termination how) {
        Color culprit =
                outcome.winner().map(Color::opposite).orElse(game.position().sideToMove());
        return color == culprit && outcome.termination().equals(how);
    }

    int halfPoints(Color color) {
        return outcome.winner().map(winner -> winner == color ? 2 : 0).orElse(1);
    }

    @Override
    public PgnGame toPgn() {
        return GameRecord.of(this);
    }

    @Override
    public String timePlotSvg() {
        Color first = MatchSettings.colorOfFirst(number);
        return TimePlot.svg(
                "Time left in game " + number + ", " + outcome,
                TimeCurve.of(settings.first()).with(pliesOf(first)),
                TimeCurve.of(settings.second()).with(pliesOf(first.opposite())));
    }

    @Override
    public String toString() {
        return "Game " + number + ": " + player(Color.WHITE) + " - " + player(Color.BLACK) + " " + outcome;
    }
}
