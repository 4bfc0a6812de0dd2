package io.github.plyglass.shell.grading;

import static io.github.plyglass.shell.grading.Visit.hasNullWindow;
import static io.github.plyglass.shell.grading.Visit.isMate;
import static io.github.plyglass.shell.grading.Visit.isPass;
import static io.github.plyglass.shell.grading.Visit.scoreOf;
import static io.github.plyglass.shell.grading.Visit.shown;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.tree.TreeNode;
import java.util.Optional;
import java.util.stream.Stream;

/** Lesson 10: a shallow search stands in for a deep one only where that is safe, and its answer is acted on. */
public final class ReductionRule implements Rule {
    @Override
    public void beforeMove(Visit visit, TreeNode next) {
        actsOnLast(visit, Optional.of(next));
        if (isPass(next)) {
            mayPass(visit, next);
        } else if (isReduced(visit, next)) {
            mayReduce(visit, next);
        }
    }

    @Override
    public void beforeReturn(Visit visit) {
        actsOnLast(visit, Optional.empty());
    }

    private static boolean isReduced(Visit visit, TreeNode child) {
        return visit.node.depth() > 0 && child.depth() < visit.node.depth() - 1;
    }

    private static void mayPass(Visit visit, TreeNode pass) {
        Position position = visit.node.position();
        boolean hasPieces = Stream.of(Square.values())
                .flatMap(square -> position.pieceAt(square).stream())
                .anyMatch(piece -> piece.color() == position.sideToMove()
                        && piece.type() != PieceType.KING
                        && piece.type() != PieceType.PAWN);
        if (!hasNullWindow(visit.node)) {
            visit.fail(
                    "pass-window",
                    visit.side() + " passes, although the exact score matters here. Pass only if beta == alpha + 1.");
        } else if (!hasPieces) {
            visit.fail(
                    "zugzwang",
                    visit.side()
                            + " passes with only king and pawns. Having to move may be the whole problem then, so pass only if hasPieces().");
        } else if (!isReduced(visit, pass)) {
            visit.fail(
                    "pass-depth", "the pass is searched as deeply as a move, so it saves little. Give it depth - 2.");
        }
    }

    private static void mayReduce(Visit visit, TreeNode next) {
        Position position = visit.node.position();
        String reduced = next.label() + " is searched less deeply";
        if (!visit.hasTriedAMove()) {
            visit.fail(
                    "reduced-early",
                    reduced
                            + ", but it is the first move, and the likeliest to be best. Reduce only after a few have been tried.");
        } else if (position.isCheck()) {
            visit.fail("reduced-in-check", reduced + ", but it answers a check. Do not reduce if board.isCheck().");
        } else if (position.isCapture(next.move().orElse(Move.NULL))) {
            visit.fail(
                    "reduced-capture",
                    reduced + ", but it is a capture. Reduce only if board.capturedPiece(move) is empty.");
        } else if (!hasNullWindow(next)) {
            visit.fail(
                    "reduced-window",
                    reduced
                            + ", with the whole window. It only has to be proved no better than alpha, so use alpha to alpha + 1.");
        }
    }

    private static void actsOnLast(Visit visit, Optional<TreeNode> next) {
        TreeNode last = visit.last().orElse(null);
        if (last == null || isMate(scoreOf(last))) {
            return;
        }
        int score = scoreOf(last);
        if (isPass(last)) {
            String passed = "the pass scored " + shown(score) + ", and beta is " + shown(visit.beta) + ". ";
            if (score >= visit.beta && next.isPresent()) {
                visit.fail(
                        "pass-ignored",
                        passed + "The search went on with " + next.get().label()
                                + ". Return beta if the pass is at least beta: equal is enough.");
            } else if (score < visit.beta && next.isEmpty()) {
                visit.fail(
                        "pass-failed",
                        passed
                                + "The search returned without a move. A pass that fails proves nothing, so search the moves.");
            }
        } else if (isReduced(visit, last)) {
            boolean isRepeated = next.filter(visit::repeatsLast).isPresent();
            boolean beatsAlpha = last.score().orElseThrow().value().value() < last.beta();
            String scored = last.label() + " scored " + shown(score) + " in a reduced search, and alpha is "
                    + shown(-last.beta()) + ". ";
            if (beatsAlpha && !isRepeated) {
                visit.fail(
                        "not-searched-again",
                        scored
                                + "A shallow search cannot show that a move is good, so search it again with the full depth.");
            } else if (!beatsAlpha && isRepeated) {
                visit.fail(
                        "needless-search",
                        scored + "It was searched again all the same. Return the score unless it is above alpha.");
            }
        }
    }
}
