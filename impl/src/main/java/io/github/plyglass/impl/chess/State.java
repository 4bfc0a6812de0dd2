package io.github.plyglass.impl.chess;

import static io.github.plyglass.impl.chess.Bitboards.first;

/**
 * A position in a few words, and the one place where a move changes it. A move is made by copying into another state,
 * so the mutable board and the immutable position share this code and nothing is ever unmade.
 */
public class State extends Placement {
    /** Where the counters stop, so that they cannot overflow and a FEN always reads back. */
    static final int MAX_COUNTER = 999_999_999;

    long castlingRooks;
    long checkers;
    long pinned;

    /** The square behind a pawn that has just moved two, whether or not it can be taken; otherwise 0. */
    int passedSquare;

    int halfmoveClock;
    int fullmoveNumber = 1;
    boolean chess960;

    State() {}

    public final long checkers() {
        return checkers;
    }

    public final boolean inCheck() {
        return checkers != 0;
    }

    public final long castlingRooks() {
        return castlingRooks;
    }

    public final int halfmoveClock() {
        return halfmoveClock;
    }

    public final boolean isChess960() {
        return chess960;
    }

    /** Returns the type of the piece that a move captures. */
    public final int capturedBy(int move) {
        int kind = Moves.kind(move);
        if (kind == Moves.CASTLING) {
            return Pieces.NONE;
        }
        return kind == Moves.EN_PASSANT ? Pieces.PAWN : typeAt(Moves.to(move));
    }

    /** Returns both sides' pieces that attack a square, with the given squares blocking the sliders. */
    public final long attackers(int square, long occupied) {
        long pawnOrigins = Attacks.pawn(side, square) & ~own | Attacks.pawn(side ^ 1, square) & own;
        return pawnOrigins & pawns()
                | Attacks.knight(square) & knights()
                | Attacks.king(square) & kings()
                | Attacks.bishop(square, occupied) & diagonalSliders()
                | Attacks.rook(square, occupied) & straightSliders();
    }

    /** Returns the squares that the piece on a square attacks. */
    public final long attacksFrom(int square) {
        return Attacks.of(typeAt(square), sideAt(square), square, occupied());
    }

    final void copy(State source) {
        copyMen(source);
        castlingRooks = source.castlingRooks;
        checkers = source.checkers;
        pinned = source.pinned;
        passedSquare = source.passedSquare;
        halfmoveClock = source.halfmoveClock;
        fullmoveNumber = source.fullmoveNumber;
        chess960 = source.chess960;
    }

    /** Becomes the state after a legal move in another one. */
    final void play(State before, int move) {
        int from = Moves.from(move);
        int to = Moves.to(move);
        long origin = 1L << from;
        long target = 1L << to;
        int type = before.typeAt(from);
        long enemy = before.enemy();
        long cleared = origin | target;
        int kind = Moves.kind(move);

        boolean irreversible = type == Pieces.PAWN || (enemy & target) != 0;
        halfmoveClock = irreversible ? 0 : Math.min(before.halfmoveClock + 1, MAX_COUNTER);
        passedSquare = type == Pieces.PAWN && (from ^ to) == 16 ? (from + to) >> 1 : 0;
        castlingRooks = before.castlingRooks & ~(type == Pieces.KING ? before.own | cleared : cleared);

        long castledRook = 0;
        if (kind != Moves.PLAIN) {
            if (kind == Moves.CASTLING) {
                target = 1L << Moves.castledKing(from, to);
                castledRook = 1L << Moves.castledRook(from, to);
            } else if (kind == Moves.EN_PASSANT) {
                cleared |= 1L << (to ^ 8);
            } else {
                type = Moves.promoted(move);
            }
        }
        plane0 = before.plane0 & ~cleared | target & -(type & 1);
        plane1 = before.plane1 & ~cleared | target & -(type >> 1 & 1);
        plane2 = before.plane2 & ~cleared | target & -(type >> 2) | castledRook;
        own = enemy & ~cleared;
        handOver(before);
    }

    /** Becomes the state after a pass in another one, whose side to move is not in check. */
    final void pass(State before) {
        copy(before);
        own = before.enemy();
        passedSquare = 0;
        halfmoveClock = Math.min(before.halfmoveClock + 1, MAX_COUNTER);
        handOver(before);
    }

    private void handOver(State before) {
        side = before.side ^ 1;
        fullmoveNumber = Math.min(before.fullmoveNumber + before.side, MAX_COUNTER);
        chess960 = before.chess960;
        findChecksAndPins();
    }

    final void findChecksAndPins() {
        int king = ownKing();
        long occupied = occupied();
        long enemy = occupied ^ own;
        long checking = enemy & (Attacks.pawn(side, king) & pawns() | Attacks.knight(king) & knights());
        long pins = 0;
        for (long rest = enemy & slidersAimedAt(king); rest != 0; rest &= rest - 1) {
            long blockers = Attacks.between(king, first(rest)) & occupied;
            if (blockers == 0) {
                checking |= rest & -rest;
            } else if (!Bitboards.several(blockers)) {
                pins |= blockers;
            }
        }
        checkers = checking;
        pinned = pins & own;
    }

    /** Returns the pieces of either side that are pinned to their king. */
    public final long pinned(int ofSide) {
        return ofSide == side ? pinned : screensOfEnemyKing() & enemy();
    }

    /** Returns the men, of either side, that stand alone between a slider of the side to move and the other king. */
    final long screensOfEnemyKing() {
        int king = king(side ^ 1);
        long screens = 0;
        for (long rest = own & slidersAimedAt(king); rest != 0; rest &= rest - 1) {
            long blockers = Attacks.between(king, first(rest)) & occupied();
            screens |= Bitboards.several(blockers) ? 0 : blockers;
        }
        return screens;
    }

    final long slidersAimedAt(int square) {
        return Attacks.bishopRays(square) & diagonalSliders() | Attacks.rookRays(square) & straightSliders();
    }
}
