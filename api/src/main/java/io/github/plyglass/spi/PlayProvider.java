package io.github.plyglass.spi;

import io.github.plyglass.chess.Game;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.games.GameFilter;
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
import java.util.List;

/** The work behind the static factories of the {@code play} package, which document it. */
public interface PlayProvider {
    Analyser analyser(SearchLimits limits);

    void removeAnalysis(PgnGame game);

    Reviewer reviewer(SearchLimits limits);

    Reporter reporter(GameFilter filter);

    SuiteRunner suiteRunner(SearchLimits limits);

    HostedGame.Builder hostedGame(Game start);

    HostedGame.Builder hostedGame(PgnGame saved);

    PlayerHabits habits(int rating, long seed);

    Match.Builder matchBuilder(MatchPlayer first, MatchPlayer second);

    EngineServer server(Searcher searcher);

    EngineServer uciServer(Searcher searcher);

    EngineServer cecpServer(Searcher searcher);

    ExternalEngine uciEngine(List<String> command);

    ExternalEngine cecpEngine(List<String> command);
}
