package io.github.plyglass.shell.review;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import io.github.plyglass.shell.ShellRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhyAndReviewTest {
    private static final String THREAT = "position startpos moves e4 e5 Qh5 Nc6 Bc4; ";
    private static final String GAME = "[White \"Ann\"] [Black \"Bo\"] 1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n";

    @TempDir
    Path folder;

    private static JsonObject last(String script) {
        ShellRun run = ShellRun.jsonScript(script);
        assertThat(run.err()).isEmpty();
        return run.json(-1);
    }

    private static String verdict(String script) {
        return last(script).getAsJsonObject("review").get("text").getAsString();
    }

    @Test
    void whyNeedsNoTreeAndLeavesTheTreesFieldsNull() {
        JsonObject why = last(THREAT + "why Nf6 depth 4");
        JsonObject review = why.getAsJsonObject("review");
        assertThat(review.keySet())
                .contains("move", "judgement", "loss", "best", "line", "motifs", "text", "fen", "phase");
        assertThat(review.getAsJsonArray("reasons").get(0).toString())
                .contains("\"kind\":\"mate\"", "\"role\":\"allowed\"", "\"side\":\"white\"", "[\"f7\",\"e8\"]");
        assertThat(review.get("judgement").getAsString()).isEqualTo("blunder");
        assertThat(review.get("line")).hasToString("[\"h5f7\"]");
        assertThat(List.of("move", "fate", "score", "bound", "line", "text"))
                .allMatch(key -> why.get(key).isJsonNull());
    }

    @Test
    void theVerdictComesBeforeTheTreesAccount() {
        assertThat(ShellRun.script(THREAT + "tree record depth 3; why Nf6 depth 4 full")
                        .out())
                .containsSubsequence("it allows Qxf7 mate", "In the recorded search:", "Nf6 was", "by Plyglass");
    }

    @Test
    void afterAMoveItIsAboutTheBoardAndSaysThatTheTreeIsNot() {
        String script = "tree record depth 2; e4; e5; why Nf3 depth 3";
        assertThat(ShellRun.script(script).out()).contains("2. Nf3", "The tree is of another position");
        assertThat(last(script).get("fate").isJsonNull()).isTrue();
    }

    @Test
    void aLoadedTreeIsAskedAboutWhateverTheBoardIs() {
        Path tree = folder.resolve("a.tree");
        JsonObject why = last(THREAT + "tree record depth 2; tree save \"" + tree
                + "\"; position startpos; tree load \"" + tree + "\"; why Nf6 depth 3");
        assertThat(why.get("move").getAsString()).isEqualTo("g8f6");
    }

    @Test
    void theMoveJustPlayedCanBeAskedAbout() {
        String asked = verdict(THREAT + "why Nf6 depth 3");
        assertThat(verdict(THREAT + "Nf6; why last depth 3")).isEqualTo(asked);
        assertThat(verdict(THREAT + "Nf6; why Nf6 depth 3")).isEqualTo(asked);
        assertThat(verdict(THREAT + "Nf6; Qxf7; why depth 3")).isEqualTo("Qxf7 is checkmate.");
    }

    @Test
    void aWeakenedSearcherGivesTheSameVerdict() {
        assertThat(verdict(THREAT + "skill 1; why d6 depth 4")).isEqualTo(verdict(THREAT + "why d6 depth 4"));
    }

    @Test
    void theSessionsSearchesRepeatAsIfNothingHadBeenAsked() {
        String before = THREAT + "tree record depth 4; ";
        assertThat(last(before + "why Nf6 depth 4 full; review depth 2; go depth 6")
                        .get("nodes"))
                .isEqualTo(last(before + "go depth 6").get("nodes"));
    }

    @Test
    void reviewJudgesTheWholeLoadedGameAndWritesItsFiles() throws IOException {
        Path game = Files.writeString(folder.resolve("game.pgn"), GAME);
        Path page = folder.resolve("a page.html");
        Path notes = folder.resolve("notes.pgn");
        String script = "load \"" + game + "\"; goto start; review depth 3 \"" + page + "\" \"" + notes + "\"";
        JsonObject review = last(script);
        assertThat(review.getAsJsonArray("moves")).hasSize(7);
        assertThat(review.getAsJsonArray("winningChances")).hasSize(8);
        JsonObject accuracy = review.getAsJsonObject("accuracy");
        assertThat(accuracy.get("white").getAsDouble())
                .isGreaterThan(accuracy.get("black").getAsDouble());
        assertThat(page).content().contains("Ann", "it allows Qxf7 mate");
        assertThat(notes).content().contains("Nf6 $4");
        assertThat(ShellRun.script(script).out())
                .containsSubsequence("Ann - Bo, 1-0", "100%", "Accuracy", "3... Nf6??");
        assertThat(ShellRun.script("load \"" + game + "\"; review depth 1 \"" + game + "\"")
                        .err())
                .contains("would be lost");
    }

    @Test
    void aRatingAddsHowHardTheBetterMoveIsToFind() {
        assertThat(verdict(THREAT + "why Nf6 depth 3 rating 1200")).contains("At a rating of 1200, ");
        String reviewed = THREAT + "Nf6; review depth 3";
        assertThat(difficultyOfLastMove(reviewed).isJsonNull()).isTrue();
        JsonObject difficulty =
                difficultyOfLastMove(reviewed + "; review depth 3 rating 900").getAsJsonObject();
        assertThat(difficulty.keySet()).containsExactly("rating", "level", "bestProbability", "moveProbability");
        assertThat(difficulty.get("rating").getAsInt()).isEqualTo(900);
    }

    @Test
    void whyUsesTheRatingsOfTheGameUnlessOneIsGiven() throws IOException {
        Path game = Files.writeString(folder.resolve("rated.pgn"), "[WhiteElo \"2000\"] [BlackElo \"1100\"] " + GAME);
        String script = "load \"" + game + "\"; goto end; prev; why last depth 3";
        assertThat(verdict(script)).contains("At a rating of 1100, ");
        assertThat(verdict(script + " rating 1500")).contains("At a rating of 1500, ");
    }

    private static JsonElement difficultyOfLastMove(String script) {
        return last(script).getAsJsonArray("moves").get(5).getAsJsonObject().get("difficulty");
    }

    @Test
    void movesThatWereTakenBackAreNotReviewed() {
        JsonObject review = last("e4; review depth 1; e5; review depth 1; undo; review depth 1");
        assertThat(review.getAsJsonArray("moves")).hasSize(1);
        assertThat(review.getAsJsonObject("accuracy").get("black").isJsonNull()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            review                       | no moves to review
            e4; review page.txt          | .html or .pgn
            e4; review nowhere/page.html | there is no folder
            e4; review infinite          | give a limit
            e4; review rating 300        | 800 to 2
            why last                     | no move has been played
            why Ke2                      | Ke2
            """)
    void refusalsNameTheirCause(String script, String cause) {
        ShellRun run = ShellRun.script(script);
        assertThat(run.status()).isNotZero();
        assertThat(run.err()).contains(cause);
    }
}
