package io.github.plyglass.impl.chess;

import static io.github.plyglass.impl.chess.Bitboards.has;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import java.util.ArrayList;
import java.util.List;

/** A line of play with all its positions, and what becomes of its pieces. Its first move is ply 0. */
public class PlayedLine {
    /** Stands for a square or a ply where there is none. */
    public static final int NONE = -1;

    private final List<Move> moves;
    private final List<Game> games;

    /** Plays a line, in which {@link Move#NULL} is a pass. */
    public PlayedLine(Game game, List<Move> line) {
        moves = List.copyOf(line);
        games = new ArrayList<>(List.of(game));
        for (Move move : moves) {
            Game last = games.get(games.size() - 1);
            games.add(
                    move.isNull()
                            ? Game.from(last.position().pass())
                            : (last.plies() == Game.MAX_PLIES ? Game.from(last.position()) : last).play(move));
        }
    }

    /** Takes a part of a line, from one ply up to another. */
    public PlayedLine(PlayedLine whole, int from, int to) {
        moves = whole.moves.subList(from, to);
        games = whole.games.subList(from, to + 1);
    }

    public final List<Move> moves() {
        return moves;
    }

    /** Returns the first moves, or all if there are fewer. */
    public final List<Move> moves(int plies) {
        return moves.subList(0, Math.min(plies, moves.size()));
    }

    public final int length() {
        return moves.size();
    }

    public final boolean reaches(int ply) {
        return ply < moves.size();
    }

    public final Move move(int ply) {
        return moves.get(ply);
    }

    /** Returns the game in which a ply is played. */
    public final Game game(int ply) {
        return games.get(ply);
    }

    public final Game end() {
        return games.get(moves.size());
    }

    /** Returns the position in which a ply is played. */
    public final Position position(int ply) {
        return games.get(ply).position();
    }

    /** Returns the side that moves first, which is the line's side. */
    public final Color side() {
        return position(0).sideToMove();
    }

    public final String san(int ply) {
        return position(ply).san(move(ply));
    }

    public final State before(int ply) {
        return ImmutablePosition.stateOf(position(ply));
    }

    public final State after(int ply) {
        return before(ply + 1);
    }

    public final int from(int ply) {
        return move(ply).from().index();
    }

    /** Returns where the moved piece lands; for castling, where the king does. */
    public final int to(int ply) {
        return before(ply).typeAt(from(ply)) == Pieces.KING
                ? after(ply).king(before(ply).side())
                : move(ply).to().index();
    }

    /** Returns the value of what a ply captures. */
    public final int taken(int ply) {
        return taken(position(ply), move(ply));
    }

    public static int taken(Position position, Move move) {
        return position.capturedPiece(move).map(piece -> piece.type().value()).orElse(0);
    }

    public final boolean checks(int ply) {
        return after(ply).inCheck();
    }

    /** Tells whether the reply to a ply captures the piece that it moved. */
    public final boolean isTakenAtOnce(int ply) {
        return captureOf(to(ply), ply + 1, ply + 1) != NONE;
    }

    /** Returns the value of what the game's last move, the one before the line, captured on a square. */
    public final int takenBeforeLine(int square) {
        return game(0).lastMove()
                .filter(last -> !last.isNull() && last.to().index() == square)
                .map(last -> taken(game(0).undo().position(), last))
                .orElse(0);
    }

    /** Tells whether the first move takes a piece that has just captured. */
    public final boolean startsWithRecapture() {
        return taken(0) > 0 && takenBeforeLine(to(0)) > 0;
    }

    /** Returns where the piece on a square stands after a ply, or {@link #NONE} if that ply captures it. */
    private int follow(int square, int ply) {
        if (from(ply) == square) {
            return to(ply);
        }
        return has(after(ply).ofSide(before(ply).sideAt(square)), square) ? square : NONE;
    }

    /** Returns the ply, from the first to the last given, that captures the piece now on a square; or {@link #NONE}. */
    public final int captureOf(int square, int firstPly, int lastPly) {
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
    public final int gain(int firstPly, int lastPly) {
        return lead(Math.min(lastPly + 1, length())) - lead(firstPly);
    }

    /** Returns how far the line's side is ahead in material before a ply. */
    public final int lead(int ply) {
        return position(ply).material(side()) - position(ply).material(side().opposite());
    }

    public final boolean mates(int ply) {
        return ply == length() - 1 && position(ply + 1).isCheckmate();
    }

    /** Tells whether the line's side mates at its end. */
    public final boolean endsInMate() {
        return length() % 2 == 1 && mates(length() - 1);
    }
}
