package io.github.plyglass.impl.chess;

import static io.github.plyglass.impl.chess.Bitboards.BACK_RANKS;
import static io.github.plyglass.impl.chess.Bitboards.first;
import static java.lang.Long.bitCount;

/**
 * The move generator. It produces only legal moves: checks and pins are masks on each piece's targets. Listing and
 * counting use the same target sets.
 */
public final class LegalMoves {
    /** Captures, and promotions to a queen. */
    public static final int TACTICAL = 1;

    /** All other moves. */
    public static final int QUIET = 2;

    public static final int ALL = TACTICAL | QUIET;

    private static final int QUEENING = Moves.promotionTo(Pieces.QUEEN);

    /** No side attacks no square. */
    private static final long UNKNOWN = 0;

    private LegalMoves() {}

    /** Writes the moves of the wanted kinds from {@code start} on, and returns the index after the last. */
    public static int generate(State state, int kinds, int[] moves, int start) {
        return generate(state, kinds, UNKNOWN, moves, start);
    }

    /** As {@link #generate}, but quicker, for a caller that knows which squares the other side attacks. */
    public static int generateQuiets(State state, long attacked, int[] moves, int start) {
        // A check goes on through the king, to squares that are not attacked yet.
        return generate(state, QUIET, state.inCheck() ? UNKNOWN : attacked, moves, start);
    }

    private static int generate(State state, int kinds, long attacked, int[] moves, int start) {
        int king = state.ownKing();
        long own = state.own;
        long occupied = state.occupied();
        long wanted = (occupied ^ own) & -(kinds & TACTICAL) | ~occupied & -(kinds >> 1);
        long remedies = Legality.checkRemedies(state, king);
        long targets = wanted & remedies;

        int end = addPawnMoves(state, king, kinds, remedies, moves, start);
        for (long rest = state.knights() & own & ~state.pinned; rest != 0; rest &= rest - 1) {
            int from = first(rest);
            end = add(from, Attacks.knight(from) & targets, moves, end);
        }
        for (long rest = state.diagonalSliders() & own; rest != 0; rest &= rest - 1) {
            int from = first(rest);
            end = add(from, Attacks.bishop(from, occupied) & targets & pinLine(state, king, from), moves, end);
        }
        for (long rest = state.straightSliders() & own; rest != 0; rest &= rest - 1) {
            int from = first(rest);
            end = add(from, Attacks.rook(from, occupied) & targets & pinLine(state, king, from), moves, end);
        }
        long kingTargets = kingTargets(state, king, wanted, (kinds & QUIET) != 0, attacked);
        end = add(king, kingTargets & ~own, moves, end);
        for (long rest = kingTargets & own; rest != 0; rest &= rest - 1) {
            moves[end++] = Moves.of(king, first(rest)) | Moves.CASTLING;
        }
        return end;
    }

    /** Returns the number of legal moves. */
    public static int count(State state) {
        int king = state.ownKing();
        long own = state.own;
        long occupied = state.occupied();
        long remedies = Legality.checkRemedies(state, king);
        long targets = ~own & remedies;

        long single = singlePushes(state, king);
        long pushes = (single | doublePushes(state, single)) & remedies;
        long west = westCaptures(state, king) & remedies;
        long east = eastCaptures(state, king) & remedies;
        int count = bitCount(pushes | west) + bitCount(east) + bitCount(Legality.enPassantCapturers(state));
        if (((pushes | west | east) & BACK_RANKS) != 0) {
            count += 3 * (bitCount((pushes | west) & BACK_RANKS) + bitCount(east & BACK_RANKS));
        }
        for (long rest = state.knights() & own & ~state.pinned; rest != 0; rest &= rest - 1) {
            count += bitCount(Attacks.knight(first(rest)) & targets);
        }
        for (long rest = state.diagonalSliders() & own & ~state.pinned; rest != 0; rest &= rest - 1) {
            count += bitCount(Attacks.bishop(first(rest), occupied) & targets);
        }
        for (long rest = state.straightSliders() & own & ~state.pinned; rest != 0; rest &= rest - 1) {
            count += bitCount(Attacks.rook(first(rest), occupied) & targets);
        }
        for (long rest = state.pinned & ~state.pawns(); rest != 0; rest &= rest - 1) {
            count += bitCount(state.attacksFrom(first(rest)) & targets & Attacks.line(king, first(rest)));
        }
        return count + bitCount(kingTargets(state, king, ~own, true, UNKNOWN));
    }

