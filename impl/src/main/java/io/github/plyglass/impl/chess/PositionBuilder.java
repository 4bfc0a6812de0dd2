package io.github.plyglass.impl.chess;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.FenStyle;
import io.github.plyglass.chess.ImpossiblePositionException;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.PositionProblem;
import io.github.plyglass.chess.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The border between an unchecked set-up and a legal position. Every position starts here. */
final class PositionBuilder implements Position.Builder {
    /**
     * The most material that a side may ever have, with queens and pawns counted twice and the king not at all. A game
     * starts with 24, and no move raises the count. The limit keeps a position's moves within a buffer of 256: the
     * most that simulated annealing finds for it is 251, even with no enemy on the board.
     */
    static final int MOST_MATERIAL = 30;

    private final State setUp = new State();
    private boolean variantKnown;
    private boolean hasPassedSquare;

    /** The passed square comes from the position that is being edited, and lapses when an edit contradicts it. */
    private boolean inheritsPassedSquare;

    private boolean allowsExtraMaterial;
    private boolean allowsExtraCheckers;

    PositionBuilder() {}

    PositionBuilder(State source) {
        setUp.copy(source);
        variantKnown = source.chess960;
        hasPassedSquare = source.passedSquare != 0;
        inheritsPassedSquare = true;
        allowsExtraMaterial = hasExtraMaterial();
        allowsExtraCheckers = Long.bitCount(source.checkers) > 2;
    }

    /** Returns the set-up, for reading only. */
    State state() {
        return setUp;
    }

    /** Lets pass what no game can reach, but does no harm to the rules or the search. */
    void allowUnreachable() {
        allowsExtraMaterial = true;
        allowsExtraCheckers = true;
    }

    @Override
    public PositionBuilder put(Square square, Piece piece) {
        remove(square);
        int type = Pieces.of(piece.type());
        setUp.plane0 |= square.bit() & -(type & 1);
        setUp.plane1 |= square.bit() & -(type >> 1 & 1);
        setUp.plane2 |= square.bit() & -(type >> 2);
        setUp.own |= piece.color().ordinal() == setUp.side ? square.bit() : 0;
        return this;
    }

    @Override
    public PositionBuilder remove(Square square) {
        setUp.plane0 &= ~square.bit();
        setUp.plane1 &= ~square.bit();
        setUp.plane2 &= ~square.bit();
        setUp.own &= ~square.bit();
        return this;
    }

    @Override
    public PositionBuilder sideToMove(Color color) {
        setUp.own = setUp.ofSide(color.ordinal());
        setUp.side = color.ordinal();
        return this;
    }

    @Override
    public PositionBuilder castlingRooks(Square... rooks) {
        setUp.castlingRooks = 0;
        for (Square rook : rooks) {
            setUp.castlingRooks |= rook.bit();
        }
        return this;
    }

    /** Grants the right that X-FEN's {@code K} or {@code Q} means, given the pieces placed so far. */
    void allowCastling(int side, boolean kingside) {
        setUp.castlingRooks |= CastlingRights.meantBy(setUp, side, kingside);
    }

    void allowCastlingWithFile(int side, int file) {
        setUp.castlingRooks |= Bitboards.homeRank(side) & Bitboards.fileOf(file);
    }

    @Override
    public PositionBuilder enPassantSquare(Square square) {
        setUp.passedSquare = square.index();
        hasPassedSquare = true;
        inheritsPassedSquare = false;
        return this;
    }

    @Override
    public PositionBuilder noEnPassant() {
        setUp.passedSquare = 0;
        hasPassedSquare = false;
        return this;
    }

    @Override
    public PositionBuilder halfmoveClock(int plies) {
        setUp.halfmoveClock = counter("the halfmove clock", plies, 0);
        return this;
    }

    @Override
    public PositionBuilder fullmoveNumber(int number) {
        setUp.fullmoveNumber = counter("the move number", number, 1);
        return this;
    }

    private static int counter(String name, int value, int least) {
        if (value < least || value > State.MAX_COUNTER) {
            throw new IllegalArgumentException(name + " is from " + least + " to 999,999,999, not " + value);
        }
        return value;
    }

    @Override
    public PositionBuilder chess960(boolean chess960) {
        setUp.chess960 = chess960;
        variantKnown = true;
        return this;
    }

    @Override
    public Optional<Piece> pieceAt(Square square) {
        return Pieces.piece(setUp.sideAt(square.index()), setUp.typeAt(square.index()));
    }

    @Override
    public Color sideToMove() {
        return Pieces.color(setUp.side);
    }

    @Override
    public Set<Square> castlingSquares() {
        return Square.setOf(setUp.castlingRooks);
    }

