package io.github.plyglass.chess;

import io.github.plyglass.spi.Implementation;
import java.util.List;

/**
 * A {@link Motif} where it happens in a line of play, with its pieces and squares. Immutable; equal if all its values
 * are. Not for users to implement.
 *
 * <pre>{@code
 * for (Tactic tactic : Tactic.find(position, result.principalVariation())) {
 *     System.out.println(tactic);      // Nc7+ forks the king and rook
 * }
 * }</pre>
 *
 * <p>Tactics are found by rules, with no search. What a tactic says holds on the board, but whether the line is the
 * best play is for a searcher to say. Where the line goes on after a fork, a skewer or another threat, it must also
 * carry the threat out. Later versions may refine the rules.
 */
public interface Tactic {
    /**
     * Returns the tactics of the side to move in a line that starts with its move. They are in the order of their
     * plies, and those of one ply have the most telling first.
     *
     * @throws IllegalMoveException if the line is not legal
     */
    static List<Tactic> find(Position position, List<Move> line) {
        return find(Game.from(position), line);
    }

    /**
     * As {@link #find(Position, List)}, for a line that continues a game. Prefer this form: the game's last move shows
     * whether a capture wins a hanging piece or only completes a trade.
     *
     * @throws IllegalMoveException if the line is not legal
     */
    static List<Tactic> find(Game game, List<Move> line) {
        return Implementation.get().tactics().find(game, line);
    }

    /** Returns the kind of tactic. */
    Motif motif();

    /** Returns the index in the line of the move that makes the tactic: 0, 2, 4 and so on. */
    int ply();

    /** Returns the move that makes the tactic. */
    Move move();

    /** Returns the piece that carries the tactic out, as it stands after the move. It need not be the one that moved. */
    PlacedPiece actor();

    /**
     * Returns the opponent's pieces that the tactic is aimed at, as they stand when the move is made. Each
     * {@link Motif} says which they are.
     */
    List<PlacedPiece> targets();

    /** Returns English words that can follow the move in a sentence, such as {@code forks the king and rook}. */
    String phrase();

    /** Returns the move in SAN and the phrase, such as {@code Nc7+ forks the king and rook}. */
    @Override
    String toString();
}
