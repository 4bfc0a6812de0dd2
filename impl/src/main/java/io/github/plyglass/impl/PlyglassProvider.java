package io.github.plyglass.impl;

import io.github.plyglass.impl.chess.ChessFactory;
import io.github.plyglass.impl.format.FormatFactory;
import io.github.plyglass.impl.games.GamesFactory;
import io.github.plyglass.impl.puzzles.PuzzlesFactory;
import io.github.plyglass.impl.searcher.SearchFactory;
import io.github.plyglass.impl.tactics.TacticsFactory;
import io.github.plyglass.impl.time.TimeFactory;
import io.github.plyglass.impl.tree.TreeFactory;
import io.github.plyglass.spi.ChessProvider;
import io.github.plyglass.spi.EvalProvider;
import io.github.plyglass.spi.FormatProvider;
import io.github.plyglass.spi.GamesProvider;
import io.github.plyglass.spi.PlayProvider;
import io.github.plyglass.spi.Provider;
import io.github.plyglass.spi.PuzzlesProvider;
import io.github.plyglass.spi.SearchProvider;
import io.github.plyglass.spi.TacticsProvider;
import io.github.plyglass.spi.TimeProvider;
import io.github.plyglass.spi.TreeProvider;

/** The way into the implementation. Each factory is made on request, so that only the classes in use are loaded. */
public final class PlyglassProvider implements Provider {
    /** Called by {@link java.util.ServiceLoader}. */
    public PlyglassProvider() {}

    @Override
    public ChessProvider chess() {
        return new ChessFactory();
    }

    @Override
    public TacticsProvider tactics() {
        return new TacticsFactory();
    }

    @Override
    public EvalProvider eval() {
        return new EvalFactory();
    }

    @Override
    public TimeProvider time() {
        return new TimeFactory();
    }

    @Override
    public FormatProvider format() {
        return new FormatFactory();
    }

    @Override
    public GamesProvider games() {
        return new GamesFactory();
    }

    @Override
    public TreeProvider tree() {
        return new TreeFactory();
    }

    @Override
    public SearchProvider search() {
        return new SearchFactory();
    }

    @Override
    public PlayProvider play() {
        return new PlayFactory();
    }

    @Override
    public PuzzlesProvider puzzles() {
        return new PuzzlesFactory();
    }
}
