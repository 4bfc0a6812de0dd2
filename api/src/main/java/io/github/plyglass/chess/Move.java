package io.github.plyglass.chess;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A move as UCI writes it: two squares and perhaps a promotion. Immutable, and tied to no position; a
 * {@link Position} tells whether it is legal and what it does.
 *
 * <p>Castling is the king's move of two squares in standard chess ({@code e1g1}), and the king's move onto its own
 * rook in Chess960 ({@code e1h1}).
 */
public final class Move {
    /** A pass, as in a PGN variation or a search tree. It is never legal; see {@link Position#pass()}. */
    public static final Move NULL = new Move(Square.A1, Square.A1, null);

    private static final int SQUARE_PAIRS = 64 * 64;
    private static final String[] UCI_CHARACTERS = {"abcdefgh", "12345678", "abcdefgh", "12345678", "qrbn"};

    // Filled on demand. A race only makes an equal value twice, and final fields publish it safely.
    private static final @Nullable Move[] CACHE = new Move[SQUARE_PAIRS * 5];

    private final Square from;
    private final Square to;
    private final @Nullable PieceType promotion;

    private Move(Square from, Square to, @Nullable PieceType promotion) {
        this.from = from;
        this.to = to;
        this.promotion = promotion;
    }

    /**
     * Returns the move between two squares.
     *
     * @throws IllegalArgumentException if they are the same square
     */
    public static Move of(Square from, Square to) {
        return cached(from, to, null);
    }

    /**
     * Returns a promotion.
     *
     * @throws IllegalArgumentException if the squares are the same, or the piece is a pawn or a king
     */
    public static Move of(Square from, Square to, PieceType promotion) {
        Objects.requireNonNull(promotion, "promotion");
        if (promotion == PieceType.PAWN || promotion == PieceType.KING) {
            throw new IllegalArgumentException("a pawn promotes to a knight, bishop, rook or queen, not " + promotion);
        }
        return cached(from, to, promotion);
    }

    /**
     * Reads UCI text as {@link #toString()} writes it, in either case. Whether the move is legal, and whether it is
     * castling, is for a position to say: to take castling in both of its spellings, use {@link Position#parseUci}.
     *
     * @throws MalformedMoveException if the text is no UCI move
     */
    public static Move parse(String text) {
        if (text.equals("0000")) {
            return NULL;
        }
        String uci = text.toLowerCase(Locale.ROOT);
        int at = 0;
        while (at < Math.min(uci.length(), UCI_CHARACTERS.length) && UCI_CHARACTERS[at].indexOf(uci.charAt(at)) >= 0) {
            at++;
        }
        if (at < Math.max(4, uci.length())) {
            throw new MalformedMoveException("a UCI move is two squares and perhaps one of q, r, b and n", text, at);
        }
        Square from = Square.parse(uci.substring(0, 2));
        Square to = Square.parse(uci.substring(2, 4));
        if (from == to) {
            throw new MalformedMoveException("a move needs two different squares", text, 2);
        }
        return cached(
                from,
                to,
                uci.length() == 4
                        ? null
                        : Piece.fromLetter(uci.charAt(4)).orElseThrow().type());
    }

    private static Move cached(Square from, Square to, @Nullable PieceType promotion) {
        int index = index(from, to, promotion);
        Move move = CACHE[index];
        if (move == null) {
            if (from == to) {
                throw new IllegalArgumentException("a move needs two squares, but both are " + from);
            }
            move = new Move(from, to, promotion);
            CACHE[index] = move;
        }
        return move;
    }

    private static int index(Square from, Square to, @Nullable PieceType promotion) {
        return (promotion == null ? 0 : promotion.ordinal() * SQUARE_PAIRS) + from.index() * 64 + to.index();
    }

    /** Returns the square that the piece leaves. */
    public Square from() {
        return from;
    }

    /** Returns the square that the piece goes to, or the rook's square for Chess960 castling. */
    public Square to() {
        return to;
    }

    /** Returns what a pawn becomes, if this is a promotion. */
    public Optional<PieceType> promotion() {
        return Optional.ofNullable(promotion);
    }

    /** Tells whether this is {@link #NULL}. */
    public boolean isNull() {
        return from == to;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Move move && from == move.from && to == move.to && promotion == move.promotion;
    }

    @Override
    public int hashCode() {
        return index(from, to, promotion);
    }

    /** Returns the UCI text, such as {@code e2e4}, {@code e7e8q} or {@code 0000}. */
    @Override
    public String toString() {
        if (isNull()) {
            return "0000";
        }
        StringBuilder text = new StringBuilder(5).append(from).append(to);
        if (promotion != null) {
            text.append(Character.toLowerCase(promotion.letter()));
        }
        return text.toString();
    }
}
