package io.github.plyglass.impl.tree;

import io.github.plyglass.chess.BoardView;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;

/**
 * Tells whether a walk through a tree stands on a target position. Playing millions of moves in full would be too slow,
 * so it follows only where the two sides, the pawns and the kings stand, and plays a line in full when those agree.
 */
final class PositionTracker {
    private final long[] movers = new long[TreeWriter.MAX_NESTING];
    private final long[] waiters = new long[TreeWriter.MAX_NESTING];
    private final long[] pawns = new long[TreeWriter.MAX_NESTING];
    private final long[] kings = new long[TreeWriter.MAX_NESTING];
    private final int[] moves = new int[TreeWriter.MAX_NESTING];
    private final Position[] positions = new Position[TreeWriter.MAX_NESTING];

    private final long targetKey;
    private final long targetMovers;
    private final long targetWaiters;
    private final long targetPawns;
    private final long targetKings;

    /** The last ply whose entry in {@link #positions} is up to date. */
    private int played;

    PositionTracker(Position target) {
        startAt(0, target);
        targetKey = target.repetitionKey();
        targetMovers = movers[0];
        targetWaiters = waiters[0];
        targetPawns = pawns[0];
        targetKings = kings[0];
    }

    void startAt(int ply, Position position) {
        BoardView board = MoveGenerator.standard().board(position);
        movers[ply] = board.pieces(position.sideToMove());
        waiters[ply] = board.pieces(position.sideToMove().opposite());
        pawns[ply] = board.pieces(PieceType.PAWN);
        kings[ply] = board.pieces(PieceType.KING);
        positions[ply] = position;
        played = ply;
    }

    /** Follows the move that leads to a ply, and tells whether enough pieces remain to reach the target. */
    boolean play(int ply, int move) {
        moves[ply] = move;
        played = Math.min(played, ply - 1);
        long own = movers[ply - 1];
        long other = waiters[ply - 1];
        long pawn = pawns[ply - 1];
        long king = kings[ply - 1];
        if (move != RecordHeader.PASS) {
            int origin = RecordHeader.from(move);
            int target = RecordHeader.to(move);
            long from = 1L << origin;
            long to = 1L << target;
            if ((king & from) != 0 && ((own & to) != 0 || Math.abs(target - origin) == 2)) {
                int rank = origin & 56;
                boolean kingside = target > origin;
                long rook = (own & to) != 0 ? to : 1L << (rank + (kingside ? 7 : 0));
                to = 1L << (rank + (kingside ? 6 : 2));
                own = (own & ~from & ~rook) | to | 1L << (rank + (kingside ? 5 : 3));
            } else {
                boolean enPassant = (pawn & from) != 0 && (origin & 7) != (target & 7) && (other & to) == 0;
                long taken = enPassant ? 1L << ((origin & 56) + (target & 7)) : to;
                own ^= from | to;
                other &= ~taken;
                pawn = (pawn & ~taken & ~from) | ((pawn & from) != 0 && !RecordHeader.isPromotion(move) ? to : 0);
            }
            king = (king & from) != 0 ? (king & ~from) | to : king;
        }
        movers[ply] = other;
        waiters[ply] = own;
        pawns[ply] = pawn;
        kings[ply] = king;
        return Long.bitCount(own | other) >= Long.bitCount(targetMovers | targetWaiters);
    }

    boolean isAtTarget(int ply) {
        return movers[ply] == targetMovers
                && waiters[ply] == targetWaiters
                && pawns[ply] == targetPawns
                && kings[ply] == targetKings
                && position(ply).repetitionKey() == targetKey;
    }

    private Position position(int ply) {
        for (; played < ply; played++) {
            Move move = RecordHeader.decode(moves[played + 1]);
            positions[played + 1] = move.isNull() ? positions[played].pass() : positions[played].play(move);
        }
        return positions[ply];
    }
}
