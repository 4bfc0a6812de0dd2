package io.github.plyglass.impl.chess;

import io.github.plyglass.chess.Position;
import java.util.Arrays;

/** The positions along a line of moves. It is used for one line after another, and makes no garbage. */
public final class Replay {
    private State[] states = {};
    private short[] moves = {};
    private int plies;

    public Replay() {
        grow();
    }

    /** Begins a new line. */
    public void start(State start) {
        states[0].copy(start);
        plies = 0;
    }

    /** Adds a legal move, or {@link Moves#NONE} for a pass. */
    public void play(int move) {
        if (plies + 1 == states.length) {
            grow();
        }
        moves[plies] = (short) move;
        State before = states[plies];
        State after = states[++plies];
        if (move == Moves.NONE) {
            after.pass(before);
        } else {
            after.play(before, move);
        }
    }

    /** Takes moves back, so that so many are left. */
    public void backTo(int ply) {
        plies = ply;
    }

    private void grow() {
        int old = states.length;
        states = Arrays.copyOf(states, Math.max(32, 2 * old));
        moves = Arrays.copyOf(moves, states.length);
        for (int i = old; i < states.length; i++) {
            states[i] = new State();
        }
    }

    public int plies() {
        return plies;
    }

    /** Returns the move that was played after so many plies. */
    public int move(int ply) {
        return moves[ply];
    }

    public short[] moves() {
        return Arrays.copyOf(moves, plies);
    }

    /** Returns the position after so many plies. It is overwritten by the next line. */
    public State state(int ply) {
        return states[ply];
    }

    /** Tells whether two positions are the same, as for a repetition. */
    public static boolean isSame(State one, State other) {
        return one.side == other.side
                && one.hasSameMen(other)
                && one.castlingRooks == other.castlingRooks
                && Zobrist.enPassant(one) == Zobrist.enPassant(other);
    }

    /** Returns a hash of where the men stand and whose move it is. Indexes store it, so it must not change. */
    public static long placementHash(Placement men) {
        long hash = Zobrist.mix(men.plane0 + men.side) ^ men.plane1;
        return Zobrist.mix(Zobrist.mix(hash) ^ men.plane2) + men.own * 0x9e3779b97f4a7c15L;
    }

    public static long polyglotKey(State state) {
        return PolyglotKey.of(state);
    }

    public static long repetitionKey(State state) {
        return Zobrist.key(state);
    }

    /** Returns a position that outlasts the line. */
    public static Position position(State state) {
        return ImmutablePosition.copyOf(state);
    }
}
