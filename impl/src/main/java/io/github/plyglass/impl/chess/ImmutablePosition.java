package io.github.plyglass.impl.chess;

import io.github.plyglass.chess.CastlingSide;
import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.FenStyle;
import io.github.plyglass.chess.IllegalMoveException;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.PlacedPiece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The API's position: a state that nobody changes, behind a final field that publishes it safely. */
public final class ImmutablePosition implements Position {
    private final State state;

    ImmutablePosition(State state) {
        this.state = state;
    }

    /** Returns the state of a position, for reading only. */
    public static State stateOf(Position position) {
        return ((ImmutablePosition) position).state;
    }

    static Position copyOf(State source) {
        State state = new State();
        state.copy(source);
        return new ImmutablePosition(state);
    }

    static int legalCode(State state, Move move) {
        int code = Moves.encode(state, move);
        if (code == Moves.NONE) {
            WhyIllegal why = new WhyIllegal(state, move.toString());
            throw move.isNull()
                    ? why.because(Uci.NO_PASSING)
                    : why.between(
                            move.from().index(),
                            move.to().index(),
                            move.promotion().map(Pieces::of).orElse(Pieces.NONE));
        }
        return code;
    }

    /** Returns the position after a move whose code is known to be legal. */
    public ImmutablePosition playUnchecked(int code) {
        State next = new State();
        next.play(state, code);
        return new ImmutablePosition(next);
    }

    @Override
    public Builder toBuilder() {
        return new PositionBuilder(state);
    }

    @Override
    public Position mirror() {
        State mirrored = new State();
        mirrored.copy(state);
        mirrored.plane0 = Long.reverseBytes(state.plane0);
        mirrored.plane1 = Long.reverseBytes(state.plane1);
        mirrored.plane2 = Long.reverseBytes(state.plane2);
        mirrored.own = Long.reverseBytes(state.own);
        mirrored.side = state.side ^ 1;
        mirrored.castlingRooks = Long.reverseBytes(state.castlingRooks);
        mirrored.passedSquare = state.passedSquare == 0 ? 0 : state.passedSquare ^ 56;
        mirrored.findChecksAndPins();
        return new ImmutablePosition(mirrored);
    }

    @Override
    public Color sideToMove() {
        return Pieces.color(state.side);
    }

    @Override
    public Optional<Piece> pieceAt(Square square) {
        return Pieces.piece(state.sideAt(square.index()), state.typeAt(square.index()));
    }

    @Override
    public Set<PlacedPiece> pieces() {
        return piecesOn(state.occupied());
    }

    @Override
    public Set<PlacedPiece> pieces(Color color) {
        return piecesOn(state.ofSide(color.ordinal()));
    }

    private Set<PlacedPiece> piecesOn(long squares) {
        Set<PlacedPiece> pieces = new LinkedHashSet<>();
        for (Square square : Square.setOf(squares)) {
            pieces.add(PlacedPiece.of(pieceAt(square).orElseThrow(), square));
        }
        return Collections.unmodifiableSet(pieces);
    }

    @Override
    public Set<Square> squares(PieceType type) {
        return Square.setOf(state.ofType(Pieces.of(type)));
    }

    @Override
    public Set<Square> squares(Color color) {
        return Square.setOf(state.ofSide(color.ordinal()));
    }

    @Override
    public Set<Square> squares(Piece piece) {
        return Square.setOf(state.ofSide(piece.color().ordinal()) & state.ofType(Pieces.of(piece.type())));
    }

    @Override
    public Square kingSquare(Color color) {
        return Square.of(state.king(color.ordinal()));
    }

    @Override
    public Optional<Square> castlingRook(Color color, CastlingSide side) {
        Objects.requireNonNull(side, "side");
        long rook = CastlingRights.rook(state, color.ordinal(), side == CastlingSide.KINGSIDE);
        return rook == 0 ? Optional.empty() : Optional.of(Square.of(Bitboards.first(rook)));
    }

    @Override
    public Optional<Square> enPassantSquare() {
        return Legality.enPassantCapturers(state) == 0 ? Optional.empty() : Optional.of(Square.of(state.passedSquare));
    }

    @Override
    public int halfmoveClock() {
        return state.halfmoveClock;
    }

    @Override
    public int fullmoveNumber() {
        return state.fullmoveNumber;
    }

    @Override
    public boolean isChess960() {
        return state.chess960;
    }

    @Override
    public List<Move> legalMoves() {
        return new MoveList(state);
    }

