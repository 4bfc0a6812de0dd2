package io.github.plyglass.shell.games;

import io.github.plyglass.chess.Position;
import io.github.plyglass.games.Exploration;
import io.github.plyglass.games.GameCollection;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The games that were last given to {@code explore}, which other views show too. */
public final class Explorer {
    private volatile @Nullable GameSelection selection;
    private volatile @Nullable GameCollection games;

    void use(GameSelection chosen, GameCollection collection) {
        selection = chosen;
        games = collection;
    }

    /** Returns the file and its filter; empty before the first {@code explore}. */
    public Optional<GameSelection> selection() {
        return Optional.ofNullable(selection);
    }

    /**
     * Looks a position up, on any thread, and prints nothing; empty before the first {@code explore}. Without an index
     * it reads the whole file, which an interrupt ends.
     */
    public Optional<Exploration> explore(Position position) throws IOException {
        GameCollection collection = games;
        return collection == null ? Optional.empty() : Optional.of(collection.explore(position));
    }
}
