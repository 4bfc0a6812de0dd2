package io.github.plyglass.impl.chess;

import static io.github.plyglass.impl.chess.Bitboards.first;

/**
 * Finds the moves that leave the opponent's replies as they would be after a pass, so that {@link Perft} can count those
 * once. Such a move neither leaves nor reaches a square that matters to the opponent. Marking too many squares only costs time.
 */
final class Bystanders {
    /** By the type of the piece that moves. */
    private final long[] squaresThatMatter = new long[8];

    /** Takes the bystanders out of a list of moves, and returns how many moves are left. */
    int dropFrom(int[] moves, int count, State state, State afterPass) {
        mark(afterPass);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int move = moves[i];
            long squares = 1L << Moves.from(move) | 1L << Moves.to(move);
            long matters = squares & squaresThatMatter[state.typeAt(Moves.from(move)) & 7] | Moves.kind(move);
            moves[kept] = move;
            kept += (int) ((matters | -matters) >>> 63);
        }
        return kept;
    }

    /** The opponent is to move here, so its men are the "own" ones. */
    private void mark(State state) {
        int king = state.ownKing();
        long occupied = state.occupied() ^ 1L << king;
        long enemy = state.enemy();
        long zone = kingZone(state, king);
        long byKnight = 0;
        long byKing = 0;
        long byDiagonal = 0;
        long byStraight = 0;
        for (long rest = zone; rest != 0; rest &= rest - 1) {
            int square = first(rest);
            byKnight |= Attacks.knight(square);
            byKing |= Attacks.king(square);
            byDiagonal |= Attacks.bishop(square, occupied);
            byStraight |= Attacks.rook(square, occupied);
        }
        long pawns = state.pawns() & state.own;
        long pawnAttacks = Bitboards.pawnAttacks(pawns, state.side);
        long pushes = Bitboards.push(pawns, state.side);
        long always = state.own
                | pawnAttacks
                | pushes
                | Bitboards.push(pushes & Legality.thirdRank(state.side), state.side)
                | ((state.castlingRooks & state.own) == 0 ? 0 : Bitboards.homeRank(state.side));
        // A line that opens or closes matters if it is the opponent's, leads to its king's zone, or could be a pin.
        for (long rest = state.diagonalSliders(); rest != 0; rest &= rest - 1) {
            int square = first(rest);
            always |= Attacks.bishop(square, occupied) & (Bitboards.has(state.own, square) ? -1L : byDiagonal);
        }
        for (long rest = state.straightSliders(); rest != 0; rest &= rest - 1) {
            int square = first(rest);
            always |= Attacks.rook(square, occupied) & (Bitboards.has(state.own, square) ? -1L : byStraight);
        }
        long pinLines = pinLines(state, king);
        for (long rest = enemy & state.slidersAimedAt(king); rest != 0; rest &= rest - 1) {
            always |= Attacks.between(king, first(rest)) & pinLines;
        }
        long allowsEnPassant = Bitboards.push(pawnAttacks & Legality.thirdRank(state.side ^ 1), state.side ^ 1);
        long byPawn = Bitboards.pawnAttacks(zone & ~Bitboards.homeRank(state.side ^ 1), state.side);
        squaresThatMatter[Pieces.PAWN] = always | byPawn | allowsEnPassant;
        squaresThatMatter[Pieces.KNIGHT] = always | byKnight;
        squaresThatMatter[Pieces.BISHOP] = always | byDiagonal | Attacks.bishopRays(king) & pinLines;
        squaresThatMatter[Pieces.ROOK] = always | byStraight | Attacks.rookRays(king) & pinLines;
        squaresThatMatter[Pieces.QUEEN] = squaresThatMatter[Pieces.BISHOP] | squaresThatMatter[Pieces.ROOK];
        squaresThatMatter[Pieces.KING] = always | byKing;
    }

    /** Returns the squares that the king sees through at most one of its men. */
    private static long pinLines(State state, int king) {
        long shields = Attacks.of(Pieces.QUEEN, 0, king, state.occupied()) & state.own;
        return Attacks.of(Pieces.QUEEN, 0, king, state.occupied() ^ shields);
    }

    /** Returns the squares on which an attack changes the king's moves, castling included. */
    private static long kingZone(State state, int king) {
        long paths = Legality.castlingPaths(king, Legality.unobstructedRooks(state, king));
        return Attacks.king(king) & ~state.own | 1L << king | paths;
    }
}
