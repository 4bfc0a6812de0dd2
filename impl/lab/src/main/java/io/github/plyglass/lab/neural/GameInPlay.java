package io.github.plyglass.lab.neural;

import io.github.plyglass.chess.Board;
import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.Position;
import io.github.plyglass.lab.neural.LabelledGame.Line;
import io.github.plyglass.lab.neural.LabelledGame.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** A training game under way. It follows the teacher's lines, and ends once it has little more to teach. */
final class GameInPlay {
    /** Each line's score gets up to this much added at random, so that games from one start part. */
    private static final int JITTER = 12;

    private static final int DECIDED_SCORE = 450;

    /** One game in this many goes on to a far larger lead, or the network would never see one. */
    private static final int PLAYED_OUT_EVERY = 10;

    private static final int PLAYED_OUT_SCORE = 1500;
    private static final int DECIDED_PLIES = 3;
    private static final int LEVEL_SCORE = 6;
    private static final int LEVEL_PLIES = 6;
    private static final int SHUFFLING_PLIES = 20;
    private static final int MOST_PLIES = 240;

    /** A game that is cut short counts as won with this lead. */
    private static final int WINNING_SCORE = 200;

    private final Position start;
    private final Board board;
    private final SplittableRandom random;
    private final int decidedScore;
    private final List<Turn> turns = new ArrayList<>();
    private int decided;
    private int level;
    private int scoreForWhite;

    GameInPlay(Position start, SplittableRandom random) {
        this.start = start;
        this.board = MoveGenerator.standard().board(start);
        this.random = random;
        this.decidedScore = random.nextInt(PLAYED_OUT_EVERY) == 0 ? PLAYED_OUT_SCORE : DECIDED_SCORE;
    }

    Position position() {
        return board.position();
    }

    boolean isOver() {
        return decided >= DECIDED_PLIES
                || level >= LEVEL_PLIES
                || turns.size() >= MOST_PLIES
                || board.halfmoveClock() >= SHUFFLING_PLIES
                || board.isRepetition()
                || board.isInsufficientMaterial()
                || board.countLegalMoves() == 0;
    }

    void play(List<Line> lines) {
        int score = lines.get(0).score();
        scoreForWhite = board.sideToMove() == Color.WHITE ? score : -score;
        decided = Math.abs(score) >= decidedScore ? decided + 1 : 0;
        level = Math.abs(score) <= LEVEL_SCORE ? level + 1 : 0;
        int move = choose(lines);
        turns.add(new Turn(lines, move));
        board.make(move);
    }

    /** The teacher is not told the game so far, so repetitions are avoided here. */
    private int choose(List<Line> lines) {
        int chosen = 0;
        int best = Integer.MIN_VALUE;
        for (Line line : lines) {
            int move = line.moves().get(0);
            board.make(move);
            int worth = board.isRepetition() ? Math.min(line.score(), 0) - 4 * JITTER : line.score();
            board.unmake();
            worth += random.nextInt(JITTER);
            if (worth > best) {
                best = worth;
                chosen = move;
            }
        }
        return chosen;
    }

    LabelledGame finish() {
        boolean isWon = Math.abs(scoreForWhite) >= WINNING_SCORE;
        return new LabelledGame(start, isWon ? 1 + Integer.signum(scoreForWhite) : 1, turns);
    }
}
