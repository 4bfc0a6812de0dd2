package io.github.plyglass.impl.games;

import io.github.plyglass.games.BookBuilder;
import io.github.plyglass.games.CollectionListener;
import io.github.plyglass.games.GameCollection;
import io.github.plyglass.games.GameFilter;
import io.github.plyglass.games.GameIndex;
import io.github.plyglass.games.Repertoire;
import io.github.plyglass.spi.GamesProvider;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The way into collections of games. */
public final class GamesFactory implements GamesProvider {
    @Override
    public GameFilter filter() {
        return Filter.ALL;
    }

    @Override
    public int conditionLength(List<String> words) {
        return FilterWords.conditionLength(words);
    }

    @Override
    public GameCollection collection(Path file) {
        return new Games(new Origin.File(file, new IndexLookup(file)));
    }

    @Override
    public GameCollection collection(GameCollection.Source source, String name) {
        return new Games(new Origin.Stream(source, name));
    }

    @Override
    public GameIndex updateIndex(Path pgn, CollectionListener listener) throws IOException {
        return Indexer.update(pgn, listener);
    }

    @Override
    public BookBuilder bookBuilder() {
        return new BookWriter();
    }

    @Override
    public Repertoire repertoire(GameCollection lines, int plies) throws IOException {
        return PreparedLines.of((Games) lines, plies);
    }
}
