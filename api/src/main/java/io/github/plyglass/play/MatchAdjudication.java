package io.github.plyglass.play;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.chess.Termination;
import io.github.plyglass.eval.Score;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** When the referee of a {@link Match} ends a game early. Both players must agree by their scores. Immutable. */
public final class MatchAdjudication {
    private static final MatchAdjudication NONE = new MatchAdjudication(Streak.OFF, Streak.OFF, 0, 0);

    private final Streak win;
    private final Streak draw;
    private final int drawFromMove;
    private final int maxMoves;

    private record Streak(int centipawns, int moves) {
        static final Streak OFF = new Streak(0, 0);
    }

    private MatchAdjudication(Streak win, Streak draw, int drawFromMove, int maxMoves) {
        this.win = win;
        this.draw = draw;
        this.drawFromMove = drawFromMove;
        this.maxMoves = maxMoves;
    }

    /** Returns the adjudication that leaves every game to the rules. */
    public static MatchAdjudication none() {
        return NONE;
    }

    /** Returns a win at 600 centipawns for 4 moves, and from move 40 a draw within 10 centipawns for 8 moves. */
    public static MatchAdjudication standard() {
        return NONE.withWin(600, 4).withDraw(10, 8, 40);
    }

    /**
     * Awards the game to a side that both players have seen ahead by at least this much, for so many moves each in a row.
     *
     * @throws IllegalArgumentException unless both numbers are positive
     */
    public MatchAdjudication withWin(int centipawns, int moves) {
        Streak streak = new Streak(atLeast(1, centipawns, "the score of a win"), atLeast(1, moves, "the moves"));
        return new MatchAdjudication(streak, draw, drawFromMove, maxMoves);
    }

    /**
     * Draws a game that both players have seen within this much of level, for so many moves each in a row, once it has
     * reached a move number.
     *
     * @throws IllegalArgumentException if a number is negative, or the moves are zero
     */
    public MatchAdjudication withDraw(int centipawns, int moves, int fromMove) {
        Streak streak = new Streak(atLeast(0, centipawns, "the score of a draw"), atLeast(1, moves, "the moves"));
        return new MatchAdjudication(win, streak, atLeast(0, fromMove, "the move number"), maxMoves);
    }

    /**
     * Draws a game once each player has made so many moves after the opening.
     *
     * @throws IllegalArgumentException unless the number is positive
     */
    public MatchAdjudication withMaxMoves(int moves) {
        return new MatchAdjudication(win, draw, drawFromMove, atLeast(1, moves, "the most moves"));
    }

    private static int atLeast(int least, int value, String what) {
        if (value < least) {
            throw new IllegalArgumentException(what + " must be at least " + least + ", not " + value);
        }
        return value;
    }

    /**
     * Judges a game from the plies that led to its current position. A ply of depth 0, such as a book move, has no
     * tested score and breaks a run.
     */
    public Optional<Outcome> judge(Game game, List<? extends MatchGame.Ply> plies) {
        Color toMove = game.position().sideToMove();
        if (holds(plies, win.moves, win.centipawns, Score.INFINITY)) {
            return Optional.of(Outcome.win(toMove.opposite(), Termination.ADJUDICATION));
        } else if (holds(plies, win.moves, -Score.INFINITY, -win.centipawns)) {
            return Optional.of(Outcome.win(toMove, Termination.ADJUDICATION));
        }
        boolean level = game.position().fullmoveNumber() >= drawFromMove
                && holds(plies, draw.moves, -draw.centipawns, draw.centipawns);
        boolean tooLong = maxMoves > 0 && plies.size() / 2 >= maxMoves;
        return level || tooLong ? Optional.of(Outcome.draw(Termination.ADJUDICATION)) : Optional.empty();
    }

    /** Tells whether both players' last scores all lie in a range, as seen by the side that moved last. */
    private static boolean holds(List<? extends MatchGame.Ply> plies, int moves, int least, int most) {
        if (moves == 0 || plies.size() / 2 < moves) {
            return false;
        }
        for (int back = 0; back < 2 * moves; back++) {
            MatchGame.Ply ply = plies.get(plies.size() - 1 - back);
            int value = back % 2 == 0 ? ply.score().value() : -ply.score().value();
            if (ply.depth() == 0 || value < least || value > most) {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof MatchAdjudication rules
                && win.equals(rules.win)
                && draw.equals(rules.draw)
                && drawFromMove == rules.drawFromMove
                && maxMoves == rules.maxMoves;
    }

    @Override
    public int hashCode() {
        return List.of(win, draw, drawFromMove, maxMoves).hashCode();
    }

    /** Returns the rules in words; {@code none} if there are none. */
    @Override
    public String toString() {
        // State files store this text. A new rule may add to it, but only while that rule is on.
        StringJoiner text = new StringJoiner(", ").setEmptyValue("none");
        if (win.moves > 0) {
            text.add("win at " + win.centipawns + " cp for " + win.moves + " moves");
        }
        if (draw.moves > 0) {
            text.add("draw within " + draw.centipawns + " cp for " + draw.moves + " moves from move " + drawFromMove);
        }
        if (maxMoves > 0) {
            text.add("draw after " + maxMoves + " moves");
        }
        return text.toString();
    }
}
