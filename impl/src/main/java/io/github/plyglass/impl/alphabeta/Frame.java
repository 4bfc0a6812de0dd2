package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.Ply;
import io.github.plyglass.impl.chess.Threats;

/** What the search keeps for one ply of the current line. Frames are made once, so a node allocates nothing. */
final class Frame {
    /** Stands in for the piece and target of a pass, or of a move before the root. */
    static final int NO_CONTEXT = 0;

    final int ply;
    final MovePicker picker = new MovePicker();

    /** The singular test searches this ply again while {@link #picker} is still in use. */
    final MovePicker singularPicker = new MovePicker();

    /** The frames one, two and four plies up. Above the root they are frames in which no move is ever made. */
    Frame parent = this;

    Frame grandparent = this;
    Frame fourUp = this;
    Frame child = this;

    /** The move being searched, and its piece and target as {@link Histories#context} packs them. */
    int move;

    int context = NO_CONTEXT;

    /** The type of the man that the move takes. */
    int victim;

    /** Outside quiescence: whether that move is quiet, the plies by which it is reduced, and the best score before it. */
    boolean moveIsQuiet;

    int reduction;
    int best;

    /** Whether the table's move is a capture, which leaves the quiet moves little hope. */
    boolean tableMoveIsCapture;

    /** Whether the table's entry is as deep as this search, and whether it says that no move reaches alpha. */
    boolean tableIsDeep;

    boolean tableFailsLow;

    /** The quiet move that last caused a cutoff at this ply. */
    int killer;

    /** The move that a singular test leaves out. */
    int excluded;

    /** Set during the test for zugzwang, which another pass would only repeat. */
    boolean mustMove;

    /** Which pawns stand where, as {@link Histories} knows them. */
    int pawnStructure;

    /** The evaluator's own score, and that score as corrected; {@link Scores#NONE} in check. */
    int rawEvaluation = Scores.NONE;

    int evaluation = Scores.NONE;

    /** How far the corrections moved the evaluation, up or down. */
    int correctionSize;

    /** Whether the side to move stands better than at its last turn out of check, or well enough already, which makes a cutoff likelier. */
    boolean improving;

    /** Whether this position is, or once was, on the principal variation. */
    boolean wasPv;

    /** The squares that the other side attacks. */
    long threats;

    /** How many cutoffs this ply has seen since its grandparent began. */
    int cutoffs;

    final int[] line = new int[Scores.MAX_PLY + 1];
    int lineLength;

    private Frame(int ply) {
        this.ply = ply;
    }

    /** Returns the root of a new chain of frames. */
    static Frame chain() {
        Frame above = new Frame(-1);
        Frame last = above;
        for (int ply = 0; ply <= Scores.MAX_PLY + 1; ply++) {
            Frame frame = new Frame(ply);
            frame.parent = last;
            frame.grandparent = last.parent;
            frame.fourUp = frame.grandparent.grandparent;
            last.child = frame;
            last = frame;
        }
        return above.child;
    }

    /** Clears this frame and all below it, so that no search depends on how the last one ended. */
    void clearChain() {
        for (Frame frame = this; frame.ply <= Scores.MAX_PLY; frame = frame.child) {
            frame.killer = Moves.NONE;
            frame.excluded = Moves.NONE;
            frame.mustMove = false;
            frame.cutoffs = 0;
            frame.reduction = 0;
        }
    }

    /** Notes what the histories and the pruning need to know about the position, before its moves are tried. */
    void survey(Ply state) {
        threats = Threats.byOpponent(state);
        pawnStructure = Histories.pawnStructure(state);
    }

    /** Notes what the table's entry means for the reductions. */
    void noteEntry(Ply state, long entry, int depth, int alpha) {
        int tableMove = TranspositionTable.move(entry);
        tableMoveIsCapture = tableMove != Moves.NONE && !Histories.isQuiet(state, tableMove);
        tableIsDeep = TranspositionTable.depth(entry) >= depth;
        tableFailsLow = (TranspositionTable.bound(entry) & TranspositionTable.UPPER) != 0
                && TranspositionTable.score(entry, ply) <= alpha;
    }

    /** A man that is not attacked, and goes where it is not, can lose no exchange. That is quicker to see. */
    boolean isExposed(int code) {
        return (threats & (1L << Moves.from(code) | 1L << Moves.to(code))) != 0;
    }

    boolean knowsGainOfLastMove() {
        return evaluation != Scores.NONE && parent.evaluation != Scores.NONE && parent.move != Moves.NONE;
    }

    /** Returns by how much the evaluation rose for the side that moved here. */
    int gainOfLastMove() {
        return -evaluation - parent.evaluation;
    }

    /** Makes the principal variation a move followed by the child's. */
    void extendLine(int first) {
        line[0] = first;
        System.arraycopy(child.line, 0, line, 1, child.lineLength);
        lineLength = child.lineLength + 1;
    }
}
