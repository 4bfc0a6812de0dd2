package io.github.plyglass.impl.puzzles;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.impl.chess.MaterialChange;
import java.util.List;
import java.util.Map;

/** Gives the first move of a line away in steps: the idea, the piece, the move. */
final class Hints {
    private static final Map<Motif, String> IDEAS = Map.ofEntries(
            Map.entry(Motif.FORK, "Look for a fork."),
            Map.entry(Motif.PIN, "Look for a pin."),
            Map.entry(Motif.SKEWER, "Look for a skewer."),
            Map.entry(Motif.DISCOVERED_ATTACK, "Look for a discovered attack."),
            Map.entry(Motif.DOUBLE_CHECK, "Look for a double check."),
            Map.entry(Motif.HANGING_PIECE, "Look for a piece that is not defended."),
            Map.entry(Motif.TRAPPED_PIECE, "Look for a piece that is short of squares."),
            Map.entry(Motif.DEFLECTION, "Force a defender away."),
            Map.entry(Motif.ATTRACTION, "Lure a piece to a bad square."),
            Map.entry(Motif.SACRIFICE, "Look for a sacrifice."),
            Map.entry(Motif.BACK_RANK_MATE, "Look at the back rank."),
            Map.entry(Motif.SMOTHERED_MATE, "The king is walled in by its own pieces."),
            Map.entry(Motif.PROMOTION, "Think of promoting a pawn."));

    private Hints() {}

    static List<String> of(Game game, List<Move> line) {
        Position position = game.position();
        Move move = line.get(0);
        boolean mates = game.playAll(line).position().isCheckmate();
        String idea = Tactic.find(game, line).stream()
                .map(Tactic::motif)
                .filter(motif -> IDEAS.containsKey(motif) && !(mates && motif.equals(Motif.HANGING_PIECE)))
                .findFirst()
                .map(IDEAS::get)
                .orElse("");
        if (mates) {
            idea = ("There is a mate in " + (line.size() + 1) / 2 + ". " + idea).strip();
        } else if (idea.isEmpty()) {
            idea = position.givesCheck(move)
                    ? "Look at the checks."
                    : position.isCapture(move) ? "Look at the captures." : "The move is neither a check nor a capture.";
        }
        String piece =
                MaterialChange.name(position.pieceAt(move.from()).orElseThrow().type());
        return List.of(idea, "Move the " + piece + " on " + move.from() + ".", "Play " + position.san(move) + ".");
    }
}
