package io.github.plyglass.impl.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.tuple;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.games.GameCollection;
import io.github.plyglass.impl.platform.Resources;
import io.github.plyglass.play.Analyser;
import io.github.plyglass.play.AnalysisListener;
import io.github.plyglass.play.AnalysisProgress;
import io.github.plyglass.play.PlayerReport;
import io.github.plyglass.play.PlayerReport.Finding;
import io.github.plyglass.play.PlayerReport.Row;
import io.github.plyglass.play.ReasonKind;
import io.github.plyglass.play.Reporter;
import io.github.plyglass.search.SearchLimits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReporterTest {
    private static final Analyser QUICK = Analyser.of(SearchLimits.nodes(1_500)).withWorkers(1);
    private static final Reporter SEARCHING = Reporter.of("pupil").withAnalyser(QUICK);
    private static final Reporter READING = Reporter.of("pupil").withAnalyser(QUICK.withSearchers(() -> {
        throw new AssertionError("nothing should be searched");
    }));

    /** Tags for a game whose evaluations and verdicts a test writes itself. */
    private static final String ANALYSED = "[White \"Pupil\"] [Black \"Rival\"] [Annotator \"Plyglass\"] ";

    @TempDir
    Path folder;

    private Path file(String games) throws IOException {
        return Files.writeString(folder.resolve("games.pgn"), games);
    }

    /** Returns games in each of which the pupil gives a piece away. */
    private static String giveaways(int count) {
        List<String> games = List.of("1. e4 e5 2. Ba6 Nxa6", "1. d4 d5 2. Bh6 Nxh6", "1. e4 e5 2. Nf3 Nc6 3. Ng5 Qxg5");
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            text.append(
                    "[White \"Pupil\"]\n[Black \"Rival\"]\n[WhiteElo \"1200\"]\n\n" + games.get(i % 3) + " 0-1\n\n");
        }
        return text.toString();
    }

    private static List<Row> rows(PlayerReport report, String section) {
        return report.section(section).orElseThrow().rows();
    }

    @Test
    void aHabitOfHangingPiecesIsFoundFromTheMovesAlone() throws Exception {
        PlayerReport report = SEARCHING.report(file(giveaways(15)));
        PlayerReport.Lesson lesson = report.lessons().get(0);
        assertThat(report.rating()).isEqualTo(1200);
        assertThat(report.findings()).containsExactly(lesson.row());
        assertThat(lesson.row().kinds()).containsEntry(ReasonKind.HANGING_PIECE, 15);
        assertThat(lesson.examples()).hasSize(3).allSatisfy(example -> {
            assertThat(example.position().san(example.move())).isIn("Ba6", "Bh6", "Ng5");
            assertThat(example.position().legalMoves())
                    .contains(example.bestLine().get(0));
        });
        assertThat(SEARCHING.report(file(giveaways(3))).findings()).isEmpty();
    }

    @Test
    void anAnalysedFileGivesTheSameReportWithNoSearch() throws Exception {
        Path analysed = folder.resolve("analysed.pgn");
        QUICK.analyse(file(giveaways(3)), analysed);
        String page = SEARCHING.report(file(giveaways(3))).html();
        assertThat(READING.report(analysed).html()).isEqualTo(page);

        String edited = Files.readString(analysed).replaceFirst("Blunder", "Oh dear");
        assertThat(SEARCHING.report(file(edited)).total().errors()).isEqualTo(3);

        String lastTwo = Files.readString(analysed).replaceFirst("(?s).+?(?=\\[Event)", "");
        assertThat(SEARCHING.report(file(giveaways(1) + lastTwo)).html()).isEqualTo(page);
    }

    @Test
    void theReasonsInAFileOfTheReleaseAreReadFromItsWords() throws Exception {
        PlayerReport report = READING.report(file(Resources.text("report/analysed-by-release.pgn")));
        assertThat(rows(report, "reasons"))
                .filteredOn(row -> row.count() > 0)
                .extracting(Row::id)
                .contains("kingSafety", "hangingPiece", "fork", "missedMaterial");
        assertThat(rows(report, "reasons")).extracting(Row::id).doesNotContain("ignoredThreat");
        assertThat(rows(report, "colors"))
                .extracting(Row::id, Row::wins, Row::draws, Row::losses)
                .containsExactly(tuple("white", 0, 1, 2), tuple("black", 0, 0, 2));
        assertThat(report.summary()).contains("The games give no rating", "1.0.0 analysed 5 of the games");
    }

    @Test
    void aRunThatIsCutShortGoesOnFromItsPartialFile() throws Exception {
        Path partial = folder.resolve("report.partial");
        GameCollection games = GameCollection.of(file(giveaways(3)));
        List<Long> resumed = new ArrayList<>();
        AnalysisListener failsOnce = new AnalysisListener() {
            @Override
            public void onProgress(AnalysisProgress progress) {
                resumed.add(progress.resumedGames());
                if (progress.annotatedGames() == 2 && progress.resumedGames() == 0) {
                    throw new IllegalStateException("cut short");
                }
            }
        };
        Reporter reporter = SEARCHING.withPartialFile(partial);
        assertThatIllegalStateException().isThrownBy(() -> reporter.report(games, failsOnce));
        assertThat(reporter.report(games, failsOnce).total().games()).isEqualTo(3);
        assertThat(resumed).endsWith(2L);
        assertThat(partial).doesNotExist();
    }

    @Test
    void movesAreSortedByTheirClocksWithTheIncrementAllowedFor() throws Exception {
        // An even pace is 4.5 s. White's moves after the first take 1, 60, 5, 40 and 2 seconds.
        String game = ANALYSED + """
                [TimeControl "100+2"] [Termination "Time forfeit"]
                1. e4 {[%eval 0.0,9] [%clk 0:01:40]} e5 {[%eval 0.0,9] [%clk 0:01:40]}
                2. Nf3 {[%eval 0.0,9] [%clk 0:01:41]} Nc6 {[%eval 0.0,9] [%clk 0:01:40]}
                3. Bc4 {[%eval 0.0,9] [%clk 0:00:43]} Bc5 {[%eval 0.0,9] [%clk 0:01:40]}
                4. d3 {[%eval 0.0,9] [%clk 0:00:40]} d6 {[%eval 0.0,9] [%clk 0:01:40]}
                5. h3 {[%eval 0.0,9] [%clk 0:00:02]} h6 {[%eval 0.0,9] [%clk 0:01:40]}
                6. Ng5 {[%eval -4.0,9] [%clk 0:00:02] Blunder. c3 was best. The move played loses a knight to hxg5. (Plyglass)}
                0-1

                """;
        PlayerReport report = READING.report(file(game.repeat(14)));
        assertThat(rows(report, "timeLeft"))
                .extracting(Row::id, Row::outOf, Row::errors)
                .containsExactly(tuple("overHalf", 28, 0), tuple("underHalf", 28, 0), tuple("underTenth", 14, 14));
        assertThat(rows(report, "timeUsed"))
                .extracting(Row::id, Row::outOf, Row::errors)
                .containsExactly(tuple("quick", 14, 0), tuple("steady", 28, 14), tuple("long", 28, 0));
        assertThat(rows(report, "clock"))
                .extracting(Row::id, Row::count, Row::usual, Row::finding)
                .containsExactly(
                        tuple("shortOfTime", 14.0, 0.0, Finding.WEAKNESS),
                        tuple("lostOnTime", 14.0, 0.0, Finding.WEAKNESS));
    }

    @Test
    void aPositionIsWonOnlyIfThePlayerKeptItForAMove() throws Exception {
        String moves = "1. e4 {[%%eval 0.0,9]} e5 {[%%eval %s,9]} 2. d4 {[%%eval %s,9]} d5 {[%%eval %s,9]} %s\n\n";
        PlayerReport report = READING.report(file(ANALYSED
                + moves.formatted("6.0", "6.0", "6.0", "1-0")
                + ANALYSED
                + moves.formatted("6.0", "6.0", "6.0", "1/2-1/2")
                + ANALYSED
                + moves.formatted("6.0", "0.0", "0.0", "0-1")
                + ANALYSED
                + moves.formatted("0.0", "-6.0", "-6.0", "1-0")
                + ANALYSED
                + moves.formatted("6.0", "6.0", "6.0", "*")));
        assertThat(rows(report, "conversion"))
                .extracting(Row::id, Row::count, Row::outOf)
                .containsExactly(tuple("slipped", 1.0, 2), tuple("saved", 1.0, 1));
        assertThat(report.summary()).startsWith("5 games: 2 won, 1 drawn, 1 lost, 1 unfinished.");
    }

    @Test
    void anOpeningThatKeepsLosingIsAWeakness() throws Exception {
        String game = ANALYSED + "1. e4 {[%%eval 0.0,9]} %s {[%%eval 0.0,9]} %s\n\n";
        PlayerReport report = READING.report(file(game.formatted("c5", "0-1").repeat(12)
                + (game.formatted("e6", "1-0") + game.formatted("c6", "1-0") + game.formatted("d5", "1/2-1/2"))
                        .repeat(7)));
        assertThat(report.findings())
                .extracting(Row::toString)
                .containsExactly(
                        "Results in the Sicilian Defence, as White: 0 points from 12 games, where 6.4 would be expected.");
    }

    @Test
    void soIsAColourWithFarMoreErrors() throws Exception {
        String moves =
                "1. e4 {[%eval 0.0,9]} f6 {[%eval 2.0,9] Blunder. e5 was best. The move played errs. (Plyglass)} *\n\n";
        String asBlack = "[White \"Rival\"] [Black \"Pupil\"] " + moves;
        assertThat(READING.report(file((ANALYSED + moves + asBlack).repeat(16))).findings())
                .extracting(Row::toString)
                .contains("Errors as Black: 16 errors in 16 moves, where 8.0 would be usual.");
    }

    @Test
    void aNameThatFitsBothPlayersMeansTheOneWithMoreGames() throws Exception {
        PlayerReport report = SEARCHING.report(file("""
                [White "Pupil, Father"] [Black "Pupil, Anna"] 1. e4 0-1

                [White "Pupil, Anna"] [Black "Rival"] 1. e4 1-0
                """));
        assertThat(report.names()).containsExactly("Pupil, Anna");
        assertThat(report.total().wins()).isEqualTo(2);
    }

    @Test
    void aBadVariationDoesNotCostTheGame() throws Exception {
        PlayerReport report = SEARCHING.report(file("[White \"Pupil, A\"] 1. e4 (1. e5) e5 1-0"));
        assertThat(report.total().wins()).isEqualTo(1);
    }

    @Test
    void whatCannotBeUsedIsNamedAndNamesStayText() throws Exception {
        List<String> heard = new ArrayList<>();
        AnalysisListener listener = new AnalysisListener() {
            @Override
            public void onNotice(String notice) {
                heard.add(notice);
            }

            @Override
            public void onBadGame(FormatException error) {
                heard.add(String.valueOf(error.getMessage()));
            }
        };
        Path games = file("""
                [White "Pupil, C"] [Black "Pupil, B"] 1. e4 *

                [White "Pupil, A"] 1. e4 (1. e5) *

                [White "Pupil, A"] 1-0

                [White "<i>Pupil @NAME@"] [Black "<script>\u05d3\u05df"] 1. e4 e5 2. Ba6 Nxa6 0-1
                """);
        PlayerReport report = SEARCHING.report(GameCollection.of(games), listener);
        assertThat(heard).hasSize(2);
        assertThat(heard.get(0)).contains("games.pgn", "e5");
        assertThat(heard.get(1)).contains("1 game in which the name");
        assertThat(report.html())
                .contains("&lt;i&gt;Pupil @NAME@", "Game 4, against \u2068&lt;script&gt;\u05d3\u05df\u2069");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Reporter.of("nobody").report(games))
                .withMessageContaining("nobody");
    }
}