    @Override
    public Optional<Square> enPassantSquare() {
        boolean stands = hasPassedSquare && (!inheritsPassedSquare || followsDoublePush());
        return stands ? Optional.of(Square.of(setUp.passedSquare)) : Optional.empty();
    }

    @Override
    public int halfmoveClock() {
        return setUp.halfmoveClock;
    }

    @Override
    public int fullmoveNumber() {
        return setUp.fullmoveNumber;
    }

    @Override
    public boolean isChess960() {
        return variantKnown ? setUp.chess960 : !CastlingRights.areStandard(setUp);
    }

    @Override
    public String fen() {
        return FenWriter.write(snapshot(), FenStyle.X_FEN.withEnPassantAlways());
    }

    @Override
    public String toString() {
        return fen();
    }

    @Override
    public List<PositionProblem> problems() {
        List<PositionProblem> problems = new ArrayList<>();
        long ownKings = setUp.kings() & setUp.own;
        long enemyKings = setUp.kings() & setUp.enemy();
        if (ownKings == 0 || enemyKings == 0) {
            problems.add(PositionProblem.MISSING_KING);
        }
        if (Bitboards.several(ownKings) || Bitboards.several(enemyKings)) {
            problems.add(PositionProblem.TOO_MANY_KINGS);
        }
        if (problems.isEmpty()) {
            if ((attackersOf(enemyKings) & setUp.own) != 0) {
                problems.add(PositionProblem.OPPOSITE_CHECK);
            }
            if (!allowsExtraCheckers && Long.bitCount(attackersOf(ownKings) & setUp.enemy()) > 2) {
                problems.add(PositionProblem.IMPOSSIBLE_CHECK);
            }
        }
        if (allowsExtraMaterial && (isOverLimit(setUp.own) || isOverLimit(setUp.enemy()))) {
            problems.add(PositionProblem.MATERIAL_OVER_LIMIT);
        } else if (!allowsExtraMaterial && hasExtraMaterial()) {
            problems.add(PositionProblem.TOO_MUCH_MATERIAL);
        }
        if ((setUp.pawns() & Bitboards.BACK_RANKS) != 0) {
            problems.add(PositionProblem.PAWN_ON_BACK_RANK);
        }
        if (setUp.castlingRooks != CastlingRights.possible(setUp, isChess960())) {
            problems.add(PositionProblem.INVALID_CASTLING_RIGHTS);
        }
        if (hasPassedSquare && !inheritsPassedSquare && !followsDoublePush()) {
            problems.add(PositionProblem.INVALID_EP_SQUARE);
        }
        return List.copyOf(problems);
    }

    private long attackersOf(long king) {
        return setUp.attackers(Bitboards.first(king), setUp.occupied());
    }

    private boolean hasExtraMaterial() {
        return pawnsNeeded(setUp.own) > 8 || pawnsNeeded(setUp.enemy()) > 8;
    }

    private boolean isOverLimit(long men) {
        return Long.bitCount(men & ~setUp.kings()) + Long.bitCount(men & (setUp.queens() | setUp.pawns()))
                > MOST_MATERIAL;
    }

    private int pawnsNeeded(long men) {
        return Long.bitCount(men & setUp.pawns())
                + Math.max(0, Long.bitCount(men & setUp.knights()) - 2)
                + Math.max(0, Long.bitCount(men & setUp.bishops()) - 2)
                + Math.max(0, Long.bitCount(men & setUp.rooks()) - 2)
                + Math.max(0, Long.bitCount(men & setUp.queens()) - 1);
    }

    private boolean followsDoublePush() {
        int passed = setUp.passedSquare;
        int forward = Bitboards.forward(setUp.side);
        return Bitboards.has(Legality.thirdRank(setUp.side ^ 1), passed)
                && Bitboards.has(setUp.pawns() & setUp.enemy(), passed - forward)
                && (setUp.occupied() & (1L << passed | 1L << (passed + forward))) == 0;
    }

    @Override
    public Position build() {
        List<PositionProblem> problems = problems();
        if (!problems.isEmpty()) {
            throw new ImpossiblePositionException(problems, fen());
        }
        return finish();
    }

    /** As {@link #build()}, but an error quotes the text that the set-up was read from. */
    Position buildFrom(String fen) {
        List<PositionProblem> problems = problems();
        if (!problems.isEmpty()) {
            throw new ImpossiblePositionException(problems, fen);
        }
        return finish();
    }

    private Position finish() {
        State state = snapshot();
        state.findChecksAndPins();
        return new ImmutablePosition(state);
    }

    private State snapshot() {
        State state = new State();
        state.copy(setUp);
        state.chess960 = isChess960();
        state.passedSquare = hasPassedSquare && enPassantSquare().isPresent() ? setUp.passedSquare : 0;
        return state;
    }
}
