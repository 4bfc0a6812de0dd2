package io.github.plyglass.impl.analysis;

import io.github.plyglass.impl.review.ReviewSettings;
import io.github.plyglass.play.Analyser;
import io.github.plyglass.play.AnalysisListener;
import io.github.plyglass.play.Reviewer;
import io.github.plyglass.play.SuiteRunner;
import io.github.plyglass.search.SearchLimits;
import java.io.IOException;
import java.nio.file.Path;

/** Makes what the static factories for analysis, reviews and test suites ask for. */
public final class AnalysisFactory {
    private AnalysisFactory() {}

    public static Analyser analyser(SearchLimits limits) {
        return AnalysisSettings.of(forAnyPosition(limits));
    }

    /** As {@link Analyser#analyse}, with the finished games in a file of the caller's choice. */
    public static void analyse(Analyser analyser, Path input, Path output, Path partial, AnalysisListener listener)
            throws IOException, InterruptedException {
        new FileAnalysis((AnalysisSettings) analyser, input, output, partial, listener).run();
    }

    public static Reviewer reviewer(SearchLimits limits) {
        return ReviewSettings.of(forAnyPosition(limits));
    }

    public static SuiteRunner suiteRunner(SearchLimits limits) {
        return new SuiteJudge(forAnyPosition(limits));
    }

    /** Returns the limits, or fails if they cannot serve for many positions. */
    public static SearchLimits forAnyPosition(SearchLimits limits) {
        if (limits.isInfinite() || limits.isPonder()) {
            throw new IllegalArgumentException("each search must end by itself: give a limit of depth, nodes or time");
        } else if (!limits.rootMoves().isEmpty() || limits.arrival().isPresent()) {
            throw new IllegalArgumentException("limits for many positions cannot name root moves or a time of arrival");
        }
        return limits;
    }
}
