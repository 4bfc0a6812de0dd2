package io.github.plyglass.shell.grading;

import static io.github.plyglass.shell.grading.Visit.shown;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.eval.Score;
import io.github.plyglass.tree.TreeNode;
import java.util.Optional;
import java.util.stream.Stream;

/** Lesson 6: at the horizon a check is answered, and otherwise the side to move stands pat or captures. */
public final class QuiescenceRule implements Rule {
    private final Evaluator evaluator;

    /** The evaluator is the lessons', for a search that does not record its evaluations. */
    public QuiescenceRule(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    @Override
    public void beforeMove(Visit visit, TreeNode next) {
        Position position = visit.node.position();
        if (visit.node.depth() > 0 || position.isCheck()) {
            return;
        }
        visit.standPat = evaluation(visit);
        Move move = next.move().orElse(Move.NULL);
        if (visit.standPat >= visit.node.beta()) {
            visit.fail(
                    "stand-pat",
                    "the evaluation, " + shown(visit.standPat) + " for " + visit.side() + ", is at least beta, "
                            + shown(visit.node.beta()) + ". The search went on with " + next.label()
                            + ". Return the evaluation at once if it reaches beta: equal is enough.");
        } else if (!position.isCapture(move) && move.promotion().isEmpty()) {
            visit.fail(
                    "quiet-move",
                    "the depth had run out, and the search tried the quiet move " + next.label()
                            + ". Out of check, try only captures(), or the search will not end.");
        }
    }

    @Override
    public void beforeReturn(Visit visit) {
        if (visit.node.depth() > 0 || visit.isGameOver()) {
            return;
        }
        Position position = visit.node.position();
        if (position.isCheck()) {
            answersCheck(visit);
            return;
        }
        visit.standPat = evaluation(visit);
        Optional<Move> capture = untried(visit)
                .filter(position::isCapture)
                .filter(move -> move.promotion().isEmpty())
                .findFirst();
        if (visit.score() < Math.min(visit.standPat, visit.node.beta())) {
            visit.fail(
                    "stand-pat",
                    "the search scored " + shown(visit.score()) + " for " + visit.side()
                            + ", less than the evaluation, "
                            + shown(visit.standPat)
                            + ". Nobody has to capture, so start the best score from evaluate().");
        } else if (capture.isPresent() && visit.alpha() < visit.beta) {
            visit.fail(
                    "no-captures",
                    "the search returned without trying " + position.san(capture.get())
                            + ", although nothing had reached beta, " + shown(visit.beta)
                            + ". Unless the evaluation reaches beta, try to improve on it with each of captures().");
        }
    }

    private static void answersCheck(Visit visit) {
        boolean isIncomplete =
                visit.best < visit.beta && untried(visit).findAny().isPresent();
        if (isIncomplete || visit.score() > Math.max(visit.best, visit.node.alpha())) {
            visit.fail(
                    "check",
                    visit.side() + " is in check, and the search "
                            + (isIncomplete ? "did not try every answer" : "scored more than any answer gives")
                            + ". In check nobody can stand pat: search all moves(), with a best score of -INFINITY.");
        }
    }

    private static Stream<Move> untried(Visit visit) {
        return visit.node.position().legalMoves().stream()
                .filter(move -> visit.node.child(move).isEmpty());
    }

    private int evaluation(Visit visit) {
        return visit.node
                .staticEvaluation()
                .map(Score::value)
                .orElseGet(() -> evaluator.evaluate(MoveGenerator.standard().board(visit.node.position())));
    }
}
