package io.github.plyglass.impl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.eval.Network;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.rating.IntuitionFeatures;
import io.github.plyglass.impl.rating.RatingModel;
import io.github.plyglass.play.Analyser;
import io.github.plyglass.play.AnalysisListener;
import io.github.plyglass.play.AnalysisProgress;
import io.github.plyglass.play.Match;
import io.github.plyglass.play.MatchAdjudication;
import io.github.plyglass.play.MatchGame;
import io.github.plyglass.play.MatchListener;
import io.github.plyglass.play.MatchPlayer;
import io.github.plyglass.play.MatchResult;
import io.github.plyglass.play.MatchSprt;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.TimeControl;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.Technique;
import io.github.plyglass.tree.TreeExport;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What users stored with a release opens whole. Nothing here depends on how today's engine plays or annotates. */
class ReleasedFilesTest {
    private static final String ENGINE_CHANGED = "engine ha(s|ve) changed";

    @TempDir
    Path folder;

    private final List<String> notices = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({"annotated.pgn, g6", "annotated-2.pgn, Qe7"})
    void anInterruptedAnalysisResumesWithANotice(String name, String best) throws Exception {
        Path input = Release.copy("games.pgn", folder);
        Path partial = Release.copy(name + ".partial", folder);
        String stored = new String(Files.readAllBytes(partial), StandardCharsets.UTF_8);
        Path output = folder.resolve(name);
        Analyser analyser = Analyser.of(SearchLimits.depth(4)).withWorkers(1);

        Analyser otherTable =
                analyser.withSearchers(() -> Searcher.builder().hashMegabytes(1).build());
        for (Analyser other : List.of(otherTable, analyser.withLineLength(3))) {
            assertThatThrownBy(() -> other.analyse(input, output)).hasMessageContaining("other settings");
        }
        AnalysisProgress done = analyser.analyse(input, output, new AnalysisListener() {
            @Override
            public void onNotice(String notice) {
                notices.add(notice);
            }
        });

        assertThat(List.of(done.resumedGames(), done.annotatedGames(), done.badGames()))
                .containsExactly(3L, 4L, 1L);
        assertThat(done.blunders()).isGreaterThanOrEqualTo(2);
        assertThat(notices).singleElement().asString().containsPattern(ENGINE_CHANGED);
        String[] games = Files.readString(output).split("(?=\\[Event )");
        assertThat(games).hasSize(4);
        assertThat(games[0]).contains("déjà vu", "Blunder. " + best + " was best.");
        assertThat(stored).contains(games[0]).endsWith(games[1]);
        assertThat(games[3]).contains("A quiet start", "[%eval");
        assertThat(partial).doesNotExist();
    }

    private Match.Builder releasedMatch(String name) throws IOException {
        MatchPlayer first = MatchPlayer.builtIn("new")
                .withClock(Clock.nodes(10_000))
                .withControl(TimeControl.parse("1s+10ms"))
                .withOption("Hash", "1");
        MatchPlayer second =
                first.withName("old").withOption("Time Manager", "staged").withDisabled(Technique.NULL_MOVE);
        return Match.builder(first, second)
                .games(4)
                .adjudication(MatchAdjudication.standard().withMaxMoves(8))
                .openings(folder.resolve("openings.pgn"))
                .seed(7)
                .sprt(MatchSprt.normalized(0, 5))
                .stateFile(folder.resolve(name + ".state"))
                .pgnFile(folder.resolve(name));
    }

