package io.github.plyglass.impl.analysis;

import io.github.plyglass.format.PgnGame;
import io.github.plyglass.impl.review.PgnAnnotations;
import io.github.plyglass.impl.review.ReviewSettings;
import io.github.plyglass.impl.review.SearcherPool;
import io.github.plyglass.play.Analyser;
import io.github.plyglass.play.AnalysisListener;
import io.github.plyglass.play.AnalysisProgress;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Supplier;

/** What an analysis is asked to do. */
record AnalysisSettings(SearchLimits limits, Supplier<? extends Searcher> searchers, int workers, int lineLength)
        implements Analyser {
    AnalysisSettings {
        Objects.requireNonNull(searchers, "searchers");
        SearcherPool.checkWorkers(workers);
        if (lineLength < 0) {
            throw new IllegalArgumentException("a line cannot be " + lineLength + " plies long");
        }
    }

    static AnalysisSettings of(SearchLimits limits) {
        return new AnalysisSettings(limits, () -> Searcher.builder().build(), SearcherPool.usualWorkers(), 8);
    }

    @Override
    public Analyser withSearchers(Supplier<? extends Searcher> supplier) {
        return new AnalysisSettings(limits, supplier, workers, lineLength);
    }

    @Override
    public Analyser withWorkers(int count) {
        return new AnalysisSettings(limits, searchers, count, lineLength);
    }

    @Override
    public Analyser withLineLength(int plies) {
        return new AnalysisSettings(limits, searchers, workers, plies);
    }

    @Override
    public PgnGame annotate(PgnGame game, Searcher searcher) throws InterruptedException {
        ReviewSettings.of(limits).annotations(game, searcher).writeInto(game, lineLength);
        return game;
    }

    /** Annotates a game with the help of every idle worker, and returns what it wrote. */
    PgnAnnotations writeReview(PgnGame game, String searcherName, SearcherPool pool) throws InterruptedException {
        PgnAnnotations annotations = ReviewSettings.of(limits).annotations(game, searcherName, pool);
        annotations.writeInto(game, lineLength);
        return annotations;
    }

    @Override
    public AnalysisProgress analyse(Path input, Path output, AnalysisListener listener)
            throws IOException, InterruptedException {
        Path partial = output.resolveSibling(output.getFileName() + ".partial");
        return new FileAnalysis(this, input, output, partial, Objects.requireNonNull(listener, "listener")).run();
    }
}
