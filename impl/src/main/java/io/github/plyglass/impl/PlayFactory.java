package io.github.plyglass.impl;

import io.github.plyglass.chess.Game;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.games.GameFilter;
import io.github.plyglass.impl.analysis.AnalysisFactory;
import io.github.plyglass.impl.hosted.HostedGameBuilder;
import io.github.plyglass.impl.match.MatchBuilder;
import io.github.plyglass.impl.protocol.client.EngineDescription;
import io.github.plyglass.impl.protocol.server.Server;
import io.github.plyglass.impl.rating.Habits;
import io.github.plyglass.impl.report.ReportSettings;
import io.github.plyglass.impl.review.PgnAnnotations;
import io.github.plyglass.play.Analyser;
import io.github.plyglass.play.EngineServer;
import io.github.plyglass.play.ExternalEngine;
import io.github.plyglass.play.HostedGame;
import io.github.plyglass.play.Match;
import io.github.plyglass.play.MatchPlayer;
import io.github.plyglass.play.PlayerHabits;
import io.github.plyglass.play.Reporter;
import io.github.plyglass.play.Reviewer;
import io.github.plyglass.play.SuiteRunner;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.spi.PlayProvider;
import java.util.List;

/** Makes what the static factories of the API's play package ask for. */
final class PlayFactory implements PlayProvider {
    @Override
    public Analyser analyser(SearchLimits limits) {
        return AnalysisFactory.analyser(limits);
    }

    @Override
    public void removeAnalysis(PgnGame game) {
        PgnAnnotations.removeFrom(game);
    }

    @Override
    public Reviewer reviewer(SearchLimits limits) {
        return AnalysisFactory.reviewer(limits);
    }

    @Override
    public Reporter reporter(GameFilter filter) {
        return ReportSettings.of(filter);
    }

    @Override
    public SuiteRunner suiteRunner(SearchLimits limits) {
        return AnalysisFactory.suiteRunner(limits);
    }

    @Override
    public HostedGame.Builder hostedGame(Game start) {
        return new HostedGameBuilder(start);
    }

    @Override
    public HostedGame.Builder hostedGame(PgnGame saved) {
        return new HostedGameBuilder(saved);
    }

    @Override
    public PlayerHabits habits(int rating, long seed) {
        return new Habits(rating, seed);
    }

    @Override
    public Match.Builder matchBuilder(MatchPlayer first, MatchPlayer second) {
        return new MatchBuilder(first, second);
    }

    @Override
    public EngineServer server(Searcher searcher) {
        return new Server("either", searcher, "unknown");
    }

    @Override
    public EngineServer uciServer(Searcher searcher) {
        return new Server("uci", searcher, "unknown");
    }

    @Override
    public EngineServer cecpServer(Searcher searcher) {
        return new Server("cecp", searcher, "unknown");
    }

    @Override
    public ExternalEngine uciEngine(List<String> command) {
        return EngineDescription.of("uci", command);
    }

    @Override
    public ExternalEngine cecpEngine(List<String> command) {
        return EngineDescription.of("cecp", command);
    }
}
