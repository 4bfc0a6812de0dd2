package io.github.plyglass.impl.chess;

import io.github.plyglass.chess.BoardView;
import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import java.util.Optional;

/** The reading half of {@link StackBoard}. */
public class StackView implements BoardView {
    final StackBoard.Stack stack;

    StackView(StackBoard.Stack stack) {
        this.stack = stack;
    }

    /** Returns the current state. It is overwritten once the move that led to it has been taken back. */
    public final Ply top() {
        return stack.plies[stack.height];
    }

    /** Returns the state so many plies from the root, on the way to the current one. */
    public final Ply at(int ply) {
        return stack.plies[ply];
    }

    @Override
    public final Color sideToMove() {
        return Pieces.color(top().side);
    }

    @Override
    public final Optional<Piece> pieceAt(Square square) {
        return Pieces.piece(top().sideAt(square.index()), top().typeAt(square.index()));
    }

    @Override
    public final long occupied() {
        return top().occupied();
    }

    @Override
    public final long pieces(Color color) {
        return top().ofSide(color.ordinal());
    }

    @Override
    public final long pieces(PieceType type) {
        return top().ofType(Pieces.of(type));
    }

    @Override
    public final long attacksFrom(Square square) {
        return top().attacksFrom(square.index());
    }

    @Override
    public final long attackers(Square square, Color color) {
        return top().attackers(square.index(), occupied()) & pieces(color);
    }

    @Override
    public final long castlingRooks() {
        return top().castlingRooks;
    }

    @Override
    public final boolean isCheck() {
        return top().inCheck();
    }

    @Override
    public final int halfmoveClock() {
        return top().halfmoveClock;
    }

    @Override
    public final int ply() {
        return stack.height;
    }

    @Override
    public final long repetitionKey() {
        return top().key();
    }

    @Override
    public final long polyglotKey() {
        return PolyglotKey.of(top());
    }

    @Override
    public final boolean isRepetition() {
        int now = stack.root + stack.height;
        for (int back = 4; back <= top().reversiblePlies; back += 2) {
            if (stack.keys[now - back] == top().key()) {
                return true;
            }
        }
        return false;
    }

    @Override
    public final boolean isInsufficientMaterial() {
        return Material.isInsufficient(top());
    }

    @Override
    public final int legalMoves(int[] buffer) {
        return generate(LegalMoves.ALL, buffer);
    }

    @Override
    public final int tacticalMoves(int[] buffer) {
        return generate(LegalMoves.TACTICAL, buffer);
    }

    private int generate(int kinds, int[] buffer) {
        if (buffer.length < MAX_MOVES) {
            throw new IllegalArgumentException("a move buffer needs " + MAX_MOVES + " places, not " + buffer.length);
        }
        return LegalMoves.generate(top(), kinds, buffer, 0);
    }

    @Override
    public final int countLegalMoves() {
        return LegalMoves.count(top());
    }

    @Override
    public final boolean isLegal(int move) {
        return Legality.isLegal(top(), move);
    }

    @Override
    public final Optional<Piece> capturedPiece(int move) {
        return Pieces.piece(top().side ^ 1, top().capturedBy(move));
    }

    @Override
    public final int staticExchange(int move) {
        return Exchange.value(top(), move);
    }

    @Override
    public final Move decode(int move) {
        return Moves.decode(move, top().chess960);
    }

    @Override
    public final int encode(Move move) {
        return ImmutablePosition.legalCode(top(), move);
    }

    @Override
    public final Position position() {
        return ImmutablePosition.copyOf(top());
    }

    @Override
    public final String toString() {
        return position().fen();
    }
}
