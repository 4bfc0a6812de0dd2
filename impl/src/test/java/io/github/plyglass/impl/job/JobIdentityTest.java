package io.github.plyglass.impl.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.Release;
import io.github.plyglass.impl.neural.NetworkFormat;
import io.github.plyglass.impl.neural.Networks;
import io.github.plyglass.play.Analyser;
import io.github.plyglass.play.AnalysisListener;
import io.github.plyglass.play.AnalysisProgress;
import io.github.plyglass.play.Match;
import io.github.plyglass.play.MatchAdjudication;
import io.github.plyglass.play.MatchListener;
import io.github.plyglass.play.MatchPlayer;
import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.SearchContext;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.time.Clock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which changes between two runs a job refuses, which it tells of, and which it ignores. */
class JobIdentityTest {
    private static final SearchLimits QUICK = SearchLimits.depth(1);
    private static final SearchOption CONTEMPT = SearchOption.spin("Contempt", 0, -100, 100);

    @TempDir
    Path folder;

    private final List<String> notices = new ArrayList<>();

    /** Plays the first legal move, and reports the options that it is given. */
    private static Supplier<Searcher> engine(String name, SearchOption... options) {
        return () -> Searcher.of(name, new SearchAlgorithm() {
            @Override
            public void search(SearchContext context) {
                context.report(1, Score.DRAW, context.rootMoves().subList(0, 1));
            }

            @Override
            public List<SearchOption> options() {
                return List.of(options);
            }
        });
    }

    private void play(MatchPlayer player) throws IOException {
        MatchPlayer other = MatchPlayer.of("other", engine("other")).withLimits(QUICK);
        Match.builder(player.withLimits(QUICK), other)
                .games(2)
                .adjudication(MatchAdjudication.none().withMaxMoves(2))
                .stateFile(folder.resolve("state"))
                .build()
                .run(new MatchListener() {
                    @Override
                    public void onNotice(String notice) {
                        notices.add(notice);
                    }
                });
    }

    private AnalysisProgress analyse(Analyser analyser, boolean toTheEnd) throws Exception {
        Path input = Files.writeString(folder.resolve("in.pgn"), "1. e4 *\n\n1. d4 *\n");
        return analyser.withWorkers(1).analyse(input, folder.resolve("out.pgn"), new AnalysisListener() {
            @Override
            public void onNotice(String notice) {
                notices.add(notice);
            }

            @Override
            public void onProgress(AnalysisProgress progress) {
                if (!toTheEnd && progress.annotatedGames() == 1) {
                    throw new CancellationException();
                }
            }
        });
    }

    private void begin(Analyser analyser) {
        assertThatThrownBy(() -> analyse(analyser, false)).isInstanceOf(CancellationException.class);
    }

    @Test
    void aNewOptionMattersOnlyAwayFromItsDefault() throws Exception {
        Analyser analyser = Analyser.of(QUICK);
        begin(analyser.withSearchers(engine("mine")));
        play(MatchPlayer.of("mine", engine("mine")));

        Supplier<Searcher> changed = engine("mine", CONTEMPT.withValue("20"));
        assertThatThrownBy(() -> analyse(analyser.withSearchers(changed), true))
                .hasMessageContaining("the option Contempt was not set and is now \"20\"");
        assertThatThrownBy(() -> play(MatchPlayer.of("mine", changed))).hasMessageContaining("option Contempt");

        play(MatchPlayer.of("mine", engine("mine", CONTEMPT)).withOption("time-manager", "predictive"));
        assertThat(analyse(analyser.withSearchers(engine("mine", CONTEMPT)), true)
                        .resumedGames())
                .isEqualTo(1);
        assertThat(notices).isEmpty();
    }

    @Test
    void aNetworkIsKnownByItsContent() throws Exception {
        Path network = Release.copy("small.net", folder);
        MatchPlayer player = MatchPlayer.builtIn("net").withOption("Hash", "1");
        MatchPlayer original = player.withOption("Network File", network.toString());
        MatchPlayer moved = player.withOption(
                "Network File", Files.copy(network, folder.resolve("moved.net")).toString());
        begin(Analyser.of(QUICK).withSearchers(original::newSearcher));
        play(original);

        Files.write(network, NetworkFormat.write(Networks.random(1, 128, 2)));
        assertThatThrownBy(() -> play(original)).hasMessageContaining("the first player's option Network File was");
        assertThatThrownBy(() -> analyse(Analyser.of(QUICK).withSearchers(original::newSearcher), true))
                .hasMessageContaining("the option Network File was");

        play(moved);
        assertThat(analyse(Analyser.of(QUICK).withSearchers(moved::newSearcher), true)
                        .resumedGames())
                .isEqualTo(1);
        assertThat(notices).isEmpty();
    }

    @Test
    void anyEnginesFilesCountByContentExceptItsLog() throws IOException {
        Path weights = Files.writeString(folder.resolve("weights"), "1");
        Path log = Files.writeString(folder.resolve("log"), "");
        MatchPlayer player = MatchPlayer.of(
                "mine",
                engine(
                        "mine",
                        SearchOption.string("EvalFile", "").withValue(weights.toString()),
                        SearchOption.string("Debug Log File", "").withValue(log.toString())));
        play(player);
        Files.writeString(log, "a game was played");
        play(player);

        Files.writeString(weights, "2");
        assertThatThrownBy(() -> play(player)).hasMessageContaining("option EvalFile was");
    }

    @Test
    void anAnalysisRefusesAnotherClock() {
        begin(Analyser.of(QUICK).withSearchers(engine("mine")));
        assertThatThrownBy(
                        () -> analyse(Analyser.of(QUICK.withClock(Clock.cpu())).withSearchers(engine("mine")), true))
                .hasMessageContaining("the clock was \"wall\" and is now \"cpu\"");
    }

    @Test
    void aMatchTellsOfANewerEngine() throws IOException {
        play(MatchPlayer.of("mine", engine("Mine 1.0")));
        play(MatchPlayer.of("mine", engine("Mine 2.0")));
        assertThat(notices).singleElement().asString().contains("the first player's engine has changed");
    }
}
