package io.github.plyglass.impl.tactics;

import static io.github.plyglass.impl.chess.Bitboards.has;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PlacedPiece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.State;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A line of play with all its positions, and what becomes of its pieces. Its first move is ply 0. */
final class Line {
    /** Stands for a square or a ply where there is none. */
    static final int NONE = -1;

    private final Game game;
    private final Move[] moves;
    private final Position[] positions;

    Line(Game game, List<Move> line) {
        this.game = game;
        moves = line.toArray(new Move[0]);
        positions = new Position[moves.length + 1];
        positions[0] = game.position();
        for (int ply = 0; ply < moves.length; ply++) {
            positions[ply + 1] = positions[ply].play(moves[ply]);
        }
    }

    int length() {
        return moves.length;
    }

    boolean reaches(int ply) {
        return ply < moves.length;
    }

    Move move(int ply) {
        return moves[ply];
    }

    /** Returns the position in which a ply is played. */
    Position position(int ply) {
        return positions[ply];
    }

    State before(int ply) {
        return ImmutablePosition.stateOf(positions[ply]);
    }

    State after(int ply) {
        return before(ply + 1);
    }

    int from(int ply) {
        return moves[ply].from().index();
    }

    /** Returns where the moved piece lands; for castling, where the king does. */
    int to(int ply) {
        return before(ply).typeAt(from(ply)) == Pieces.KING
                ? after(ply).king(before(ply).side())
                : moves[ply].to().index();
    }

    /** Returns the value of what a ply captures. */
    int taken(int ply) {
        return taken(positions[ply], moves[ply]);
    }

    static int taken(Position position, Move move) {
        return position.capturedPiece(move).map(piece -> piece.type().value()).orElse(0);
    }

    /** Tells whether the reply to a ply captures the piece that it moved. */
    boolean isTakenAtOnce(int ply) {
        return captureOf(to(ply), ply + 1, ply + 1) != NONE;
    }

    /** Returns the value of what the game's last move, the one before the line, captured on a square. */
    int takenBeforeLine(int square) {
        return game.lastMove()
                .filter(last -> !last.isNull() && last.to().index() == square)
                .map(last -> taken(game.undo().position(), last))
                .orElse(0);
    }

    /** Returns where the piece on a square stands after a ply, or {@link #NONE} if that ply captures it. */
    private int follow(int square, int ply) {
        if (from(ply) == square) {
            return to(ply);
        }
        return has(after(ply).ofSide(before(ply).sideAt(square)), square) ? square : NONE;
    }

    /** Returns the ply, from the first to the last given, that captures the piece now on a square; or {@link #NONE}. */
    int captureOf(int square, int firstPly, int lastPly) {
        int at = square;
        for (int ply = firstPly; ply <= lastPly && reaches(ply); ply++) {
            at = follow(at, ply);
            if (at == NONE) {
                return taken(ply) > 0 ? ply : NONE;
            }
        }
        return NONE;
    }

    /** Returns the material that the line's side has won from before one ply until after another, or the line's end. */
    int gain(int firstPly, int lastPly) {
        return balance(Math.min(lastPly + 1, moves.length)) - balance(firstPly);
    }

    private int balance(int ply) {
        Color us = positions[0].sideToMove();
        return positions[ply].material(us) - positions[ply].material(us.opposite());
    }

    boolean mates(int ply) {
        return ply == moves.length - 1 && positions[ply + 1].isCheckmate();
    }

    /** Tells whether the line's side mates at its end. */
    boolean endsInMate() {
        return moves.length % 2 == 1 && mates(moves.length - 1);
    }

    /** Returns the piece that a ply has moved. */
    PlacedPiece moved(int ply) {
        return Men.at(after(ply), to(ply));
    }

    Optional<Tactic> tactic(Motif motif, int ply, PlacedPiece actor, List<PlacedPiece> targets, String phrase) {
        return Optional.of(new FoundTactic(
                motif,
                ply,
                moves[ply],
                positions[ply].san(moves[ply]),
                actor,
                Collections.unmodifiableList(targets),
                phrase));
    }
}
