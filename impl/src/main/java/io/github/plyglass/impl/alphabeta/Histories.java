package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.impl.chess.Legality;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.Ply;
import io.github.plyglass.impl.chess.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** How well moves have done elsewhere in the search. A move that causes cutoffs rises, and those tried before it fall. */
final class Histories {
    /** No score passes this: the nearer it gets, the less a bonus moves it. */
    private static final int LIMIT = 1 << 14;

    private static final int TIE_BREAK_BITS = 6;
    private static final int CONTEXT_BITS = 10;
    private static final int PAWN_BITS = 8;
    private static final int SIDE_BIT = CONTEXT_BITS - 1;

    /** Twelve pieces on 64 squares. A context has gaps between them. */
    private static final int COLUMNS = 12 * 64;

    /** By side, by whether the move's two squares are attacked, and by those squares. */
    private final short[] quiets = new short[2 * 4 * 4096];

    /** By the move's piece and target, and by whether its two squares are attacked. */
    private final short[] byPiece = new short[COLUMNS * 4];

    /** By the piece and target of an earlier move, and of this one. The row for no move stays zero. */
    private final short[][] continuations = new short[1 << CONTEXT_BITS][];

    /** By the pawns of both sides, and the move's piece and target. */
    private final short[] byPawns = new short[COLUMNS << PAWN_BITS];

    /** By piece, target and victim. */
    private final short[] captures = new short[8 << CONTEXT_BITS];

    /** A history that is switched off learns nothing, and so stays zero. */
    private boolean usesContinuations;

    private boolean usesCaptures;
    private boolean usesPawns;
    private Margins margins = Margins.STANDARD;

    Histories() {
        short[] zeros = new short[COLUMNS];
        Arrays.setAll(continuations, context -> isOfMove(context) ? new short[COLUMNS] : zeros);
    }

    private static boolean isOfMove(int context) {
        int type = context >> 6 & 7;
        return type >= Pieces.PAWN && type <= Pieces.KING;
    }

    /** Prepares a search. What the quiet moves did in earlier positions now counts for less. */
    void setUp(Techniques techniques) {
        for (int i = 0; i < quiets.length; i++) {
            quiets[i] = (short) (quiets[i] * 5 / 8);
        }
        usesContinuations = techniques.continuationHistory;
        usesCaptures = techniques.captureHistory;
        margins = techniques.margins;
        usesPawns = techniques.pawnHistory;
    }

    Margins margins() {
        return margins;
    }

    /** Returns all that is learnt, to clear, save or restore it. */
    List<short[]> tables() {
        List<short[]> tables = new ArrayList<>(List.of(quiets, byPiece, byPawns, captures));
        tables.addAll(List.of(continuations));
        return tables;
    }

    /**
     * Changes each quiet move's score by a little, differently for each seed. Threads in lockstep would otherwise search
     * exactly the same tree, since no accident of timing sets them apart.
     */
    void shuffleTies(long seed) {
        long bits = (seed + 1) * 0x9e3779b97f4a7c15L;
        for (int i = 0; i < quiets.length; i++) {
            bits = bits * 0x5851f42d4c957f2dL + 1;
            adjust(quiets, i, (int) (bits >> Long.SIZE - TIE_BREAK_BITS));
        }
    }

    /** Packs the side, the piece and the target of a move. */
    static int context(State state, int move) {
        return state.side() << SIDE_BIT | state.typeAt(Moves.from(move)) << 6 | Moves.to(move);
    }

    static boolean isQuiet(State state, int move) {
        return state.capturedBy(move) == Pieces.NONE && Moves.kind(move) != Moves.promotionTo(Pieces.QUEEN);
    }

    int quiet(State state, Frame frame, int move) {
        return quiet(frame, move, state.side(), column(context(state, move)));
    }

    private int quiet(Frame frame, int move, int side, int column) {
        int own = 5 * quiets[quietIndex(frame, side, move)] + 4 * byPiece[pieceIndex(frame, column, move)];
        return (own >> 3)
                + continuations[frame.parent.context][column]
                + (continuations[frame.grandparent.context][column] >> 1);
    }

    static int pawnStructure(Ply state) {
        return (int) (state.pawnKey() >>> Long.SIZE - PAWN_BITS) * COLUMNS;
    }

    /** Adds the weaker histories to {@link #quiet}. They are good enough to order moves by, but not to prune them. */
    int quietOrder(State state, Frame frame, int move) {
        int column = column(context(state, move));
        int weaker = continuations[frame.fourUp.context][column] + byPawns[frame.pawnStructure + column];
        return quiet(frame, move, state.side(), column) + (weaker >> 1);
    }

