package io.github.plyglass.impl.chess;

/** A state on a board's stack, with hash keys that are kept up move by move. */
public final class Ply extends State {
    private long key;
    private long pawnKey;

    /** The key without its en passant part, which never carries over to the next ply. */
    private long lastingKey;

    /** How many plies back a repetition could lie: no further than a capture, a pawn move or a pass. */
    int reversiblePlies;

    Ply() {}

    public long key() {
        return key;
    }

    /** Returns a hash of the pawns alone. */
    public long pawnKey() {
        return pawnKey;
    }

    /** Returns the key after a move, unless that is a special one or changes the castling or en passant rights. */
    public long likelyKeyAfter(int move) {
        int from = Moves.from(move);
        int to = Moves.to(move);
        int type = typeAt(from);
        return lastingKey
                ^ Zobrist.BLACK_TO_MOVE
                ^ Zobrist.piece(side, type, from)
                ^ Zobrist.piece(side, type, to)
                ^ Zobrist.piece(side ^ 1, typeAt(to), to);
    }

    void setUp(State state, int knownPlies) {
        copy(state);
        key = Zobrist.key(this);
        lastingKey = key ^ Zobrist.enPassant(this);
        pawnKey = Zobrist.pieces(this, pawns());
        reversiblePlies = Math.min(knownPlies, halfmoveClock);
    }

    void playFrom(Ply before, int move) {
        play(before, move);
        int from = Moves.from(move);
        int to = Moves.to(move);
        long change;
        long pawnChange;
        if (Moves.kind(move) == Moves.PLAIN) {
            int type = before.typeAt(from);
            int victim = before.typeAt(to);
            long moved = Zobrist.piece(before.side, type, from) ^ Zobrist.piece(before.side, type, to);
            long captured = Zobrist.piece(side, victim, to);
            change = moved ^ captured;
            pawnChange = (type == Pieces.PAWN ? moved : 0) ^ (victim == Pieces.PAWN ? captured : 0);
        } else {
            long changed = plane0 ^ before.plane0 | plane1 ^ before.plane1 | plane2 ^ before.plane2 | 1L << to;
            change = Zobrist.pieces(before, changed) ^ Zobrist.pieces(this, changed);
            pawnChange = Zobrist.pieces(before, changed & before.pawns()) ^ Zobrist.pieces(this, changed & pawns());
        }
        lastingKey = before.lastingKey
                ^ change
                ^ Zobrist.BLACK_TO_MOVE
                ^ Zobrist.castling(castlingRooks ^ before.castlingRooks);
        key = lastingKey ^ Zobrist.enPassant(this);
        pawnKey = before.pawnKey ^ pawnChange;
        reversiblePlies = Math.min(before.reversiblePlies + 1, halfmoveClock);
    }

    void passFrom(Ply before) {
        pass(before);
        lastingKey = before.lastingKey ^ Zobrist.BLACK_TO_MOVE;
        key = lastingKey;
        pawnKey = before.pawnKey;
        reversiblePlies = 0;
    }
}
