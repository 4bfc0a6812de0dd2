package io.github.plyglass.chess;

/** A well-formed move that the position does not allow. */
public final class IllegalMoveException extends NotationException {
    private static final long serialVersionUID = 1L;

    /** Why the move is illegal. */
    private final String reason;

    /** Creates an exception for a move and the FEN of the position that refused it. */
    public IllegalMoveException(String move, String fen) {
        this(move, fen, "");
    }

    /** Creates an exception that also says why the move is illegal. */
    public IllegalMoveException(String move, String fen, String reason) {
        super("illegal move " + quote(move) + " in " + fen + (reason.isEmpty() ? "" : ": " + reason), move, 0);
        this.reason = reason;
    }

    /**
     * Returns why the move is illegal, in words for a player, such as {@code the knight on c3 is pinned to the king by the
     * bishop on b4}. It is empty if no reason is known. The wording may change between releases.
     */
    public String reason() {
        return reason;
    }
}
