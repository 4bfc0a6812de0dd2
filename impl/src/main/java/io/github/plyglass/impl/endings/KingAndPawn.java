package io.github.plyglass.impl.endings;

import static io.github.plyglass.impl.chess.Bitboards.first;

import io.github.plyglass.impl.chess.Attacks;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.Spans;

/**
 * The exact result of king and pawn against king, by retrograde analysis. For each pawn and attacking king, one bitboard
 * holds all squares on which the defending king loses, which makes the analysis quick enough to run at start-up.
 */
final class KingAndPawn {
    /** By the pawn's square, on the left half and seen from White, and by its king's square. */
    private static final long[] ATTACKER_TO_MOVE = new long[64 * 64];

    private static final long[] DEFENDER_TO_MOVE = new long[64 * 64];

    static {
        for (int rank = 6; rank >= 1; rank--) {
            for (int file = 0; file < 4; file++) {
                new Solver(8 * rank + file, ATTACKER_TO_MOVE, DEFENDER_TO_MOVE).solve();
            }
        }
    }

    private KingAndPawn() {}

    /** Runs the analysis now, and not in the middle of a search. */
    static void load() {}

    static boolean wins(int side, int king, int pawn, int defender, boolean attackerToMove) {
        int flip = 56 * side | ((pawn & 7) > 3 ? 7 : 0);
        long[] table = attackerToMove ? ATTACKER_TO_MOVE : DEFENDER_TO_MOVE;
        return Bitboards.has(table[(pawn ^ flip) * 64 + (king ^ flip)], defender ^ flip);
    }

    /** Solves one pawn square, given those ahead of it. */
    private static final class Solver {
        private final int pawn;
        private final long[] attackerToMove;
        private final long[] defenderToMove;

        Solver(int pawn, long[] attackerToMove, long[] defenderToMove) {
            this.pawn = pawn;
            this.attackerToMove = attackerToMove;
            this.defenderToMove = defenderToMove;
        }

        void solve() {
            for (boolean changed = true; changed; ) {
                changed = false;
                for (int king = 0; king < 64; king++) {
                    long wins = king == pawn ? 0 : winsByPawnMove(king) | winsByKingMove(king);
                    if (wins != attackerToMove[pawn * 64 + king]) {
                        attackerToMove[pawn * 64 + king] = wins;
                        defenderToMove[pawn * 64 + king] = losses(king, wins);
                        changed = true;
                    }
                }
            }
        }

        private long winsByKingMove(int king) {
            long wins = 0;
            for (long rest = Attacks.king(king); rest != 0; rest &= rest - 1) {
                wins |= defenderToMove[pawn * 64 + first(rest)];
            }
            return wins;
        }

        private long winsByPawnMove(int king) {
            int ahead = pawn + 8;
            if (ahead == king) {
                return 0;
            } else if (ahead >= 56) {
                // A queen that cannot be taken wins, and where it would stalemate a rook does.
                return ~(1L << ahead | (Bitboards.has(Attacks.king(king), ahead) ? 0 : Attacks.king(ahead)));
            }
            long twice = pawn < 16 ? defenderToMove[(ahead + 8) * 64 + king] & ~(1L << ahead) : 0;
            return defenderToMove[ahead * 64 + king] | twice;
        }

        /** The defender loses where it has a move, and every move leads to a win for the attacker. */
        private long losses(int king, long wins) {
            long standable = ~(Attacks.king(king) | 1L << king);
            long reachable = standable & ~Attacks.pawn(0, pawn);
            long escapes = reachable & (~wins | 1L << pawn);
            return standable & ~(1L << pawn) & around(reachable) & ~around(escapes);
        }

        private static long around(long squares) {
            long row = squares | Spans.beside(squares);
            return Spans.beside(squares) | row << 8 | row >>> 8;
        }
    }
}
