package io.github.plyglass.shell.core;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.util.Arrays;

/** Decides whether the engine takes a draw. A searcher of its own judges, so that an offer changes no later move. */
final class DrawPolicy {
    private static final SearchLimits LOOK = SearchLimits.nodes(20_000);
    private static final int CLEARLY_WORSE = -150;
    private static final int LEVEL = 30;
    private static final int LATE_MOVE = 30;
    private static final int ENDGAME_MEN = 10;

    private DrawPolicy() {}

    static boolean accepts(Game game, Color engine) {
        Position position = game.position();
        if (position.canNeverMate(engine)) {
            return true;
        }
        boolean late = position.fullmoveNumber() >= LATE_MOVE || men(position) <= ENDGAME_MEN;
        try (Searcher judge = Searcher.builder().hashMegabytes(1).build()) {
            return judge.search(game, LOOK).scoreFor(engine).value() <= (late ? LEVEL : CLEARLY_WORSE);
        }
    }

    private static long men(Position position) {
        return Arrays.stream(Square.values())
                .filter(square -> position.pieceAt(square).isPresent())
                .count();
    }
}
