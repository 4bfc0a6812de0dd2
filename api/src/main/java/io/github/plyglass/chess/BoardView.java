package io.github.plyglass.chess;

import java.util.Optional;

/**
 * What can be read from a {@link Board}; an evaluator sees this. It changes as moves are made, so keep
 * {@link #position()} and not the view. Not thread-safe, and not for users to implement.
 *
 * <p>Sets of squares are bitboards: bit {@link Square#index()} stands for the square. Moves are {@code int} codes that
 * mean something only in the position that they were generated for, and only in one version of the library.
 */
public interface BoardView {
    /** A buffer of this length holds the legal moves of any position. */
    int MAX_MOVES = 256;

    /** The code of a pass. No real move has it. */
    int NULL_MOVE = 0;

    /** Returns the side whose turn it is. */
    Color sideToMove();

    /** Returns the piece on a square, if there is one. Allocates nothing. */
    Optional<Piece> pieceAt(Square square);

    /** Returns the squares of all pieces. */
    long occupied();

    /** Returns the squares of a side's pieces. */
    long pieces(Color color);

    /** Returns the squares of both sides' pieces of a type. */
    long pieces(PieceType type);

    /** Returns the squares of a side's pieces of a type. */
    default long pieces(Color color, PieceType type) {
        return pieces(color) & pieces(type);
    }

    /** Returns the squares that the piece on a square attacks or defends; none if the square is empty. */
    long attacksFrom(Square square);

    /** Returns the squares of a side's pieces that attack or defend a square. */
    long attackers(Square square, Color color);

    /** Returns the squares of the rooks that may still castle. */
    long castlingRooks();

    /** Tells whether the side to move is in check. */
    boolean isCheck();

    /** Returns the number of plies since the last capture or pawn move. */
    int halfmoveClock();

    /** Returns the number of moves made on this board and not taken back. */
    int ply();

    /** Returns {@link Position#repetitionKey()} of the current position. */
    long repetitionKey();

    /** Returns {@link Position#polyglotKey()} of the current position. It is worked out anew at each call. */
    long polyglotKey();

    /** Tells whether the current position has stood before, on this board or in the game that it was made from. */
    boolean isRepetition();

    /** Tells whether neither side has the material to mate. */
    boolean isInsufficientMaterial();

    /**
     * Writes the codes of the legal moves at the start of a buffer and returns how many there are.
     *
     * @throws IllegalArgumentException if the buffer is shorter than {@link #MAX_MOVES}
     */
    int legalMoves(int[] buffer);

    /** As {@link #legalMoves}, but only the captures and the promotions to a queen. */
    int tacticalMoves(int[] buffer);

    /** Returns the number of legal moves, faster than they can be listed. */
    int countLegalMoves();

    /** Tells whether a code is that of a legal move. Any value may be asked about. */
    boolean isLegal(int move);

    /** Returns the piece that a legal move captures, if any. Allocates nothing. */
    Optional<Piece> capturedPiece(int move);

    /** Returns {@link Position#staticExchange} of a legal move. */
    int staticExchange(int move);

    /** Returns the move that a code stands for; {@link Move#NULL} for {@link #NULL_MOVE}. Moves are shared, so this is cheap. */
    Move decode(int move);

    /**
     * Returns the code of a move.
     *
     * @throws IllegalMoveException if the move is not legal
     */
    int encode(Move move);

    /** Returns the current position as an immutable value. */
    Position position();
}
