package io.github.plyglass.impl.tactics;

import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PlacedPiece;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.impl.chess.PlayedLine;
import java.util.List;
import java.util.Optional;

/** The API's tactic. */
record FoundTactic(
        @Override Motif motif,
        @Override int ply,
        @Override Move move,
        String san,
        @Override PlacedPiece actor,
        @Override List<PlacedPiece> targets,
        @Override String phrase)
        implements Tactic {
    static Optional<Tactic> of(
            PlayedLine line, Motif motif, int ply, PlacedPiece actor, List<PlacedPiece> targets, String phrase) {
        return Optional.of(
                new FoundTactic(motif, ply, line.move(ply), line.san(ply), actor, List.copyOf(targets), phrase));
    }

    @Override
    public String toString() {
        return san + " " + phrase;
    }
}
