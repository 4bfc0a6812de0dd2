package io.github.plyglass.shell.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.shell.ShellRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StrengthCommandsTest {
    private static final String MATCH = "match games 2 depth 2 max-moves 2 hash 1 ";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rating 1500; expect $rating == 1500 and $seed == 0; rating seed 7; expect $rating == 1500 and $seed == 7",
                "rating 900 seed 3; go depth 2; expect $handicap == 'rating 900' and $rating == 900 and $seed == 3",
                "rating 900; rating off; expect $rating == ''; go depth 2; expect $handicap == ''",
                "skill 3; rating 900; rating off; go depth 2; expect $handicap == ''",
                "rating 900; skill 12; go depth 2; expect $handicap == ''",
                "rating 900; skill seed 4; go depth 2; expect $rating == 900 and $seed == 0",
                "rating 900; skill 9 seed 4; go depth 2; expect $handicap == 'skill 9' and $skill == 9 and $seed == 4",
                "set uci-elo 2000; set uci-limit-strength on; rating; expect $rating == 2000",
                "rating 800; hint depth 6; let hinted = $score; rating; expect $rating == 800;"
                        + " rating off; new; go depth 6; expect $score == $hinted",
                "rating 800; why e4 depth 5; let line = ${review.line}; rating off; why e4 depth 5; expect ${review.line} == $line",
                "rating 800; bench depth 1; expect $handicap == 'rating 800'",
                MATCH + "rating 900 second rating 2000; expect ${second.name} == 'Plyglass (rating 2000)'",
                MATCH + "rating 900 second rating off; expect ${second.name} == Plyglass",
            })
    void passes(String script) {
        ShellRun run = ShellRun.script(script);
        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            rating 1500 seed 7                       | Rating 1500, seed 7
            rating                                   | No rating is set; the engine plays at full strength
            skill 3; rating off                      | No rating is set; the engine plays at skill 3
            rating 900; skill                        | No skill level applies; the engine plays at rating 900
            rating 900; go depth 2                   | Weakened to rating 900, seed 0; 'rating off' restores full strength.
            play white skill 3; play off; go depth 2 | Weakened to skill 3, seed 0; 'skill 12' restores full strength.
            skill 9; tree record depth 2             | Weakened to skill 9
            skill 9; bench game plies 1 depth 1      | Weakened to skill 9
            """)
    void says(String script, String line) {
        assertThat(ShellRun.script(script).out()).contains(line);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rating 799                      | expected a rating from 800 to 2600
            rating 2601                     | expected a rating from 800 to 2600
            rating 1500 seed                | expected a seed
            rating off seed 1               | unexpected 'seed'
            go infinite; rating 1500        | a search is running
            algorithm lesson 2; rating 1500 | only the built-in search plays at a rating
            match games 2 rating 3000       | from 800 to 2600
            """)
    void fails(String script, String message) {
        ShellRun run = ShellRun.script(script);
        assertThat(run.err()).contains(message).hasLineCount(1);
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void aRefusedCommandChangesNothing() {
        assertThat(ShellRun.input("rating 900\nrating 1500 seed x\nrating\n").lines())
                .containsExactly("Rating 900, seed 0", "Rating 900, seed 0");
    }

    @Test
    void aSuiteSaysThatItWasWeakened(@TempDir Path folder) throws IOException {
        Path suite = Files.writeString(folder.resolve("one.epd"), "k7/8/1K6/8/8/8/8/7R w - - bm Rh8#;\n");
        assertThat(ShellRun.script("rating 900; suite '" + suite + "' depth 2").out())
                .contains("Weakened to rating 900");
    }

    @Test
    void aMatchPlayerHasItsLastRatingOrLevel(@TempDir Path folder) {
        Path state = folder.resolve("state");
        ShellRun.script(MATCH + "state '" + state + "' rating 900 first rating-seed 4 second skill 9");
        assertThat(state)
                .content()
                .contains(
                        "first player's option UCI_LimitStrength\ttrue",
                        "first player's option UCI_Elo\t900",
                        "first player's option Rating Seed\t4",
                        "second player's option Skill\t9")
                .doesNotContain("second player's option UCI_LimitStrength\ttrue");
    }
}
