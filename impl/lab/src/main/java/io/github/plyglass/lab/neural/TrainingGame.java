package io.github.plyglass.lab.neural;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.chess.StackBoard;
import io.github.plyglass.lab.neural.LabelledGame.Line;
import io.github.plyglass.lab.neural.LabelledGame.Turn;
import io.github.plyglass.lab.neural.Scout.Choice;
import io.github.plyglass.lab.neural.Teacher.Question;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;

/** A game that the scout plays until it has little more to teach, and that a teacher then labels. */
final class TrainingGame {
    /** Neighbouring turns teach much the same, so only some are labelled. An odd number gives both sides their share. */
    private static final int LABELLED_EVERY = 3;

    private static final int MOVES_ASKED = 8;

    /** The moves that the teacher is asked about are good ones and fair ones, as a search meets both. */
    private static final int ASKING_JITTER = 60;

    /** Enough that games from one start part. */
    private static final int PLAYING_JITTER = 16;

    private static final int DECIDED_SCORE = 450;

    /** One game in this many goes on to a far larger lead, or the network would never see one. */
    private static final int PLAYED_OUT_EVERY = 10;

    private static final int PLAYED_OUT_SCORE = 1500;
    private static final int DECIDED_PLIES = 3;
    private static final int LEVEL_SCORE = 10;
    private static final int LEVEL_PLIES = 6;
    private static final int SHUFFLING_PLIES = 20;

    /** The questions of a whole game must fit into a pipe's buffer. */
    private static final int MOST_PLIES = 240;

    /** A game that is cut short counts as won with this lead. */
    private static final int WINNING_SCORE = 200;

    private final Position start;
    private final StackBoard board;
    private final SplittableRandom random;
    private final int decidedScore;
    private final int firstLabelled;
    private final List<Integer> moves = new ArrayList<>();
    private final List<Question> questions = new ArrayList<>();
    private int decided;
    private int level;
    private int scoreForWhite;

    private TrainingGame(Position start, SplittableRandom random) {
        this.start = start;
        this.board = new StackBoard(Game.from(start), 1);
        this.random = random;
        this.decidedScore = random.nextInt(PLAYED_OUT_EVERY) == 0 ? PLAYED_OUT_SCORE : DECIDED_SCORE;
        this.firstLabelled = random.nextInt(LABELLED_EVERY);
    }

    static LabelledGame play(Position start, Scout scout, Teacher teacher, SplittableRandom random) throws IOException {
        TrainingGame game = new TrainingGame(start, random);
        while (!game.isOver()) {
            game.playTurn(scout);
        }
        return game.labelled(teacher);
    }

    private boolean isOver() {
        return decided >= DECIDED_PLIES
                || level >= LEVEL_PLIES
                || moves.size() >= MOST_PLIES
                || board.halfmoveClock() >= SHUFFLING_PLIES
                || board.isRepetition()
                || board.isInsufficientMaterial()
                || board.countLegalMoves() == 0;
    }

    private void playTurn(Scout scout) {
        Choice choice = isLabelled(moves.size())
                ? ask(scout.best(board, MOVES_ASKED, ASKING_JITTER, random))
                : scout.best(board, 1, PLAYING_JITTER, random).get(0);
        scoreForWhite = board.sideToMove() == Color.WHITE ? choice.score() : -choice.score();
        decided = Math.abs(choice.score()) >= decidedScore ? decided + 1 : 0;
        level = Math.abs(choice.score()) <= LEVEL_SCORE ? level + 1 : 0;
        moves.add(choice.move());
        board.make(choice.move());
    }

    /** Notes a question for the teacher, and returns the best of its moves. */
    private Choice ask(List<Choice> choices) {
        questions.add(new Question(
                board.position(), choices.stream().map(Choice::move).toList()));
        return Collections.max(choices, Comparator.comparingInt(Choice::score));
    }

    private boolean isLabelled(int ply) {
        return ply % LABELLED_EVERY == firstLabelled;
    }

    private LabelledGame labelled(Teacher teacher) throws IOException {
        Iterator<List<Line>> answers = teacher.label(questions).iterator();
        List<Turn> turns = new ArrayList<>();
        for (int move : moves) {
            turns.add(new Turn(isLabelled(turns.size()) ? answers.next() : List.of(), move));
        }
        boolean isWon = Math.abs(scoreForWhite) >= WINNING_SCORE;
        return new LabelledGame(start, isWon ? 1 + Integer.signum(scoreForWhite) : 1, turns);
    }
}
