package io.github.plyglass.impl.chess;

import static io.github.plyglass.impl.chess.Bitboards.first;
import static io.github.plyglass.impl.chess.Bitboards.has;

/** The conditions that keep the king safe, and the test of a single move that is built from them. */
public final class Legality {
    private Legality() {}

    /** Tells whether any integer is the code of a legal move. */
    public static boolean isLegal(State state, int move) {
        int from = Moves.from(move);
        int to = Moves.to(move);
        int kind = Moves.kind(move);
        if (!has(state.own, from)) {
            return false;
        }
        int type = state.typeAt(from);
        if (kind == Moves.CASTLING) {
            return type == Pieces.KING && mayCastle(state, from, to);
        } else if (kind == Moves.EN_PASSANT) {
            return to == state.passedSquare && has(enPassantCapturers(state), from);
        }
        boolean promotes = type == Pieces.PAWN && has(Bitboards.BACK_RANKS, to);
        if (promotes ? kind >>> 14 != 1 : kind != Moves.PLAIN) {
            return false;
        }
        long reach = type == Pieces.PAWN ? pawnReach(state, from) : Attacks.of(type, 0, from, state.occupied());
        if (!has(reach & ~state.own, to)) {
            return false;
        } else if (type == Pieces.KING) {
            return isSafe(state, 1L << to, from);
        }
        int king = state.ownKing();
        return has(checkRemedies(state, king), to) && (!has(state.pinned, from) || has(Attacks.line(king, from), to));
    }

    /** Returns those of the candidate squares from which a move of this kind to the target is legal. */
    static long legalOrigins(State state, long candidates, int to, int kind) {
        long origins = 0;
        for (long rest = candidates; rest != 0; rest &= rest - 1) {
            origins |= isLegal(state, Moves.of(first(rest), to) | kind) ? rest & -rest : 0;
        }
        return origins;
    }

    static long pawnReach(State state, int from) {
        long empty = ~state.occupied();
        long single = Bitboards.push(1L << from, state.side) & empty;
        long twice = Bitboards.push(single & thirdRank(state.side), state.side) & empty;
        return single | twice | Attacks.pawn(state.side, from) & state.enemy();
    }

    static long thirdRank(int side) {
        return 0xff0000L << (24 * side);
    }

    /** Returns the squares on which a piece other than the king deals with any check. */
    static long checkRemedies(State state, int king) {
        long checkers = state.checkers;
        if (checkers == 0) {
            return -1L;
        }
        return Bitboards.several(checkers) ? 0 : checkers | Attacks.between(king, first(checkers));
    }

    /** Returns those of the squares that no enemy piece attacks, given what blocks the sliders. */
    static long safeForKing(State state, long squares, long occupied) {
        if (squares == 0) {
            return 0;
        }
        long enemy = state.enemy();
        long safe = squares
                & ~Bitboards.pawnAttacks(state.pawns() & enemy, state.side ^ 1)
                & ~Attacks.king(first(state.kings() & enemy));
        long knights = state.knights() & enemy;
        long diagonal = state.diagonalSliders() & enemy;
        long straight = state.straightSliders() & enemy;
        for (long rest = safe; rest != 0; rest &= rest - 1) {
            int square = first(rest);
            long attackers = Attacks.knight(square) & knights
                    | Attacks.bishop(square, occupied) & diagonal
                    | Attacks.rook(square, occupied) & straight;
            safe ^= attackers == 0 ? 0 : rest & -rest;
        }
        return safe;
    }

    static boolean mayCastle(State state, int king, int rook) {
        return has(unobstructedRooks(state, king), rook) && isSafe(state, castlingPath(king, rook), king);
    }

    private static boolean isSafe(State state, long squares, int king) {
        return safeForKing(state, squares, state.occupied() ^ 1L << king) == squares;
    }

    /** Returns the rooks with which the king may castle if no square of its path is attacked. */
    static long unobstructedRooks(State state, int king) {
        long rooks = 0;
        for (long rest = state.castlingRooks & state.own; rest != 0; rest &= rest - 1) {
            int rook = first(rest);
            if ((Attacks.between(king, rook) & state.occupied() | state.checkers) == 0
                    && (!state.chess960 || isFreeInChess960(state, king, rook))) {
                rooks |= rest & -rest;
            }
        }
        return rooks;
    }

    /** The paths may go past the two pieces, and the rook may be all that shields the king's target. */
    private static boolean isFreeInChess960(State state, int king, int rook) {
        int rookTarget = Moves.castledRook(king, rook);
        long paths = castlingPath(king, rook) | Attacks.between(rook, rookTarget) | 1L << rookTarget;
        long others = state.occupied() ^ 1L << king ^ 1L << rook;
        long alongTheRank = Attacks.rook(Moves.castledKing(king, rook), others) & Bitboards.rankOf(king);
        return (paths & others | alongTheRank & state.straightSliders() & state.enemy()) == 0;
    }

    /** Returns the squares that the king crosses or reaches in castling with a rook. */
    static long castlingPath(int king, int rook) {
        int target = Moves.castledKing(king, rook);
        return Attacks.between(king, target) | 1L << target;
    }

    /** As {@link #castlingPath}, for any of some rooks. */
    static long castlingPaths(int king, long rooks) {
        long paths = 0;
        for (long rest = rooks; rest != 0; rest &= rest - 1) {
            paths |= castlingPath(king, first(rest));
        }
        return paths;
    }

    /** Returns the pawns that may capture en passant. */
    public static long enPassantCapturers(State state) {
        if (state.passedSquare == 0) {
            return 0;
        }
        long candidates = pawnsBesideDoublePush(state);
        return candidates == 0 ? 0 : withoutExposingKing(state, candidates);
    }

    /** Returns the pawns that could capture en passant if their king's safety did not matter. */
    static long pawnsBesideDoublePush(State state) {
        return state.passedSquare == 0
                ? 0
                : Attacks.pawn(state.side ^ 1, state.passedSquare) & state.pawns() & state.own;
    }

    // Two pawns leave one rank at once, which the ordinary pin test cannot see.
    private static long withoutExposingKing(State state, long capturers) {
        long victim = 1L << (state.passedSquare ^ 8);
        long legal = 0;
        for (long rest = capturers; rest != 0; rest &= rest - 1) {
            long pawn = rest & -rest;
            long after = state.occupied() ^ pawn ^ victim | 1L << state.passedSquare;
            if ((state.attackers(state.ownKing(), after) & state.enemy() & ~victim) == 0) {
                legal |= pawn;
            }
        }
        return legal;
    }
}
