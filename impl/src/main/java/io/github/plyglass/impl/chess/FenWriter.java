package io.github.plyglass.impl.chess;

import io.github.plyglass.chess.FenStyle;
import io.github.plyglass.chess.Square;

/** Writes a state as FEN or as a diagram. */
final class FenWriter {
    private FenWriter() {}

    static String write(State state, FenStyle style) {
        StringBuilder fen = new StringBuilder(90);
        for (int rank = 7; rank >= 0; rank--) {
            appendRank(fen, state, rank);
            fen.append(rank > 0 ? '/' : ' ');
        }
        fen.append(state.side == Pieces.WHITE ? "w " : "b ");
        appendCastling(fen, state, Pieces.WHITE, style);
        appendCastling(fen, state, Pieces.BLACK, style);
        fen.append((state.castlingRooks & Bitboards.BACK_RANKS) == 0 ? "- " : " ");
        boolean enPassant =
                style.writesEnPassantAlways() ? state.passedSquare != 0 : Legality.enPassantCapturers(state) != 0;
        fen.append(enPassant ? Square.of(state.passedSquare) : "-");
        return fen.append(' ')
                .append(state.halfmoveClock)
                .append(' ')
                .append(state.fullmoveNumber)
                .toString();
    }

    static String diagram(State state) {
        StringBuilder diagram = new StringBuilder(128);
        for (int i = 0; i < 64; i++) {
            if (i > 0) {
                diagram.append(i % 8 == 0 ? '\n' : ' ');
            }
            diagram.append(letter(state, i ^ 56));
        }
        return diagram.toString();
    }

    private static char letter(State state, int square) {
        return ".PNBRQK..pnbrqk".charAt(state.sideAt(square) * 8 + state.typeAt(square));
    }

    private static void appendRank(StringBuilder fen, State state, int rank) {
        int empty = 0;
        for (int square = rank * 8; square < rank * 8 + 8; square++) {
            if (state.typeAt(square) == Pieces.NONE) {
                empty++;
                continue;
            }
            if (empty > 0) {
                fen.append(empty);
            }
            fen.append(letter(state, square));
            empty = 0;
        }
        if (empty > 0) {
            fen.append(empty);
        }
    }

    private static void appendCastling(StringBuilder fen, State state, int side, FenStyle style) {
        long rest = state.castlingRooks & Bitboards.homeRank(side);
        while (rest != 0) {
            long rook = Long.highestOneBit(rest);
            rest ^= rook;
            fen.append(CastlingRights.letter(state, rook, style.writesRookFiles()));
        }
    }
}
