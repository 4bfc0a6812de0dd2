package io.github.plyglass.lab.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.eval.Score;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.impl.chances.WinningChances;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** People's games with the {@code %eval} of Lichess's analysis. They take turns: one is for fitting, the next for testing. */
final class EvaluatedGames {
    private EvaluatedGames() {}

    /** Reads up to so many games of one half of a file. */
    static List<PgnGame> read(Path file, boolean fitting, int most) throws IOException {
        List<PgnGame> games = new ArrayList<>();
        int seen = 0;
        try (PgnReader reader = PgnReader.open(file)) {
            for (PgnEntry entry : reader) {
                if (games.size() == most) {
                    break;
                } else if (entry.text().contains("%eval") && (seen++ % 2 == 0) == fitting) {
                    games.add(entry.game());
                }
            }
        }
        if (games.isEmpty()) {
            throw new IllegalArgumentException(file + " has too few games with %eval");
        }
        return games;
    }

    /** Returns a side's winning chances by Lichess's score at a node, which must have one. A mate counts as 1,000. */
    static double chances(PgnNode node, Color side) {
        Score forWhite = node.evaluation().orElseThrow();
        return WinningChances.PLAIN.of(side == Color.WHITE ? forWhite.value() : -forWhite.value(), 0);
    }
}
