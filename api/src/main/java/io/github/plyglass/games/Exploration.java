package io.github.plyglass.games;

import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PgnEntry;
import java.util.List;

/** What was played in one position. Immutable. Not for users to implement. */
public interface Exploration {
    /** Returns the position. */
    Position position();

    /** Returns the number of games that reached it, with those that ended there. */
    long games();

    /** Returns the moves, the most played first. */
    List<ExploredMove> moves();

    /** Returns up to five of the games: those with the highest sum of ratings, then the latest, then the first. */
    List<PgnEntry> bestGames();
}
