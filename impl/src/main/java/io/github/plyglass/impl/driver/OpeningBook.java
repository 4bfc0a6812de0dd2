package io.github.plyglass.impl.driver;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.format.PolyglotBook;
import io.github.plyglass.impl.io.OptionFile;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchOption;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A searcher's opening book, if it has one, and the options that choose it. */
public final class OpeningBook {
    private static final SearchOption FILE = SearchOption.string("Book File", "");
    private static final SearchOption SEED = SearchOption.spin("Book Seed", 0, 0, Integer.MAX_VALUE);

    private volatile @Nullable PolyglotBook book;
    private volatile String file = "";
    private volatile long seed;

    public OpeningBook(@Nullable PolyglotBook book, long seed) {
        this.book = book;
        this.seed = seed;
    }

    Optional<Move> moveFor(Game game, SearchLimits limits) {
        PolyglotBook openings = book;
        if (openings == null
                || limits.isInfinite()
                || limits.mate().isPresent()
                || limits.multiPv() > 1
                || limits.tree().isPresent()) {
            return Optional.empty();
        }
        return openings.choose(game.position(), seed);
    }

    List<SearchOption> options() {
        return List.of(FILE.withValue(file), SEED.withValue(Long.toString(seed & Integer.MAX_VALUE)));
    }

    void setOption(SearchOption option) {
        if (option.hasName(SEED.name())) {
            seed = Long.parseLong(option.value());
        } else {
            book = option.value().isBlank() ? null : OptionFile.read("book", option.value(), PolyglotBook::open);
            file = option.value();
        }
    }
}
