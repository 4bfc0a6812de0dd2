package io.github.plyglass.spi;

import io.github.plyglass.games.BookBuilder;
import io.github.plyglass.games.CollectionListener;
import io.github.plyglass.games.GameCollection;
import io.github.plyglass.games.GameFilter;
import io.github.plyglass.games.GameIndex;
import io.github.plyglass.games.Repertoire;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The work behind the static factories of the {@code games} package, which document it. */
public interface GamesProvider {
    GameFilter filter();

    int conditionLength(List<String> words);

    GameCollection collection(Path file);

    GameCollection collection(GameCollection.Source source, String name);

    GameIndex updateIndex(Path pgn, CollectionListener listener) throws IOException;

    BookBuilder bookBuilder();

    Repertoire repertoire(GameCollection lines, int plies) throws IOException;
}
