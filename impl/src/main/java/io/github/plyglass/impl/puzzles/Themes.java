package io.github.plyglass.impl.puzzles;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.play.Phase;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The themes that follow from a solution, under Lichess's names. */
final class Themes {
    private static final List<String> LENGTHS = List.of("oneMove", "short", "long", "veryLong");

    /** Lichess counts all longer mates with this one. */
    private static final int LONGEST_MATE = 5;

    private Themes() {}

    static List<String> of(Game game, List<Move> solution, String... others) {
        int moves = (solution.size() + 1) / 2;
        Set<String> themes = new TreeSet<>(List.of(others));
        Tactic.find(game, solution).forEach(tactic -> themes.add(tactic.motif().name()));
        themes.add(Phase.of(game.position()).toString());
        themes.add(LENGTHS.get(Math.min(moves, LENGTHS.size()) - 1));
        if (game.playAll(solution).position().isCheckmate()) {
            themes.addAll(List.of("mate", "mateIn" + Math.min(moves, LONGEST_MATE)));
        }
        return List.copyOf(themes);
    }
}
