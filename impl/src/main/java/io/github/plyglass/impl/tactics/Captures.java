package io.github.plyglass.impl.tactics;

import static io.github.plyglass.impl.chess.Bitboards.first;
import static io.github.plyglass.impl.chess.Bitboards.has;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.State;

/** Exchanges on one square, for either side. Unlike the search's quicker estimate, every capture in them is legal. */
final class Captures {
    private final State state;
    private final long excusedCheckers;

    private Captures(State state, long excusedCheckers) {
        this.state = state;
        this.excusedCheckers = excusedCheckers;
    }

    /** The captures that can be made now: a side in check may capture only if that ends the check. */
    static Captures now(State state) {
        return new Captures(state, 0);
    }

    /** The captures that are threatened: a check that already stands is taken to have been answered. */
    static Captures threatened(State state) {
        return new Captures(state, state.checkers());
    }

    /** Returns what a legal move wins, after all the recaptures that pay. */
    static int exchange(Position position, Move move) {
        State after = ImmutablePosition.stateOf(position.play(move));
        if (position.isCastling(move)) {
            return 0;
        }
        int taken =
                position.capturedPiece(move).map(piece -> piece.type().value()).orElse(0);
        int promoted = move.promotion()
                .map(type -> type.value() - PieceType.PAWN.value())
                .orElse(0);
        return taken + promoted - now(after).threatTo(move.to().index());
    }

    /** Returns the pieces that may capture the piece on a square. */
    long attackers(int square) {
        return capturers(square, state.sideAt(square) ^ 1, state.occupied());
    }

    /** Returns the pieces that may recapture on a square, after its cheapest attacker, if it has one, has captured. */
    long defenders(int square) {
        long attackers = attackers(square);
        return attackers == 0
                ? capturers(square, state.sideAt(square), state.occupied())
                : defendersAgainst(cheapest(attackers), square);
    }

    /** Returns the pieces that may recapture after a capture. */
    long defendersAgainst(int from, int square) {
        return capturers(square, state.sideAt(square), state.occupied() & ~(1L << from));
    }

    /** Returns the most that the other side wins by capturing the piece on a square; 0 if no capture pays. */
    int threatTo(int square) {
        int most = 0;
        for (long rest = attackers(square); rest != 0; rest &= rest - 1) {
            most = Math.max(most, gain(first(rest), square));
        }
        return most;
    }

    /** Tells whether one piece may capture another, and wins material by it. */
    boolean wins(int from, int square) {
        return has(attackers(square), from) && gain(from, square) > 0;
    }

    /** Returns what a capture wins, after all the recaptures that pay. */
    int gain(int from, int square) {
        return gain(from, square, Pieces.value(state.typeAt(square)), state.occupied());
    }

    private int gain(int from, int square, int victim, long occupied) {
        boolean promotes = state.typeAt(from) == Pieces.PAWN && has(Bitboards.BACK_RANKS, square);
        int exposed = Pieces.value(promotes ? Pieces.QUEEN : state.typeAt(from));
        int won = victim + exposed - Pieces.value(state.typeAt(from));
        long left = occupied & ~(1L << from);
        long answers = capturers(square, state.sideAt(from) ^ 1, left);
        return answers == 0 ? won : won - Math.max(0, gain(cheapest(answers), square, exposed, left));
    }

    private long capturers(int square, int side, long occupied) {
        long others = occupied & ~(1L << square);
        long enemies = state.ofSide(side ^ 1) & others;
        int king = state.king(side);
        long allowed = 0;
        for (long rest = state.attackers(square, occupied) & state.ofSide(side) & others; rest != 0; rest &= rest - 1) {
            int from = first(rest);
            long left = occupied & ~(1L << from);
            long checks = from == king ? state.attackers(square, left) : state.attackers(king, left) & ~excusedCheckers;
            if ((checks & enemies) == 0) {
                allowed |= 1L << from;
            }
        }
        return allowed;
    }

    /** Returns the square of the least valuable of some pieces. */
    int cheapest(long pieces) {
        int type = Pieces.PAWN;
        while ((pieces & state.ofType(type)) == 0) {
            type++;
        }
        return first(pieces & state.ofType(type));
    }
}
