package io.github.plyglass.impl.analysis;

import io.github.plyglass.play.AnalysisProgress;

/** The counts of an analysis so far. */
record AnalysisCounts(
        long totalGames,
        long annotatedGames,
        long badGames,
        long resumedGames,
        long inaccuracies,
        long mistakes,
        long blunders)
        implements AnalysisProgress {
    static AnalysisCounts of(long totalGames) {
        return new AnalysisCounts(totalGames, 0, 0, 0, 0, 0, 0);
    }

    AnalysisCounts plus(FinishedGame game, boolean resumed) {
        return new AnalysisCounts(
                totalGames,
                annotatedGames + (game.isBad() ? 0 : 1),
                badGames + (game.isBad() ? 1 : 0),
                resumedGames + (resumed ? 1 : 0),
                inaccuracies + game.inaccuracies(),
                mistakes + game.mistakes(),
                blunders + game.blunders());
    }
}
