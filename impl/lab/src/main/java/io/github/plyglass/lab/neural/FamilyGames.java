package io.github.plyglass.lab.neural;

import io.github.plyglass.chess.BoardView;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.StackBoard;
import io.github.plyglass.lab.neural.Scout.Choice;
import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;

/** Plays one thread's games for the GPU trainer, and writes each turn as a family. */
final class FamilyGames {
    /** A family also has its parent, and one move of any kind, since a search meets bad moves too. */
    private static final int GOOD_MOVES = FamilyWriter.MEMBERS - 2;

    /** The first plies are chosen loosely and not written, so that games from one start part. */
    private static final int MOST_OPENING_PLIES = 4;

    private static final int OPENING_JITTER = 110;
    private static final int JITTER = 60;

    /** The scout's random bonus is divided by this when a move is chosen to be played. */
    private static final int PLAYING_JITTER_DIVISOR = 5;

    private static final int DECIDED_SCORE = 300;
    private static final int DECIDED_PLIES = 3;
    private static final int LEVEL_SCORE = 8;
    private static final int LEVEL_PLIES = 10;
    private static final int SHUFFLING_PLIES = 20;
    private static final int MOST_PLIES = 120;

    /** One game in this many goes on to a far larger lead, with the careless moves that beginners make. */
    private static final int PLAYED_OUT_EVERY = 9;

    private static final int PLAYED_OUT_SCORE = 2500;
    private static final int CARELESS_EVERY = 12;

    /** A move whose score turns out this much worse is taken back, so that games last as a deeper search's would. */
    private static final int TAKEBACK_MARGIN = 80;

    private static final int TAKEBACK_LIMIT = 50;

    /** The good moves of one position. Their scores are corrected when a move is taken back. */
    private static final class Candidates {
        final List<Choice> choices;
        final int[] scores;
        int played;

        Candidates(List<Choice> choices) {
            this.choices = choices;
            this.scores = new int[choices.size()];
            for (int i = 0; i < scores.length; i++) {
                scores[i] = choices.get(i).score() + choices.get(i).bonus() / PLAYING_JITTER_DIVISOR;
            }
        }

        int best() {
            int best = 0;
            for (int i = 1; i < scores.length; i++) {
                best = scores[i] > scores[best] ? i : best;
            }
            return best;
        }

        int move(int index) {
            return choices.get(index).move();
        }
    }

    private final FamilyWriter writer;
    private final SplittableRandom random;
    private final Scout scout = Scout.hasty();
    private final StackBoard board = new StackBoard(Game.start(), MOST_PLIES + 2 * Scout.MOST_PLIES);
    private final int[] legalMoves = new int[BoardView.MAX_MOVES];
    private final Candidates[] byPly = new Candidates[MOST_PLIES];

    FamilyGames(FamilyWriter writer, SplittableRandom random) {
        this.writer = writer;
        this.random = random;
    }

    /** Plays until the game has little more to teach, and returns the number of its families. */
    int play(Position start) throws IOException {
        board.setUp(Game.from(start));
        int openingPlies = 1 + random.nextInt(MOST_OPENING_PLIES);
        boolean isPlayedOut = random.nextInt(PLAYED_OUT_EVERY) == 0;
        int decidedScore = isPlayedOut ? PLAYED_OUT_SCORE : DECIDED_SCORE;
        int takebacks = isPlayedOut ? 0 : random.nextInt(TAKEBACK_LIMIT);
        int decided = 0;
        int level = 0;
        int families = 0;
        while (board.ply() < MOST_PLIES && decided < DECIDED_PLIES && level < LEVEL_PLIES && !isDrawn()) {
            int ply = board.ply();
            boolean isOpening = ply < openingPlies;
            int legal = board.legalMoves(legalMoves);
            Candidates here =
                    new Candidates(scout.best(board, GOOD_MOVES, isOpening ? OPENING_JITTER : JITTER, random));
            byPly[ply] = here;
            if (legal > 0 && !isOpening) {
                writeFamily(here, legalMoves[random.nextInt(legal)]);
                families++;
            }
            int score = legal > 0 ? here.scores[here.best()] : board.top().inCheck() ? -Teacher.MATE : 0;
            if (takebacks > 0 && ply >= openingPlies + 2 && takesBack(score)) {
                takebacks--;
            } else if (legal > 0) {
                here.played = isOpening ? 0 : here.best();
                decided = Math.abs(score) >= decidedScore ? decided + 1 : 0;
                level = Math.abs(score) <= LEVEL_SCORE ? level + 1 : 0;
                boolean isCareless = isPlayedOut && random.nextInt(CARELESS_EVERY) == 0;
                board.make(isCareless ? legalMoves[random.nextInt(legal)] : here.move(here.played));
            } else {
                break;
            }
        }
        return families;
    }

    private boolean isDrawn() {
        return board.halfmoveClock() >= SHUFFLING_PLIES || board.isRepetition() || board.isInsufficientMaterial();
    }

    /** If the score is worse than one side expected, lets that side choose again. Tells whether it chose another move. */
    private boolean takesBack(int score) {
        Candidates last = byPly[board.ply() - 1];
        int gain = score + last.scores[last.played];
        if (Math.abs(gain) < TAKEBACK_MARGIN) {
            return false;
        }
        int plies = gain > 0 ? 1 : 2;
        Candidates earlier = byPly[board.ply() - plies];
        earlier.scores[earlier.played] = gain > 0 ? -score : score;
        if (earlier.best() == earlier.played) {
            return false;
        }
        earlier.played = earlier.best();
        unmakeTo(board.ply() - plies);
        board.make(earlier.move(earlier.played));
        return true;
    }

    private void writeFamily(Candidates here, int anyMove) throws IOException {
        writer.put(0, board.top(), board.top().capturedBy(here.move(here.best())) == Pieces.NONE);
        boolean isWritten = false;
        int member = 1;
        for (Choice choice : here.choices) {
            board.make(choice.move());
            putAfterCaptures(member++, choice.reply());
            isWritten |= choice.move() == anyMove;
        }
        if (!isWritten) {
            board.make(anyMove);
            putAfterCaptures(FamilyWriter.MEMBERS - 1, scout.reply(board));
        }
        writer.endFamily();
    }

    /** Plays out the captures after the move just made, writes the position, and takes back all of those moves. */
    private void putAfterCaptures(int member, int firstReply) {
        int parentPly = board.ply() - 1;
        int reply = firstReply;
        while (reply != Scout.NO_MOVE && board.ply() - parentPly < Scout.MOST_PLIES) {
            board.make(reply);
            reply = scout.reply(board);
        }
        writer.put(member, board.top(), reply == Scout.NO_MOVE);
        unmakeTo(parentPly);
    }

    private void unmakeTo(int ply) {
        while (board.ply() > ply) {
            board.unmake();
        }
    }
}
