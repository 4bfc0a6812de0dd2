package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.impl.chess.Attacks;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.Exchange;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.impl.chess.Threats;

/**
 * What the board says about a quiet move before the histories have learnt better. A piece in danger should leave, and none
 * should walk into it. A safe check is worth a try, and so is a safe attack on a more valuable man.
 */
final class QuietHints {
    /** By type of man, the squares where it is in danger, where it gives check, and where it safely attacks a better one. */
    private final long[] dangerous = new long[8];

    private final long[] checking = new long[8];
    private final long[] attacking = new long[8];

    /** Where a rook or a queen could be taken by a lesser man. */
    private long byLesserMen;

    /** Looks at a position, given the squares that the other side attacks. */
    void survey(State state, long threats) {
        int other = state.side() ^ 1;
        long enemy = state.enemy();
        long heavy = state.straightSliders();
        long bishops = state.diagonalSliders() & ~heavy & enemy;
        long byPawns = Bitboards.pawnAttacks(state.pawns() & enemy, other);
        dangerous[Pieces.KNIGHT] = byPawns;
        dangerous[Pieces.BISHOP] = byPawns;
        dangerous[Pieces.ROOK] = threats;
        dangerous[Pieces.QUEEN] = threats;

        byLesserMen =
                byPawns | Threats.byKnights(state.knights() & enemy) | Threats.byBishops(bishops, state.occupied());

        int king = state.king(other);
        checking[Pieces.PAWN] = Attacks.pawn(other, king);
        checking[Pieces.KNIGHT] = Attacks.knight(king);
        checking[Pieces.BISHOP] = Attacks.bishop(king, state.occupied());
        checking[Pieces.ROOK] = Attacks.rook(king, state.occupied());
        checking[Pieces.QUEEN] = checking[Pieces.BISHOP] | checking[Pieces.ROOK];

        attacking[Pieces.PAWN] = Bitboards.pawnAttacks(enemy & ~state.pawns() & ~state.kings(), other) & ~threats;
        attacking[Pieces.KNIGHT] = Threats.byKnights(bishops | heavy & enemy) & ~threats;
    }

    int bonus(State state, int move, Margins margins) {
        int type = state.typeAt(Moves.from(move));
        int to = Moves.to(move);
        long lesser = byLesserMen & -(state.straightSliders() >>> Moves.from(move) & 1);
        boolean checks = (checking[type] >>> to & 1) != 0;
        return escape(dangerous[type], move) * margins.escapeBonus
                + escape(lesser, move) * margins.heavyEscapeBonus
                + (int) (attacking[type] >>> to & 1) * margins.attackBonus
                + (checks && Exchange.atLeast(state, move, 0) ? margins.checkBonus : 0);
    }

    /** Returns 1 for a move that leaves the squares, -1 for one that enters them, and otherwise 0. */
    private static int escape(long squares, int move) {
        return (int) ((squares >>> Moves.from(move) & 1) - (squares >>> Moves.to(move) & 1));
    }
}
