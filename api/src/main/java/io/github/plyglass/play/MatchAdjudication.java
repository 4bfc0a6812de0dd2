package io.github.plyglass.play;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.chess.Termination;
import io.github.plyglass.eval.Score;
import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.eval.TablebaseVerdict;
import io.github.plyglass.eval.Wdl;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** When the referee of a {@link Match} ends a game early: when both players agree by their scores, or a tablebase knows the result. Immutable. */
public final class MatchAdjudication {
    private static final MatchAdjudication NONE = new MatchAdjudication(Streak.OFF, Streak.OFF, 0, 0, null);

    private final Streak win;
    private final Streak draw;
    private final int drawFromMove;
    private final int maxMoves;
    private final @Nullable Tablebase tables;

    private record Streak(int centipawns, int moves) {
        static final Streak OFF = new Streak(0, 0);
    }

    private MatchAdjudication(Streak win, Streak draw, int drawFromMove, int maxMoves, @Nullable Tablebase tables) {
        this.tables = tables;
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
        return new MatchAdjudication(streak, draw, drawFromMove, maxMoves, tables);
    }

    /**
     * Draws a game that both players have seen within this much of level, for so many moves each in a row, once it has
     * reached a move number.
     *
     * @throws IllegalArgumentException if a number is negative, or the moves are zero
     */
    public MatchAdjudication withDraw(int centipawns, int moves, int fromMove) {
        Streak streak = new Streak(atLeast(0, centipawns, "the score of a draw"), atLeast(1, moves, "the moves"));
        return new MatchAdjudication(win, streak, atLeast(0, fromMove, "the move number"), maxMoves, tables);
    }

    /**
     * Draws a game once each player has made so many moves after the opening.
     *
     * @throws IllegalArgumentException unless the number is positive
     */
    public MatchAdjudication withMaxMoves(int moves) {
        return new MatchAdjudication(win, draw, drawFromMove, atLeast(1, moves, "the most moves"), tables);
    }

    /**
     * Ends a game as soon as endgame tables know its result under the 50-move rule. This comes before the other rules.
     * The players do not get the tables, and the match does not close them.
     */
    public MatchAdjudication withTablebase(Tablebase tablebase) {
        return new MatchAdjudication(win, draw, drawFromMove, maxMoves, Objects.requireNonNull(tablebase, "tablebase"));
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
        Optional<Wdl> known = certainResult(game);
        if (known.isPresent()) {
            Color winner = known.get() == Wdl.WIN ? toMove : toMove.opposite();
            return Optional.of(
                    known.get().isDraw()
                            ? Outcome.draw(Termination.ADJUDICATION)
                            : Outcome.win(winner, Termination.ADJUDICATION));
        } else if (holds(plies, win.moves, win.centipawns, Score.INFINITY)) {
            return Optional.of(Outcome.win(toMove.opposite(), Termination.ADJUDICATION));
        } else if (holds(plies, win.moves, -Score.INFINITY, -win.centipawns)) {
            return Optional.of(Outcome.win(toMove, Termination.ADJUDICATION));
        }
        boolean level = game.position().fullmoveNumber() >= drawFromMove
                && holds(plies, draw.moves, -draw.centipawns, draw.centipawns);
        boolean tooLong = maxMoves > 0 && plies.size() / 2 >= maxMoves;
        return level || tooLong ? Optional.of(Outcome.draw(Termination.ADJUDICATION)) : Optional.empty();
    }

    private Optional<Wdl> certainResult(Game game) {
        return tables == null
                ? Optional.empty()
                : tables.probe(game).filter(TablebaseVerdict::isProved).map(TablebaseVerdict::wdl);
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
                && maxMoves == rules.maxMoves
                && Objects.equals(tables, rules.tables);
    }

    @Override
    public int hashCode() {
        return Objects.hash(win, draw, drawFromMove, maxMoves, tables);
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
        if (tables != null) {
            text.add("by " + tables.files().size() + " tablebase files of up to " + tables.maxPieces() + " men");
        }
        return text.toString();
    }
}
