package io.github.plyglass.impl.chess;

/** A state for trying moves outside a board, where no hash key or history is needed. */
public final class ScratchState extends State {
    /** Becomes the state after a legal move in another one. */
    public void playFrom(State before, int move) {
        play(before, move);
    }
}
