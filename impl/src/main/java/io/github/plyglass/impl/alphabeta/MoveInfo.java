package io.github.plyglass.impl.alphabeta;

/** What a node knows about the move that it is about to try. One object serves all of the node's moves in turn. */
final class MoveInfo {
    int move;

    /** The move's place in the order, from 1. */
    int number;

    boolean isQuiet;

    /** Whether the picker has found it to be a capture that loses little or nothing. It does not test the table's move. */
    boolean isGoodCapture;

    boolean givesCheck;
    int history;
}
