package io.github.plyglass.impl.driver;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.SearchContext;
import io.github.plyglass.tree.NodeReason;
import java.util.List;
import java.util.function.ToIntFunction;

/** A user's alpha-beta, which tells the recorder no more than it must. */
class Negamax implements SearchAlgorithm {
    static final ToIntFunction<Position> MATERIAL = position -> position.material(position.sideToMove())
            - position.material(position.sideToMove().opposite());

    private final ToIntFunction<Position> evaluation;
    private Move best = Move.NULL;
    private boolean isStopped;

    Negamax(ToIntFunction<Position> evaluation) {
        this.evaluation = evaluation;
    }

    @Override
    public void search(SearchContext context) {
        int depth = context.limits().depth().orElseThrow();
        isStopped = false;
        context.recorder().enterRoot(depth, -Score.INFINITY, Score.INFINITY);
        int score = search(context, context.position(), depth, -Score.INFINITY, Score.INFINITY);
        if (!isStopped) {
            context.recorder().exit(score);
            context.report(depth, Score.of(score), List.of(best));
        }
    }

    private int search(SearchContext context, Position position, int depth, int alpha, int beta) {
        if (depth == 0) {
            return evaluation.applyAsInt(position);
        }
        int bestScore = -Score.MATE;
        Move bestMove = Move.NULL;
        for (Move move : position.legalMoves()) {
            isStopped = !context.countNode();
            if (isStopped) {
                return 0;
            }
            int floor = Math.max(alpha, bestMove.isNull() ? alpha : bestScore);
            context.recorder().enter(move, depth - 1, -beta, -floor);
            int score = -search(context, position.play(move), depth - 1, -beta, -floor);
            if (isStopped) {
                context.recorder().end(NodeReason.ABORTED);
            }
            context.recorder().exit(-score);
            if (score > bestScore) {
                bestScore = score;
                bestMove = move;
            }
            if (bestScore >= beta) {
                break;
            }
        }
        best = bestMove;
        return bestScore;
    }
}
