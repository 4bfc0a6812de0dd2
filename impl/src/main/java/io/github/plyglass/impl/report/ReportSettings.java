package io.github.plyglass.impl.report;

import io.github.plyglass.format.OpeningNames;
import io.github.plyglass.games.GameCollection;
import io.github.plyglass.games.GameFilter;
import io.github.plyglass.impl.analysis.AnalysisFactory;
import io.github.plyglass.play.Analyser;
import io.github.plyglass.play.AnalysisListener;
import io.github.plyglass.play.PlayerReport;
import io.github.plyglass.play.Reporter;
import io.github.plyglass.search.Handicap;
import io.github.plyglass.search.SearchLimits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/** What a report is asked to do. */
public record ReportSettings(
        GameFilter filter, Analyser analyser, OptionalInt rating, OpeningNames names, Optional<Path> partial)
        implements Reporter {
    public static Reporter of(GameFilter filter) {
        Analyser analyser = AnalysisFactory.analyser(SearchLimits.nodes(USUAL_NODES));
        return new ReportSettings(filter, analyser, OptionalInt.empty(), OpeningNames.builtIn(), Optional.empty());
    }

    @Override
    public Reporter withAnalyser(Analyser other) {
        return new ReportSettings(filter, Objects.requireNonNull(other, "analyser"), rating, names, partial);
    }

    @Override
    public Reporter withRating(int other) {
        return new ReportSettings(filter, analyser, Handicap.ofRating(other, 0).rating(), names, partial);
    }

    @Override
    public Reporter withOpeningNames(OpeningNames other) {
        return new ReportSettings(filter, analyser, rating, Objects.requireNonNull(other, "names"), partial);
    }

    @Override
    public Reporter withPartialFile(Path file) {
        return new ReportSettings(filter, analyser, rating, names, Optional.of(file));
    }

    @Override
    public PlayerReport report(GameCollection collection, AnalysisListener listener)
            throws IOException, InterruptedException {
        List<PlayedGame> games = new ReportRun(this, Objects.requireNonNull(listener, "listener")).read(collection);
        if (games.isEmpty()) {
            throw new IllegalArgumentException("there is no game to report on with " + filter);
        }
        return new Report(games, Peers.builtIn(), rating);
    }
}
