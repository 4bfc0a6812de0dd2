package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.impl.chess.State;
import io.github.plyglass.impl.chess.Threats;

/** What a node knows about the move that it is about to try. One object serves all of the node's moves in turn. */
final class MoveInfo {
    int move;

    /** The move's place in the order, from 1. */
    int number;

    boolean isQuiet;
    boolean givesCheck;
    int history;

    void set(State state, Frame frame, Histories histories, int next, int place) {
        move = next;
        number = place;
        isQuiet = Histories.isQuiet(state, next);
        givesCheck = Threats.givesCheck(state, next);
        history = isQuiet ? histories.quiet(state, frame, next) : histories.capture(state, next);
    }
}
