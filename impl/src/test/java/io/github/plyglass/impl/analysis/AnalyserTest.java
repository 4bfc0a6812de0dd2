package io.github.plyglass.impl.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.eval.Score;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.play.Analyser;
import io.github.plyglass.play.AnalysisListener;
import io.github.plyglass.play.AnalysisProgress;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnalyserTest {
    private static final String SCHOLARS_MATE = "1. e4 {[%clk 0:01:00] mine} e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n";
    private static final AnalysisListener SILENT = new AnalysisListener() {};
    private static final Analyser ANALYSER = Analyser.of(SearchLimits.depth(3))
            .withSearchers(AnalyserTest::searcher)
            .withWorkers(2);

    @TempDir
    Path folder;

    private Path input;
    private Path output;
    private Path partial;

    private static Searcher searcher() {
        return Searcher.builder().hashMegabytes(1).build();
    }

    @BeforeEach
    void writeGames() throws IOException {
        String games = SCHOLARS_MATE + "1. Sf3 *\n1. d4 -- 2. c4 e5 *\n[Event \"No moves\"] *\n1. f3 e5 2. g4 *\n";
        input = Files.writeString(folder.resolve("in.pgn"), games);
        output = folder.resolve("out.pgn");
        partial = folder.resolve("out.pgn.partial");
    }

    @Test
    void aBlunderGetsAGlyphACommentAndABetterLine() throws InterruptedException {
        try (Searcher searcher = searcher()) {
            PgnGame game = ANALYSER.withLineLength(2).annotate(PgnGame.parse(SCHOLARS_MATE), searcher);
            PgnNode blunder = game.mainLine().get(5);
            PgnNode better = game.mainLine().get(4).children().get(1);
            assertThat(blunder.nags()).containsExactly(PgnNode.BLUNDER);
            assertThat(blunder.evaluation()).contains(Score.ofMate(1));
            assertThat(blunder.comments().get(1)).startsWith("[%reasons allowed:mate");
            assertThat(blunder.plainComments())
                    .containsExactly("Blunder. " + better.san().orElseThrow()
                            + " was best. The move played allows Qxf7 mate. (Plyglass)");
            assertThat(better.next().orElseThrow().children()).isEmpty();
            assertThat(game.mainLine().subList(0, 6))
                    .allMatch(node -> node.evaluation().isPresent());
            assertThat(game.mainLine().get(0).comments()).contains("mine");
            assertThat(game.moves()).isEqualTo(PgnGame.parse(SCHOLARS_MATE).moves());

            String once = game.toString();
            assertThat(ANALYSER.withLineLength(2).annotate(game, searcher)).hasToString(once);
        }
    }

    @Test
    void evaluationsAreWhitesAndAGlyphOfTheAuthorsStays() throws InterruptedException {
        try (Searcher searcher = searcher()) {
            PgnGame game = ANALYSER.annotate(PgnGame.parse("1. f3 e5 2. g4!? a6"), searcher);
            PgnNode g4 = game.mainLine().get(2);
            assertThat(g4.evaluation().orElseThrow()).hasToString("#-1");
            assertThat(g4.nags()).containsExactly(PgnNode.INTERESTING_MOVE);
            assertThat(game.end().plainComments())
                    .containsExactly("Blunder. Qh4# was best. The move played misses Qh4 mate. (Plyglass)");
            assertThat(g4.comments().get(0)).endsWith("(Plyglass; the !? is the annotator's)");
        }
    }

    private static PgnGame annotate(String pgn) throws InterruptedException {
        try (Searcher searcher = searcher()) {
            return ANALYSER.annotate(PgnGame.parse(pgn), searcher);
        }
    }

    @Test
    void anEarlierVerdictIsReplacedWithItsGlyphAndItsLine() throws InterruptedException {
        String wrong = """
                1. e4 e5 $4 {[%eval 9.00,1] Blunder. a6 was best. The move played loses.} (1... a6 {[%eval 0.10,1]} 2. d4) 2. Qh5 Nc6 3. Bc4
                Nf6 $6 {[%eval #1] Inaccuracy. h6 was
                best. The move played loses a pawn to Qxe5+.} (3... h6 {[%eval 0.00,1]}) 4. Qxf7# 1-0""";
        assertThat(annotate(wrong))
                .hasToString(
                        annotate("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0").toString());
    }

    @Test
    void whatAPersonAddedToAnEarlierVerdictStays() throws InterruptedException {
        PgnGame game = annotate("""
                1. e4 e5 $4 $14 {I knew. Blunder. a6 was best. The move played loses. (Plyglass) Really?} (1... a6 {[%eval 0.10,1]} 2. d4 {mine})
                (1... c5 2. Nf3) 2. Nf3 $2 {Mistake. Zz9 was best. The move played loses. (Plyglass)} *""");
        PgnNode e5 = game.mainLine().get(1);
        assertThat(e5.comments()).containsExactly("I knew. Really?");
        assertThat(e5.nags()).containsExactly(14);
        assertThat(e5.parent().orElseThrow().children()).hasSize(3);
        assertThat(game.end().comments()).isEmpty();
    }

    @Test
    void aPersonsVerdictAndGlyphSurviveAnyNumberOfAnalyses() throws InterruptedException {
        PgnGame game = annotate(annotate("""
                1. e4 e5 $4 {[%eval 0.2] Blunder. c5 was best.} 2. Qh5 $2 {Mistake. Nf3 was best. The move played is
                rude.} Nc6 3. Bc4 Nf6 $4 4. Qxf7# 1-0""").toString());
        assertThat(game.mainLine().get(1).comments()).containsExactly("Blunder. c5 was best.");
        assertThat(game.mainLine().get(1).nags()).containsExactly(PgnNode.BLUNDER);
        assertThat(game.mainLine().get(2).comments().get(0)).contains("rude");
        assertThat(game.mainLine().get(5).comments().get(0)).endsWith("the ?? is the annotator's)");
    }

    @Test
    void theAuthorsOwnVariationIsNeitherExtendedNorRemoved() throws InterruptedException {
        String pgn = "[FEN \"4k3/8/8/3q4/8/8/3R4/3K4 w - - 0 1\"] 1. Kc1 (1. Rxd5 Ke7) *";
        String once = annotate(pgn).toString();
        assertThat(once).contains("Blunder. Rxd5 was best.").containsIgnoringWhitespaces("(1. Rxd5 Ke7)");
        assertThat(annotate(once)).hasToString(once);
    }

    @Test
    void theBytesDoNotDependOnTheWorkers() throws Exception {
        AnalysisProgress done = ANALYSER.withWorkers(1).analyse(input, output, SILENT);
        byte[] expected = Files.readAllBytes(output);
        ANALYSER.withWorkers(4).analyse(input, output, SILENT);
        assertThat(output).hasBinaryContent(expected);
        assertThat(List.of(done.totalGames(), done.annotatedGames(), done.badGames()))
                .containsExactly(5L, 4L, 1L);
        assertThat(done.blunders()).isGreaterThanOrEqualTo(2);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("in.pgn", "out.pgn");
    }

    @Test
    void oneGameIsSharedAmongTheWorkersAndGetsWhatOneSearcherGivesIt() throws Exception {
        String game = "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. h3 a6 6. Nxe5 Bxd1 7. Bxf7+ Ke7 8. Nd5# 1-0";
        Set<Thread> searching = ConcurrentHashMap.newKeySet();
        ANALYSER.withSearchers(() -> watched(searcher(), searching))
                .analyse(Files.writeString(input, game), output, SILENT);
        assertThat(searching).hasSize(2);
        try (Searcher searcher = searcher()) {
            assertThat(output)
                    .content()
                    .isEqualTo(ANALYSER.annotate(PgnGame.parse(game), searcher).toString());
        }
    }

    private static Searcher watched(Searcher searcher, Set<Thread> searching) {
        InvocationHandler handler = (proxy, method, arguments) -> {
            if (method.getName().equals("search")) {
                searching.add(Thread.currentThread());
            }
            return method.invoke(searcher, arguments);
        };
        return (Searcher)
                Proxy.newProxyInstance(Searcher.class.getClassLoader(), new Class<?>[] {Searcher.class}, handler);
    }

    private void interruptAfter(int games) {
        AnalysisListener listener = new AnalysisListener() {
            @Override
            public void onProgress(AnalysisProgress progress) {
                if (progress.annotatedGames() + progress.badGames() == games) {
                    Thread.currentThread().interrupt();
                }
            }
        };
        assertThatThrownBy(() -> ANALYSER.analyse(input, output, listener)).isInstanceOf(InterruptedException.class);
    }

    @Test
    void itResumesWhereverThePartialFileWasCut() throws Exception {
        AnalysisProgress whole = ANALYSER.analyse(input, output, SILENT);
        byte[] expected = Files.readAllBytes(output);
        Files.writeString(output, "old");
        interruptAfter(4);
        assertThat(output).hasContent("old");
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().contains("analysis"));

        byte[] journal = Files.readAllBytes(partial);
        List<Long> resumed = new ArrayList<>();
        for (int step = 0; step <= 24; step++) {
            // Beyond its own length, the copy is padded with zeros, as after a loss of power.
            Files.write(partial, Arrays.copyOf(journal, journal.length * step / 23));
            List<String> errors = new ArrayList<>();
            AnalysisProgress done = ANALYSER.analyse(input, output, new AnalysisListener() {
                @Override
                public void onBadGame(FormatException error) {
                    errors.add(error.token());
                }
            });
            assertThat(output).hasBinaryContent(expected);
            assertThat(errors).containsExactly("Sf3");
            assertThat(done.blunders()).isEqualTo(whole.blunders());
            resumed.add(done.resumedGames());
        }
        assertThat(resumed).isSorted().startsWith(0L).endsWith(4L, 4L);
    }

    @Test
    void anotherJobsPartialFileIsLeftAlone() throws IOException {
        interruptAfter(1);
        byte[] journal = Files.readAllBytes(partial);
        assertThatThrownBy(() -> ANALYSER.withLineLength(3).analyse(input, output, SILENT))
                .hasMessageContaining("other settings");
        Files.writeString(input, Files.readString(input).replace("c4", "c3"));
        assertThatThrownBy(() -> ANALYSER.analyse(input, output, SILENT)).hasMessageContaining("another input");
        assertThat(partial).hasBinaryContent(journal);

        Files.writeString(partial, "my notes");
        assertThatThrownBy(() -> ANALYSER.analyse(input, output, SILENT)).hasMessageContaining("in the way");
        assertThat(partial).hasContent("my notes");
    }

    @Test
    void twoRunsCannotShareAnOutput() throws Exception {
        ANALYSER.analyse(input, output, new AnalysisListener() {
            @Override
            public void onBadGame(FormatException error) {
                assertThatThrownBy(() -> ANALYSER.analyse(input, output, SILENT))
                        .hasMessageContaining("in use");
            }
        });
        assertThat(output).exists();
    }

    @Test
    void whatCannotWorkIsRefused() {
        assertThatThrownBy(() -> ANALYSER.analyse(input, input, SILENT)).hasMessageContaining("same file");
        assertThatThrownBy(() -> ANALYSER.analyse(folder.resolve("no"), output, SILENT))
                .hasMessageContaining("no such");
        assertThatThrownBy(() -> Analyser.of(SearchLimits.infinite())).hasMessageContaining("give a limit");
        assertThat(folder.toFile().list()).containsExactly("in.pgn");
    }
}
