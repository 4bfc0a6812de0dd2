package io.github.plyglass.impl.match;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Termination;
import io.github.plyglass.play.MatchSprt;
import io.github.plyglass.play.MatchStatistics;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Adds up games, which must come in the order of their numbers. */
final class ResultAccumulator {
    private final Map<Termination, Integer> terminations = new TreeMap<>(Comparator.comparing(Termination::name));
    private final Set<Long> openings = new HashSet<>();
    private final int[] pairs = new int[5];
    private int halfPointsInPair;
    private boolean pairIsRepeat;
    private MatchStanding standing;

    ResultAccumulator(MatchSettings settings, int plannedGames) {
        standing = new MatchStanding(
                SideTotals.of(settings.first()),
                SideTotals.of(settings.second()),
                0,
                plannedGames,
                0,
                Map.of(),
                MatchStatistics.ofPairs(0, 0, 0, 0, 0),
                settings.sprt(),
                false);
    }

    MatchStanding standing() {
        return standing;
    }

    void add(PlayedGame game) {
        Color first = MatchSettings.colorOfFirst(game.number());
        boolean endsPair = game.number() % 2 == 0;
        if (endsPair) {
            pairs[halfPointsInPair + game.halfPoints(first)]++;
        } else {
            halfPointsInPair = game.halfPoints(first);
            pairIsRepeat = !openings.add(game.opening().position().repetitionKey());
        }
        terminations.merge(game.outcome().termination(), 1, Integer::sum);
        MatchStatistics statistics = MatchStatistics.ofPairs(pairs[0], pairs[1], pairs[2], pairs[3], pairs[4]);
        boolean decided = endsPair
                && standing.sprt()
                        .filter(test -> test.verdict(statistics) != MatchSprt.Verdict.UNDECIDED)
                        .isPresent();
        standing = new MatchStanding(
                standing.first().with(game, first),
                standing.second().with(game, first.opposite()),
                game.number(),
                standing.plannedGames(),
                standing.repeatedOpenings() + (pairIsRepeat ? 1 : 0),
                Collections.unmodifiableMap(new LinkedHashMap<>(terminations)),
                statistics,
                standing.sprt(),
                decided || game.number() == standing.plannedGames());
    }
}
