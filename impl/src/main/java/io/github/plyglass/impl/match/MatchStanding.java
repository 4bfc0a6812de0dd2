package io.github.plyglass.impl.match;

import io.github.plyglass.chess.Termination;
import io.github.plyglass.impl.chess.English;
import io.github.plyglass.play.MatchResult;
import io.github.plyglass.play.MatchSprt;
import io.github.plyglass.play.MatchStatistics;
import java.util.Map;
import java.util.Optional;

/** A match after some games. */
record MatchStanding(
        SideTotals first,
        SideTotals second,
        int games,
        int plannedGames,
        int repeatedOpenings,
        Map<Termination, Integer> terminations,
        MatchStatistics statistics,
        Optional<MatchSprt> sprt,
        boolean isFinished)
        implements MatchResult {

    @Override
    public int draws() {
        return games - first.wins() - first.losses();
    }

    @Override
    public String timePlotSvg() {
        String title = "Time left over " + English.count(games, "game") + ": mean and range";
        return TimePlot.svg(title, first.curve(), second.curve());
    }

    @Override
    public String toString() {
        return first.name() + " - " + second.name() + ": +" + first.wins() + " =" + draws() + " -" + first.losses()
                + ", " + statistics;
    }
}
