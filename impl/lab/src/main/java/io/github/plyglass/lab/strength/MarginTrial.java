package io.github.plyglass.lab.strength;

import io.github.plyglass.lab.option.Count;
import io.github.plyglass.play.MatchGame;
import io.github.plyglass.play.MatchListener;
import io.github.plyglass.play.MatchResult;
import io.github.plyglass.play.MatchSprt;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Tests changed margins against the built-in ones, before they are written into the search. */
@Command(name = "margins", description = "Test changed margins by SPRT, from 0 to 10 Elo.")
public final class MarginTrial implements Callable<Integer> {
    private static final int GAMES_PER_REPORT = 200;

    @Parameters(index = "0", paramLabel = "OPENINGS", description = "A PGN or EPD file.")
    @SuppressWarnings("NullAway.Init")
    Path openings;

    @Option(names = "--margins", paramLabel = "NAME=N", split = ",", required = true, description = "The changes.")
    Map<String, Integer> margins = new LinkedHashMap<>();

    @Option(names = "--games", paramLabel = "N", converter = Count.class, description = "The most games.")
    int mostGames = 10_000;

    @Mixin
    MarginGames games = new MarginGames();

    @Override
    public Integer call() throws IOException {
        MatchResult whole = games.between(margins, Map.of())
                .openings(openings)
                .games(mostGames)
                .sprt(MatchSprt.logistic(0, 10))
                .build()
                .run(new MatchListener() {
                    @Override
                    public void onGame(MatchGame game, MatchResult result) {
                        if (result.games() % GAMES_PER_REPORT == 0 && !result.isFinished()) {
                            System.out.println(summary(result));
                        }
                    }
                });
        System.out.println(
                summary(whole) + "; SPRT: " + whole.sprt().orElseThrow().verdict(whole.statistics()));
        return 0;
    }

    private static String summary(MatchResult result) {
        return String.format(
                Locale.ROOT,
                "%d games: %+.1f ± %.1f Elo",
                result.games(),
                result.statistics().elo(),
                result.statistics().eloError());
    }
}