    /** Returns the squares to which one of the mover's pieces may go. Castling has the rook's square. */
    static long targets(State state, int from) {
        int king = state.ownKing();
        if (from == king) {
            return kingTargets(state, king, ~state.own, true, UNKNOWN);
        }
        long allowed = ~state.own & Legality.checkRemedies(state, king) & pinLine(state, king, from);
        if (!Bitboards.has(state.pawns(), from)) {
            return state.attacksFrom(from) & allowed;
        }
        long enPassant = Bitboards.has(Legality.enPassantCapturers(state), from) ? 1L << state.passedSquare : 0;
        return Legality.pawnReach(state, from) & allowed | enPassant;
    }

    private static long pinLine(State state, int king, int from) {
        return Bitboards.has(state.pinned, from) ? Attacks.line(king, from) : -1L;
    }

    /** Castling has the rook's square. The squares that it crosses are tested together with the king's steps. */
    private static long kingTargets(State state, int king, long wanted, boolean castles, long attacked) {
        long steps = Attacks.king(king) & wanted;
        long rooks = castles ? Legality.unobstructedRooks(state, king) : 0;
        long paths = Legality.castlingPaths(king, rooks);
        long safe = attacked != UNKNOWN
                ? ~attacked
                : Legality.safeForKing(state, steps | paths, state.occupied() ^ 1L << king);
        for (long rest = rooks; rest != 0; rest &= rest - 1) {
            rooks ^= (Legality.castlingPath(king, first(rest)) & ~safe) == 0 ? 0 : rest & -rest;
        }
        return steps & safe | rooks;
    }

    /** Returns the pawns that are free, or pinned along the given line through their king. */
    private static long pawnsFreeAlong(State state, long line) {
        return state.pawns() & state.own & (~state.pinned | line);
    }

    private static long singlePushes(State state, int king) {
        return Bitboards.push(pawnsFreeAlong(state, Bitboards.fileOf(king)), state.side) & ~state.occupied();
    }

    private static long doublePushes(State state, long singlePushes) {
        return Bitboards.push(singlePushes & Legality.thirdRank(state.side), state.side) & ~state.occupied();
    }

    private static long westCaptures(State state, int king) {
        long pawns = pawnsFreeAlong(state, Attacks.eastDiagonal(state.side ^ 1, king));
        return Bitboards.captureWest(pawns, state.side) & state.enemy();
    }

    private static long eastCaptures(State state, int king) {
        long pawns = pawnsFreeAlong(state, Attacks.eastDiagonal(state.side, king));
        return Bitboards.captureEast(pawns, state.side) & state.enemy();
    }

    private static int addPawnMoves(State state, int king, int kinds, long remedies, int[] moves, int start) {
        int forward = Bitboards.forward(state.side);
        long single = singlePushes(state, king);
        long pushes = single & remedies;
        int end = start;
        if ((kinds & TACTICAL) != 0) {
            end = addPawnCaptures(westCaptures(state, king) & remedies, forward - 1, moves, end);
            end = addPawnCaptures(eastCaptures(state, king) & remedies, forward + 1, moves, end);
            end = addPawnSteps(pushes & BACK_RANKS, forward, QUEENING, moves, end);
            for (long rest = Legality.enPassantCapturers(state); rest != 0; rest &= rest - 1) {
                moves[end++] = Moves.of(first(rest), state.passedSquare) | Moves.EN_PASSANT;
            }
        }
        if ((kinds & QUIET) != 0) {
            end = addPawnSteps(pushes & ~BACK_RANKS, forward, Moves.PLAIN, moves, end);
            end = addPawnSteps(doublePushes(state, single) & remedies, 2 * forward, Moves.PLAIN, moves, end);
            if ((pushes & BACK_RANKS) != 0) {
                end = addPromotions(pushes & BACK_RANKS, forward, Pieces.ROOK, moves, end);
            }
        }
        return end;
    }

    private static int addPawnCaptures(long targets, int step, int[] moves, int start) {
        int end = addPawnSteps(targets & ~BACK_RANKS, step, Moves.PLAIN, moves, start);
        return (targets & BACK_RANKS) == 0 ? end : addPromotions(targets & BACK_RANKS, step, Pieces.QUEEN, moves, end);
    }

    private static int addPromotions(long targets, int step, int highest, int[] moves, int start) {
        int end = start;
        for (int type = highest; type >= Pieces.KNIGHT; type--) {
            end = addPawnSteps(targets, step, Moves.promotionTo(type), moves, end);
        }
        return end;
    }

    private static int addPawnSteps(long targets, int step, int kind, int[] moves, int start) {
        int end = start;
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            int to = first(rest);
            moves[end++] = Moves.of(to - step, to) | kind;
        }
        return end;
    }

    private static int add(int from, long targets, int[] moves, int start) {
        int end = start;
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            moves[end++] = Moves.of(from, first(rest));
        }
        return end;
    }
}
