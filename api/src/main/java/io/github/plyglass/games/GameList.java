package io.github.plyglass.games;

import io.github.plyglass.format.PgnEntry;
import java.util.List;

/** The first games of a {@link GameCollection}, and how many it has. Immutable. Not for users to implement. */
public interface GameList {
    /** Returns the number of games in the whole collection. */
    long count();

    /** Returns the first games, in the file's order. */
    List<PgnEntry> games();
}
