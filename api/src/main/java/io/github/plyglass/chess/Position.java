package io.github.plyglass.chess;

import io.github.plyglass.spi.Implementation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * A position of chess or Chess960 that can be played from, with its move counters but no history. Immutable and
 * thread-safe. Not for users to implement.
 *
 * <pre>{@code
 * Position position = Position.start().play("e4").play("c7c5");
 * for (Move move : position.legalMoves()) {
 *     System.out.println(position.san(move));
 * }
 * }</pre>
 *
 * <p>Two positions are equal if they have the same {@link #fen()} and agree on {@link #isChess960()}. The counters are
 * part of a FEN, so to ask whether a position repeats another, compare {@link #repetitionKey()}. A double push that cannot
 * be answered en passant is no part of it. Such a push still shows in {@link #toBytes()}, in a FEN
 * {@linkplain FenStyle#withEnPassantAlways() that keeps it} and, if a pawn stands beside it, in {@link #polyglotKey()}.
 *
 * <p>{@code toString} returns the FEN. Every method that takes a {@link Move}, except
 * {@link #isLegal}, throws {@link IllegalMoveException} if the move is not legal here.
 */
public interface Position {
    /** Returns the starting position of standard chess. */
    static Position start() {
        return Implementation.get().chess().startPosition();
    }

    /**
     * Reads a FEN, X-FEN or Shredder-FEN. The two counters may be left out. The position is Chess960 if its castling
     * rights need a king or rook off its standard square. To catch any refusal, catch {@link NotationException}.
     *
     * @throws MalformedFenException if the text is no FEN or is longer than 64 KiB
     * @throws ImpossiblePositionException if the position has a {@link PositionProblem}
     */
    static Position fromFen(String fen) {
        return Implementation.get().chess().readFen(fen);
    }

    /**
     * Reads a FEN, X-FEN or Shredder-FEN, for a caller who knows whether it is Chess960.
     *
     * @throws MalformedFenException if the text is no FEN or is longer than 64 KiB
     * @throws ImpossiblePositionException if the position has a {@link PositionProblem} in that variant
     */
    static Position fromFen(String fen, boolean chess960) {
        return Implementation.get().chess().readFen(fen, chess960);
    }

    /**
     * Reads a FEN as board editors and people write it, and reports what was mended.
     *
     * <ul>
     *   <li>Castling rights and an en passant square that do not fit the board are dropped.
     *   <li>Fields after the board may be missing: there are then no rights and no en passant square, and White is to
     *       move unless Black is in check. Slips such as {@code W}, {@code --} or a closing semicolon are passed over.
     *   <li>Material that no game can reach is accepted, up to 30 men a side besides the king, with each queen and
     *       pawn counted twice. So is a check by more than two pieces. Such a position can be played, searched and
     *       stored like any other, but only this method reads its FEN.
     * </ul>
     *
     * <p>{@code KQkq} with a king or rook off its standard square may be Chess960, or rights that an editor left on. It
     * is taken for Chess960 only if every right has its rook, and either the back ranks are shuffled or the kings that
     * may castle share a file other than the e-file. Rights given as files, such as {@code HBhb}, are never in doubt.
     *
     * @throws MalformedFenException if the text is no FEN or is longer than 64 KiB
     * @throws ImpossiblePositionException if a side has no king, several kings or more material than the above, a pawn
     *     stands on the first or last rank, or the side that is not to move is in check
     */
    static FenReading readFen(String fen) {
        return Implementation.get().chess().readFenLeniently(fen);
    }

    /**
     * As {@link #readFen(String)}, for a caller who knows whether the position is Chess960. Rights that are impossible
     * in that variant are dropped.
     */
    static FenReading readFen(String fen, boolean chess960) {
        return Implementation.get().chess().readFenLeniently(fen, chess960);
    }

    /**
     * Returns a Chess960 starting position by its Scharnagl number; 518 has the standard array.
     *
     * @throws IllegalArgumentException unless the number is from 0 to 959
     */
    static Position chess960(int number) {
        return chess960(number, number);
    }

    /**
     * Returns a double Chess960 starting position, with a Scharnagl number for each side.
     *
     * @throws IllegalArgumentException unless both numbers are from 0 to 959
     */
    static Position chess960(int white, int black) {
        return Implementation.get().chess().chess960Position(white, black);
    }

    /**
     * Reads what {@link #toBytes()} wrote, in this version of the library or an earlier one.
     *
     * @throws IllegalArgumentException if the bytes are no position, or are in a later version's form
     */
    static Position fromBytes(byte[] bytes) {
        return Implementation.get().chess().positionFromBytes(bytes);
    }

    /** Returns a builder with an empty board and White to move. */
    static Builder builder() {
        return Implementation.get().chess().positionBuilder();
    }

    /**
     * Returns a builder with the set-up of a FEN, however impossible. Nothing is mended, but fields may be missing as
     * for {@link #readFen(String)}.
     *
     * @throws MalformedFenException if the text is no FEN or is longer than 64 KiB
     */
    static Builder builder(String fen) {
        return Implementation.get().chess().positionBuilder(fen);
    }

    /**
     * Returns a builder that starts from this position. The last move's en passant square lapses when an edit leaves no
     * pawn that can have passed it. What {@link #readFen(String)} let pass in this position is no problem there.
     */
    Builder toBuilder();

    /**
     * Returns the same position with the colours swapped: the board is turned upside down, each piece changes sides, and
     * so do the turn, the castling rights and the en passant square. The counters stay.
     */
    Position mirror();

    /** Returns the side whose turn it is. */
    Color sideToMove();

    /** Returns the piece on a square, if there is one. */
    Optional<Piece> pieceAt(Square square);

    /** Returns all pieces with their squares, from a1 to h8, as an unmodifiable set. */
    Set<PlacedPiece> pieces();

    /** Returns a side's pieces with their squares, from a1 to h8, as an unmodifiable set. */
    Set<PlacedPiece> pieces(Color color);

    /** Returns the squares of both sides' pieces of a type. */
    Set<Square> squares(PieceType type);

    /** Returns the squares of a side's pieces. */
    Set<Square> squares(Color color);

    /** Returns the squares on which this piece stands. */
    Set<Square> squares(Piece piece);

    /** Returns the square of a side's king. */
    Square kingSquare(Color color);

    /** Returns the square of the rook that may still castle on that side, if the right remains. */
    Optional<Square> castlingRook(Color color, CastlingSide side);

    /** Returns the square on which an en passant capture would land, if one is legal. */
    Optional<Square> enPassantSquare();

    /** Returns the number of plies since the last capture or pawn move. */
    int halfmoveClock();

    /** Returns the number of the move, which starts at 1 and rises after Black has moved. */
    int fullmoveNumber();

    /** Tells whether castling moves are written king-takes-rook. */
    boolean isChess960();

    /** Returns the legal moves as an unmodifiable list, always in the same order. */
    List<Move> legalMoves();

    /** Returns the legal moves of the piece on a square, as an unmodifiable list; none unless it is that side's turn. */
    default List<Move> legalMovesFrom(Square square) {
        Objects.requireNonNull(square, "square");
        List<Move> moves = new ArrayList<>(legalMoves());
        moves.removeIf(move -> move.from() != square);
        return List.copyOf(moves);
    }

    /** Tells whether {@link #legalMoves()} holds the move. */
    boolean isLegal(Move move);

    /** Returns the position after a move. */
    Position play(Move move);

    /** Returns the position after a move in SAN or UCI, read as by {@link #parseMove}. */
    default Position play(String move) {
        return play(parseMove(move));
    }

    /**
     * Returns the position after the side to move has passed, as it does in a PGN null move.
     *
     * @throws IllegalMoveException if that side is in check
     */
    Position pass();

    /**
     * Reads a move in SAN or UCI, as tolerantly as {@link #parseSan} and {@link #parseUci}.
     *
     * @throws MalformedMoveException if the text is no move
     * @throws IllegalMoveException if it fits no legal move
     * @throws AmbiguousMoveException if it fits several
     */
    Move parseMove(String text);

    /**
     * As {@link #parseMove}, for what a person types, in any case: {@code nf3}, {@code E4}, {@code oo}. Correct SAN and
     * UCI always mean what they say. Otherwise only one reading may be legal, so {@code bc4} is ambiguous if both a pawn
     * and a bishop can go there.
     */
    default Move parseTypedMove(String text) {
        return TypedMoves.parse(this, text);
    }

    /**
     * Reads SAN as people write it. Capture, check and mate signs may be missing or wrong; {@code 0-0}, {@code e8Q},
     * {@code Ng1-f3}, {@code exd6 e.p.}, figurines, a needless file or rank, and marks such as {@code !?} are
     * understood. A letter that names no English piece is an error.
     *
     * @throws MalformedMoveException if the text is no move
     * @throws IllegalMoveException if it fits no legal move
     * @throws AmbiguousMoveException if it fits several
     */
    Move parseSan(String text);

    /**
     * Reads SAN exactly as {@link #san(Move)} writes it, except that the check or mate sign may be left out.
     *
     * @throws NonCanonicalMoveException if only {@link #parseSan} would accept the text
     * @throws NotationException as {@link #parseSan} does
     */
    Move parseSanStrict(String text);

    /**
     * Reads a UCI move. Castling may be king-takes-rook, or the king's own move if that is two squares or more.
     *
     * @throws MalformedMoveException if the text is no UCI move
     * @throws IllegalMoveException if the move is not legal
     */
    Move parseUci(String text);

    /** Returns a move in standard algebraic notation, with its check or mate sign. */
    String san(Move move);

    /**
     * Returns a line of play as numbered SAN, such as {@code 2... d6 3. d4 cxd4}. {@link Move#NULL} is a pass, written
     * {@code --}.
     */
    String sanLine(List<Move> line);

    /** Returns a move in UCI notation. */
    String uci(Move move);

    /** Returns the piece that a move captures, if any, en passant included. */
    Optional<Piece> capturedPiece(Move move);

    /** Tells whether a move captures a piece. */
    default boolean isCapture(Move move) {
        return capturedPiece(move).isPresent();
    }

    /** Tells whether a move is castling. */
    boolean isCastling(Move move);

    /** Tells whether a move is an en passant capture. */
    boolean isEnPassant(Move move);

    /** Tells whether a move gives check. */
    default boolean givesCheck(Move move) {
        return play(move).isCheck();
    }

    /** Tells whether the side to move is in check. */
    boolean isCheck();

    /** Tells whether the side to move is in check and has no legal move. */
    boolean isCheckmate();

    /** Tells whether the side to move is not in check and has no legal move. */
    boolean isStalemate();

    /** Tells whether neither side has the material to mate, however badly the other plays. */
    default boolean isInsufficientMaterial() {
        return !hasMatingMaterial(Color.WHITE) && !hasMatingMaterial(Color.BLACK);
    }

    /**
     * Tells whether a side has the material to mate with the other's help. Only material counts; {@link #canNeverMate}
     * looks further.
     */
    boolean hasMatingMaterial(Color color);

    /**
     * Tells whether a side cannot mate by any series of legal moves, however the other helps. Then the other side draws
     * even if it resigns or its flag falls (FIDE 5.1.2 and 6.9).
     *
     * <p>True is always right. The test sees missing material, forced lines and locked pawns within a few milliseconds, and
     * answers false if it finds no proof, as for some composed positions. The 50-move counter plays no part.
     */
    boolean canNeverMate(Color color);

    /** Returns the squares of a side's pieces that attack or defend a square, pinned pieces included. */
    Set<Square> attackers(Square square, Color color);

    /** Returns the squares that the piece on a square attacks or defends; none if the square is empty. */
    Set<Square> attacksFrom(Square square);

    /** Returns the squares of the pieces that give check. */
    Set<Square> checkers();

    /** Returns the squares of a side's pieces that are pinned to their own king. */
    Set<Square> pinned(Color color);

    /**
     * Returns what a move wins, in centipawns of {@link PieceType#value()}, if both sides then capture on its target
     * square with their least valuable piece for as long as it pays. Pins, and promotions by a recapturing pawn, are
     * not looked at.
     */
    int staticExchange(Move move);

    /** Returns the sum of {@link PieceType#value()} over a side's pieces. */
    int material(Color color);

    /**
     * Returns a 64-bit hash of what the repetition rule compares: the pieces, the side to move, the castling rights and
     * a legal en passant capture. Keys may differ between versions of the library; store {@link #polyglotKey()}.
     */
    long repetitionKey();

    /** Returns the key of this position in a Polyglot opening book. */
    long polyglotKey();

    /** Returns the FEN, in the style {@link FenStyle#X_FEN}. */
    default String fen() {
        return fen(FenStyle.X_FEN);
    }

    /** Returns the FEN in a style. */
    String fen(FenStyle style);

    /**
     * Returns a compact form for storage, which loses nothing. It has at most 32 bytes unless there are more than 32 men.
     * It keeps the counters and the last double push, so even equal positions can differ in it. To find transpositions,
     * store {@link #polyglotKey()} too.
     */
    byte[] toBytes();

    /** Returns eight lines of ASCII, with the eighth rank first and a dot for each empty square. */
    String diagram();

    /**
     * Sets up a position, as a board editor does. Nothing is checked before {@link #build()}, so a set-up can be read
     * back while it is impossible, and {@link #problems()} says why it is. Not thread-safe; not for users to implement.
     */
    interface Builder {
        /** Puts a piece on a square, in place of any other. */
        Builder put(Square square, Piece piece);

        /** Empties a square. */
        Builder remove(Square square);

        /** Sets the side whose turn it is. */
        Builder sideToMove(Color color);

        /** Sets the squares of all rooks that may still castle. With none given, nobody may. */
        Builder castlingRooks(Square... rooks);

        /** Sets the square that a pawn has just passed with a double push. */
        Builder enPassantSquare(Square square);

        /** Says that the last move was no double push. */
        Builder noEnPassant();

        /**
         * Sets the number of plies since the last capture or pawn move.
         *
         * @throws IllegalArgumentException unless it is from 0 to 999,999,999
         */
        Builder halfmoveClock(int plies);

        /**
         * Sets the number of the move.
         *
         * @throws IllegalArgumentException unless it is from 1 to 999,999,999
         */
        Builder fullmoveNumber(int number);

        /** Says whether the position is Chess960. Unless this is called, the castling rights decide. */
        Builder chess960(boolean chess960);

        /** Returns the piece on a square, if there is one. */
        Optional<Piece> pieceAt(Square square);

        /** Returns the side whose turn it is. */
        Color sideToMove();

        /** Returns the squares that have a castling right, whether or not a rook stands there. */
        Set<Square> castlingSquares();

        /** Returns the square that a pawn is said to have just passed, whether or not it can be captured. */
        Optional<Square> enPassantSquare();

        /** Returns the number of plies since the last capture or pawn move. */
        int halfmoveClock();

        /** Returns the number of the move. */
        int fullmoveNumber();

        /** Tells whether the set-up is Chess960, as it was told or else as its castling rights say. */
        boolean isChess960();

        /** Returns the set-up as a FEN, even if it is impossible. {@link Position#builder(String)} reads it back. */
        String fen();

        /** Returns all that makes the set-up impossible; nothing if {@link #build()} will succeed. */
        List<PositionProblem> problems();

        /**
         * Returns the position.
         *
         * @throws ImpossiblePositionException if there are {@link #problems()}
         */
        Position build();
    }
}
