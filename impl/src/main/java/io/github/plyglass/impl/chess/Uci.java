package io.github.plyglass.impl.chess;

import io.github.plyglass.chess.MalformedMoveException;

/** Reads moves in UCI notation. */
final class Uci {
    static final String NO_PASSING = "a player cannot pass";

    private static final String PROMOTIONS = "nbrqNBRQ";

    private Uci() {}

    static boolean isWellFormed(String text) {
        return faultIn(text) < 0;
    }

    private static int faultIn(String text) {
        for (int at = 0; at < 4; at++) {
            if (at == text.length()
                    || !(at % 2 == 0 ? Characters.isFile(text.charAt(at)) : Characters.isRank(text.charAt(at)))) {
                return at;
            }
        }
        if (text.length() > 4 && PROMOTIONS.indexOf(text.charAt(4)) < 0) {
            return 4;
        }
        return text.length() > 5 ? 5 : -1;
    }

    static int parse(State state, String text) {
        if (text.equals("0000")) {
            throw new WhyIllegal(state, text).because(NO_PASSING);
        } else if (!isWellFormed(text)) {
            throw new MalformedMoveException(
                    "a UCI move is two squares and perhaps one of q, r, b and n", text, faultIn(text));
        }
        int promotion = text.length() == 4 ? Pieces.NONE : Pieces.KNIGHT + PROMOTIONS.indexOf(text.charAt(4)) % 4;
        return find(state, text, Characters.square(text, 0), Characters.square(text, 2), promotion);
    }

    /** Returns the move between two squares, with castling in either spelling. It fails unless that is legal. */
    static int find(State state, CharSequence text, int from, int to, int promotion) {
        int code = Moves.of(from, to);
        if (promotion != Pieces.NONE) {
            code |= Moves.promotionTo(promotion);
        } else if (state.typeAt(from) == Pieces.KING) {
            long rook = CastlingRights.rook(state, state.side, to > from);
            if (Bitboards.has(state.own & state.castlingRooks, to)) {
                code |= Moves.CASTLING;
            } else if (rook != 0 && Math.abs(to - from) > 1 && to == Moves.castledKing(from, Bitboards.first(rook))) {
                code = Moves.of(from, Bitboards.first(rook)) | Moves.CASTLING;
            }
        } else if (to == state.passedSquare && to != 0 && state.typeAt(from) == Pieces.PAWN) {
            code |= Moves.EN_PASSANT;
        }
        if (!Legality.isLegal(state, code)) {
            throw new WhyIllegal(state, text).between(from, to, promotion);
        }
        return code;
    }
}