    int capture(State state, int move) {
        return captures[captureIndex(state, move)];
    }

    /** Learns from the best of the moves that a node has searched. */
    void learn(State state, Frame frame, MovePicker picker, int best, int depth) {
        boolean bestIsQuiet = isQuiet(state, best);
        if (bestIsQuiet) {
            frame.killer = best;
        }
        for (int i = 0; i < picker.searchedCount(); i++) {
            int move = picker.searched(i);
            int change = move == best ? margins.historyBonus(depth, i) : -margins.historyPenalty(depth, i);
            if (!isQuiet(state, move)) {
                adjustCapture(captureIndex(state, move), change);
            } else if (bestIsQuiet) {
                adjustQuiet(frame, move, context(state, move), change);
            }
        }
    }

    /** Learns from the best move at the root, which is likely to be good a few plies later too. */
    void rewardRootMove(State state, Frame root, int move, int depth) {
        if (isQuiet(state, move)) {
            adjustQuiet(root, move, context(state, move), margins.historyBonus(depth));
        }
    }

    /** Learns from a cutoff that the table repeats. Now and then its move is another position's, with the same signature. */
    void rewardTableMove(Ply state, Frame frame, int move, int depth) {
        if (isQuiet(state, move) && Legality.isLegal(state, move)) {
            frame.survey(state);
            adjustQuiet(frame, move, context(state, move), margins.tableCutoffBonus(depth));
        }
    }

    /** Learns from a reduced move that beat alpha, and did so again at its full depth. */
    void rewardSecondSearch(Frame frame) {
        if (frame.moveIsQuiet) {
            adjustContinuation(frame.parent, frame.context, margins.secondSearchBonus);
            adjustContinuation(frame.grandparent, frame.context, margins.secondSearchBonus);
        }
    }

    /** Learns from a node where every move failed although one was expected not to: the move before it was good. */
    void rewardLastMove(Frame frame, int depth, int best) {
        Frame last = frame.parent;
        int bonus = margins.historyBonus(depth);
        if (last.moveIsQuiet) {
            adjustQuiet(
                    last,
                    last.move,
                    last.context,
                    best < frame.evaluation - margins.historyBonusMargin ? bonus : bonus / 2);
        } else if (last.move != Moves.NONE) {
            adjustCapture(last.context << 3 | last.victim, bonus / 2);
        }
    }

    /** Learns from what a quiet move did to the evaluation. Only the first visit counts, or each iteration would. */
    void learnFromGain(Frame frame, boolean isFirstVisit) {
        Frame last = frame.parent;
        if (isFirstVisit && last.moveIsQuiet) {
            int bonus = margins.gainBonus(frame.gainOfLastMove());
            adjust(quiets, quietIndex(last, last.context >> SIDE_BIT, last.move), bonus);
            adjustContinuation(last.parent, last.context, bonus / 2);
        }
    }

    private void adjustQuiet(Frame frame, int move, int context, int change) {
        adjust(quiets, quietIndex(frame, context >> SIDE_BIT, move), change);
        adjust(byPiece, pieceIndex(frame, column(context), move), change);
        adjust(byPawns, frame.pawnStructure + column(context), usesPawns ? change : 0);
        adjustContinuation(frame.parent, context, change);
        adjustContinuation(frame.grandparent, context, change);
        adjustContinuation(frame.fourUp, context, change / 2);
    }

    private void adjustCapture(int index, int change) {
        adjust(captures, index, usesCaptures ? change : 0);
    }

    private void adjustContinuation(Frame earlier, int context, int change) {
        if (usesContinuations && earlier.context != Frame.NO_CONTEXT) {
            adjust(continuations[earlier.context], column(context), change);
        }
    }

    private static void adjust(short[] table, int index, int change) {
        table[index] = (short) (table[index] + change - table[index] * Math.abs(change) / LIMIT);
    }

    private static int quietIndex(Frame frame, int side, int move) {
        return side << 14 | attacked(frame, move) << 12 | move & 0xfff;
    }

    private static int pieceIndex(Frame frame, int column, int move) {
        return column << 2 | attacked(frame, move);
    }

    private static int attacked(Frame frame, int move) {
        return (int) (frame.threats >>> Moves.from(move) & 1 | (frame.threats >>> Moves.to(move) & 1) << 1);
    }

    private static int column(int context) {
        return context - 64 - (context >> SIDE_BIT << 7);
    }

    private static int captureIndex(State state, int move) {
        return context(state, move) << 3 | state.capturedBy(move);
    }
}