    @ParameterizedTest
    @CsvSource({"match.pgn, 538", "match-2.pgn, 517"})
    void anInterruptedMatchResumesWithANotice(String name, long firstNodes) throws IOException {
        Release.copy("openings.pgn", folder);
        Release.copy(name + ".state", folder);
        Path pgn = Release.copy(name, folder);
        String stored = Files.readString(pgn);
        List<MatchGame> games = new ArrayList<>();

        assertThatThrownBy(() -> releasedMatch(name).seed(8).build().run()).hasMessageContaining("the seed was \"7\"");
        releasedMatch(name).build().run(new MatchListener() {
            @Override
            public void onNotice(String notice) {
                notices.add(notice);
            }

            @Override
            public void onGame(MatchGame game, MatchResult result) {
                games.add(game);
            }
        });

        assertThat(games).extracting(MatchGame::isResumed).containsExactly(true, true, true, false);
        assertThat(games.get(0).plies()).hasSize(16).first().returns(firstNodes, MatchGame.Ply::nodes);
        assertThat(notices).singleElement().asString().containsPattern(ENGINE_CHANGED);
        assertThat(Files.readString(pgn)).startsWith(stored);
        try (PgnReader reader = PgnReader.open(pgn)) {
            assertThat(reader).map(PgnEntry::game).hasSize(4);
        }
        assertThat(releasedMatch(name).build().run().games()).isEqualTo(4);
    }

    @Test
    void aRatingModelGivesWhatItGave() throws IOException {
        byte[] stored = Files.readAllBytes(Release.copy("ratings.bin", folder));
        RatingModel model = RatingModel.read(stored, "ratings.bin");
        Position start = Position.start();
        int[] moves = Stream.of("e4", "Nf3")
                .mapToInt(san -> Moves.encode(ImmutablePosition.stateOf(start), start.parseMove(san)))
                .toArray();

        assertThat(model.intuition().logits(new IntuitionFeatures().of(Game.start(), moves, 1500)))
                .containsExactly(0.7368478775024414, 0.7486305236816406);
        assertThat(model.care()).containsExactly(100, 600, 1100, 1600);
    }

    @ParameterizedTest
    @CsvSource({"small.net, 32, 32, -22", "zoned.net.gz, 43, 60, 10"})
    void aNetworkGivesTheScoresThatItGave(String name, int start, int middle, int ending) throws IOException {
        Evaluator evaluator = Network.read(Release.copy(name, folder)).newEvaluator();
        List<Position> positions = List.of(
                Position.start(),
                Position.fromFen("r3k2r/pp3ppp/2n2n2/3p4/3P4/2N2N2/PP3PPP/R1B1K2R b KQkq - 0 11"),
                Position.fromFen("6k1/5ppp/8/8/8/2n5/5PPP/1R4K1 w - - 0 30"));

        assertThat(positions).map(position -> evaluator.score(position).value()).containsExactly(start, middle, ending);
    }

    @ParameterizedTest
    @ValueSource(strings = {"search", "search-2"})
    void aSavedTreeExportsAllThatItDid(String name) throws IOException {
        Path exported = folder.resolve("today.json");
        SearchTree.load(Release.copy(name + ".tree", folder)).export(TreeExport.json(), exported);

        assertHoldsAllOf(json(exported), json(Release.copy(name + ".json", folder)), "tree");
    }

    private static JsonElement json(Path file) throws IOException {
        return JsonParser.parseString(Files.readString(file));
    }

    /** An object may gain keys. All else must be equal. */
    private static void assertHoldsAllOf(JsonElement today, JsonElement released, String path) {
        assertThat(today).as(path).isInstanceOf(released.getClass());
        if (released.isJsonObject()) {
            released.getAsJsonObject()
                    .asMap()
                    .forEach((key, value) ->
                            assertHoldsAllOf(today.getAsJsonObject().get(key), value, path + "." + key));
        } else if (released.isJsonArray()) {
            List<JsonElement> items = released.getAsJsonArray().asList();
            assertThat(today.getAsJsonArray()).as(path).hasSameSizeAs(items);
            for (int i = 0; i < items.size(); i++) {
                assertHoldsAllOf(today.getAsJsonArray().get(i), items.get(i), path + "[" + i + "]");
            }
        } else {
            assertThat(today).as(path).isEqualTo(released);
        }
    }
}