    @Override
    public boolean isLegal(Move move) {
        return Moves.encode(state, move) != Moves.NONE;
    }

    @Override
    public Position play(Move move) {
        return playUnchecked(legalCode(state, move));
    }

    @Override
    public Position pass() {
        if (isCheck()) {
            throw new IllegalMoveException("0000", fen(), "the king is in check");
        }
        State next = new State();
        next.pass(state);
        return new ImmutablePosition(next);
    }

    @Override
    public Move parseMove(String text) {
        return Uci.isWellFormed(text) ? parseUci(text) : parseSan(text);
    }

    @Override
    public Move parseSan(String text) {
        return Moves.decode(San.parse(state, text), state.chess960);
    }

    @Override
    public Move parseSanStrict(String text) {
        return Moves.decode(San.parseStrict(state, text), state.chess960);
    }

    @Override
    public Move parseUci(String text) {
        return Moves.decode(Uci.parse(state, text), state.chess960);
    }

    @Override
    public String san(Move move) {
        return SanWriter.write(state, legalCode(state, move));
    }

    @Override
    public String sanLine(List<Move> line) {
        return SanWriter.line(this, line);
    }

    @Override
    public String uci(Move move) {
        return Moves.decode(legalCode(state, move), state.chess960).toString();
    }

    @Override
    public Optional<Piece> capturedPiece(Move move) {
        return Pieces.piece(state.side ^ 1, state.capturedBy(legalCode(state, move)));
    }

    @Override
    public boolean isCastling(Move move) {
        return Moves.kind(legalCode(state, move)) == Moves.CASTLING;
    }

    @Override
    public boolean isEnPassant(Move move) {
        return Moves.kind(legalCode(state, move)) == Moves.EN_PASSANT;
    }

    @Override
    public boolean isCheck() {
        return state.inCheck();
    }

    @Override
    public boolean isCheckmate() {
        return isCheck() && LegalMoves.count(state) == 0;
    }

    @Override
    public boolean isStalemate() {
        return !isCheck() && LegalMoves.count(state) == 0;
    }

    @Override
    public boolean canNeverMate(Color color) {
        return Unwinnability.isProved(state, color.ordinal());
    }

    @Override
    public boolean hasMatingMaterial(Color color) {
        return Material.canMate(state, color.ordinal());
    }

    @Override
    public Set<Square> attackers(Square square, Color color) {
        return Square.setOf(state.attackers(square.index(), state.occupied()) & state.ofSide(color.ordinal()));
    }

    @Override
    public Set<Square> attacksFrom(Square square) {
        return Square.setOf(state.attacksFrom(square.index()));
    }

    @Override
    public Set<Square> checkers() {
        return Square.setOf(state.checkers);
    }

    @Override
    public Set<Square> pinned(Color color) {
        return Square.setOf(state.pinned(color.ordinal()));
    }

    @Override
    public int staticExchange(Move move) {
        return Exchange.value(state, legalCode(state, move));
    }

    @Override
    public int material(Color color) {
        return Material.sum(state, color.ordinal());
    }

    @Override
    public long repetitionKey() {
        return Zobrist.key(state);
    }

    @Override
    public long polyglotKey() {
        return PolyglotKey.of(state);
    }

    @Override
    public String fen(FenStyle style) {
        return FenWriter.write(state, style);
    }

    @Override
    public byte[] toBytes() {
        return PositionBytes.write(state);
    }

    @Override
    public String diagram() {
        return FenWriter.diagram(state);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof ImmutablePosition position)) {
            return false;
        }
        State that = position.state;
        return state.plane0 == that.plane0
                && state.plane1 == that.plane1
                && state.plane2 == that.plane2
                && state.own == that.own
                && state.side == that.side
                && state.castlingRooks == that.castlingRooks
                && (state.passedSquare == that.passedSquare || enPassantSquare().equals(position.enPassantSquare()))
                && state.halfmoveClock == that.halfmoveClock
                && state.fullmoveNumber == that.fullmoveNumber
                && state.chess960 == that.chess960;
    }

    @Override
    public int hashCode() {
        long hash = Zobrist.mix(Zobrist.mix(Zobrist.mix(state.plane0) ^ state.plane1) ^ state.plane2);
        return Long.hashCode(Zobrist.mix(hash ^ state.own) + 1021L * state.fullmoveNumber + state.halfmoveClock);
    }

    @Override
    public String toString() {
        return fen();
    }
}
