package io.github.plyglass.impl.chess;

/**
 * Reads SAN as programs write it, straight from a file's bytes. It gives up on anything else, legal or not, and leaves
 * that to {@link San}.
 */
public final class PlainSan {
    private static final int LENGTH_SHIFT = 16;
    private static final byte[] TYPES = new byte[256];

    static {
        for (int type = Pieces.KNIGHT; type <= Pieces.KING; type++) {
            TYPES[Pieces.type(type).letter()] = (byte) type;
        }
    }

    private PlainSan() {}

    /**
     * Returns the legal move at an index and its length without a check sign, in one number; 0 if there is none. The
     * text must go on for six bytes.
     */
    public static int read(State state, byte[] text, int at) {
        int first = text[at];
        if (isFile(first)) {
            return readPawnMove(state, text, at);
        }
        int type = TYPES[first & 0xFF];
        return type == Pieces.NONE ? readCastling(state, text, at) : readPieceMove(state, type, text, at);
    }

    public static int move(int read) {
        return read & 0xFFFF;
    }

    public static int length(int read) {
        return read >>> LENGTH_SHIFT;
    }

    private static int readPawnMove(State state, byte[] text, int at) {
        boolean captures = text[at + 1] == 'x';
        int length = captures ? 4 : 2;
        int to = square(text, at + length - 2);
        int forward = Bitboards.forward(state.side);
        int from = (to - forward & 56) + text[at] - 'a';
        long pawns = state.pawns() & state.own;
        if (to < 0 || captures == ((from & 7) == (to & 7))) {
            return 0;
        } else if (!captures && !Bitboards.has(pawns, from)) {
            from = from - forward & 63;
        }
        int kind = to == state.passedSquare && to != 0 ? Moves.EN_PASSANT : Moves.PLAIN;
        if (text[at + length] == '=') {
            int type = TYPES[text[at + length + 1] & 0xFF];
            if (type == Pieces.NONE || type == Pieces.KING) {
                return 0;
            }
            kind = Moves.promotionTo(type);
            length += 2;
        }
        int move = Moves.of(from, to) | kind;
        return Bitboards.has(pawns, from) && Legality.isLegal(state, move) ? move | length << LENGTH_SHIFT : 0;
    }

    private static int readPieceMove(State state, int type, byte[] text, int at) {
        int next = at + (text[at + 1] == 'x' ? 2 : 1);
        long origins = state.ofType(type) & state.own;
        int to = square(text, next);
        if (to < 0 && next == at + 1) {
            if (isFile(text[next])) {
                origins &= Bitboards.fileOf(text[next] - 'a');
            } else if (isRank(text[next])) {
                origins &= Bitboards.rankOf(8 * (text[next] - '1'));
            } else {
                return 0;
            }
            next += text[next + 1] == 'x' ? 2 : 1;
            to = square(text, next);
        }
        if (to < 0) {
            return 0;
        }
        origins &= Attacks.of(type, state.side, to, state.occupied());
        if (Bitboards.has(state.own, to)) {
            return 0;
        } else if (type == Pieces.KING) {
            origins &= Legality.safeForKing(state, 1L << to, state.occupied() ^ origins) == 0 ? 0 : -1;
        } else if ((state.checkers | origins & state.pinned) != 0) {
            origins = Legality.legalOrigins(state, origins, to, Moves.PLAIN);
        }
        return Long.bitCount(origins) == 1 ? Moves.of(Bitboards.first(origins), to) | next + 2 - at << LENGTH_SHIFT : 0;
    }

    private static int readCastling(State state, byte[] text, int at) {
        if (text[at] != 'O' || text[at + 1] != '-' || text[at + 2] != 'O') {
            return 0;
        }
        boolean queenside = text[at + 3] == '-' && text[at + 4] == 'O';
        long rook = CastlingRights.rook(state, state.side, !queenside);
        int move = Moves.of(state.ownKing(), Bitboards.first(rook) & 63) | Moves.CASTLING;
        return rook != 0 && Legality.isLegal(state, move) ? move | (queenside ? 5 : 3) << LENGTH_SHIFT : 0;
    }

    private static int square(byte[] text, int at) {
        int file = text[at] - 'a';
        int rank = text[at + 1] - '1';
        return ((file | rank) & ~7) == 0 ? 8 * rank + file : -1;
    }

    private static boolean isFile(int c) {
        return (c - 'a' & ~7) == 0;
    }

    private static boolean isRank(int c) {
        return (c - '1' & ~7) == 0;
    }
}
