package io.github.plyglass.impl.chess;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import java.util.List;

/** Writes standard algebraic notation. */
public final class SanWriter {
    private static final int LONGEST = "Qa1xb2+".length();

    private SanWriter() {}

    /** Returns the SAN of a legal move. */
    public static String write(State state, int move) {
        State after = new State();
        after.play(state, move);
        char[] san = new char[LONGEST];
        return new String(san, 0, write(state, move, after, san));
    }

    /** Puts the SAN of a legal move, which leads to a known state, into a buffer, and returns its length. */
    public static int write(State state, int move, State after, char[] san) {
        int from = Moves.from(move);
        int to = Moves.to(move);
        int length = 0;
        if (Moves.kind(move) == Moves.CASTLING) {
            length = to > from ? "O-O".length() : "O-O-O".length();
            "O-O-O".getChars(0, length, san, 0);
        } else {
            boolean captures = state.capturedBy(move) != Pieces.NONE;
            if (state.typeAt(from) != Pieces.PAWN) {
                length = putPiece(san, state, from, to);
            } else if (captures) {
                san[length++] = file(from);
            }
            if (captures) {
                san[length++] = 'x';
            }
            san[length++] = file(to);
            san[length++] = rank(to);
            if (Moves.isPromotion(move)) {
                san[length++] = '=';
                san[length++] = Pieces.type(Moves.promoted(move)).letter();
            }
        }
        if (after.inCheck()) {
            san[length++] = LegalMoves.count(after) == 0 ? '#' : '+';
        }
        return length;
    }

    private static int putPiece(char[] san, State state, int from, int to) {
        int type = state.typeAt(from);
        int length = 0;
        san[length++] = Pieces.type(type).letter();
        long twins = state.ofType(type) & state.own & ~(1L << from);
        twins &= twins == 0 ? 0 : Attacks.of(type, state.side, to, state.occupied());
        long rivals = Legality.legalOrigins(state, twins, to, Moves.PLAIN);
        boolean fileIsShared = (rivals & Bitboards.fileOf(from)) != 0;
        if (rivals != 0 && (!fileIsShared || (rivals & Bitboards.rankOf(from)) != 0)) {
            san[length++] = file(from);
        }
        if (fileIsShared) {
            san[length++] = rank(from);
        }
        return length;
    }

    private static char rank(int square) {
        return (char) ('1' + (square >> 3));
    }

    private static char file(int square) {
        return (char) ('a' + (square & 7));
    }

    static String line(Position start, List<Move> moves) {
        StringBuilder line = new StringBuilder();
        Position position = start;
        for (Move move : moves) {
            boolean isFirst = line.length() == 0;
            line.append(isFirst ? "" : " ");
            if (position.sideToMove() == Color.WHITE) {
                line.append(position.fullmoveNumber()).append(". ");
            } else if (isFirst) {
                line.append(position.fullmoveNumber()).append("... ");
            }
            line.append(move.isNull() ? "--" : position.san(move));
            position = move.isNull() ? position.pass() : position.play(move);
        }
        return line.toString();
    }
}
