package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Answers a pupil's first question about a piece that seems to hang: why not take it? */
final class PoisonedCapture {
    private PoisonedCapture() {}

    /**
     * Returns the play after the capture of the man that a line's first move has moved, if that capture looks good, the line
     * does without it, and a search shows that it fails.
     */
    static Optional<BestPlay> of(BestPlay line, Trials trials) throws InterruptedException {
        Position position = line.position(1);
        Square square = line.move(0).to();
        Optional<Move> capture = position.legalMoves().stream()
                .filter(move -> move.to() == square && position.staticExchange(move) >= Math.max(1, line.taken(0)))
                .max(Comparator.comparingInt(position::staticExchange));
        if (capture.isEmpty() || line.isTakenAtOnce(0) || line.isMate()) {
            return Optional.empty();
        }
        return Optional.of(trials.tryMove(line.game(1), capture.get()))
                .filter(tried -> tried.reaches(1) && (tried.isMateBy(line.side()) || tried.settledGain() <= 0));
    }

    /** Returns words such as "runs into g6, which forks the queen and rook", which can follow the capture. */
    static String outcome(BestPlay tried) {
        BestPlay answer = tried.rest();
        if (tried.isMate()) {
            return "runs into " + answer.mateFromFirstMove();
        }
        return "runs into " + answer.san(0)
                + TacticWords.carriedOut(answer)
                        .map(tactic -> ", which " + tactic.phrase())
                        .orElse("");
    }

    /** Returns some moves, and then the capture and its answer. */
    static List<Move> line(List<Move> moves, BestPlay tried) {
        List<Move> line = new ArrayList<>(moves);
        line.addAll(tried.moves(tried.tellingPlies(2)));
        return line;
    }
}
