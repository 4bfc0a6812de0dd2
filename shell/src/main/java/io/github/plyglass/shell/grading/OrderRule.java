package io.github.plyglass.shell.grading;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.TreeNode;

/** Lesson 5: a capture that makes a cutoff does not wait behind a move that the lesson ranks lower. */
public final class OrderRule implements Rule {
    @Override
    public void beforeMove(Visit visit, TreeNode next) {
        TreeNode best = visit.node.bestChild().orElse(next);
        if (!visit.node.reason().equals(NodeReason.BETA_CUTOFF)
                || best.move().isEmpty()
                || next.move().isEmpty()) {
            return;
        }
        Position position = visit.node.position();
        Move late = best.move().get();
        Move early = next.move().get();
        if (early.promotion().isPresent()) {
            return; // a promotion gains material too, so it may come first
        }
        int gain = victim(position, late) - victim(position, early);
        int saving = value(position, early) - value(position, late);
        String wasted = "the search tried " + next.label() + " before " + best.label() + ", which made the cutoff. ";
        if (gain > 0 && !position.isCapture(early)) {
            visit.fail(
                    "captures-first",
                    wasted + "Give every capture a higher priority than any quiet move, and sort the highest first.");
        } else if (gain > 0) {
            visit.fail(
                    "victim-order",
                    wasted
                            + "Take the most valuable victim first, whatever takes it: weigh the victim ten times as much as the attacker.");
        } else if (gain == 0 && saving > 0 && position.isCapture(late) && value(position, late) > 0) {
            // The king has no value, and versions rank its captures either way.
            visit.fail(
                    "attacker-order",
                    wasted + "Of two equal victims, take with the least valuable attacker first: subtract its value.");
        }
    }

    private static int victim(Position position, Move move) {
        if (!position.isCapture(move)) {
            return 0;
        }
        return position.pieceAt(move.to())
                .map(Piece::type)
                .orElse(PieceType.PAWN)
                .value();
    }

    private static int value(Position position, Move move) {
        return position.pieceAt(move.from()).map(piece -> piece.type().value()).orElse(0);
    }
}
