package io.github.plyglass.impl.games;

import static io.github.plyglass.impl.games.Samples.games;
import static io.github.plyglass.impl.games.Samples.numbers;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DuplicatesTest {
    private static final String SHORT = "e4 e5 Nf3 Nf6 1/2-1/2";
    private static final String LONG = "Nf3 Nf6 Ng1 Ng8 ".repeat(10) + SHORT;
    private static final List<String> TAGS = List.of("White", "Black", "Date", "Round", "Event", "Site");

    private static String game(String values, String moves) {
        StringBuilder text = new StringBuilder();
        String[] parts = values.split("\\|", -1);
        for (int i = 0; i < parts.length; i++) {
            text.append("[" + TAGS.get(i) + " \"" + parts[i] + "\"]\n");
        }
        return text + "\n" + moves;
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            Réti, Richard|Euwe, Max|1920.05.01|3|Match; Richard Reti|Euwe,M|1920.??.??|3.1|Amsterdam m; true; true
            Réti|Euwe|1920.05.01; Tartakower|Grünfeld|1920.05.01; false; false
            Réti|Euwe|1920.05.01; Réti|Grünfeld|1922.05.01; false; false
            Réti|Euwe|1920.05.01; Euwe|Réti|1920.05.01; false; false
            Réti|Euwe|1920.05.01|1; Réti|Euwe|1920.05.01|3; false; false
            Réti|Euwe|1920.05.01|1.3; Réti|Euwe|1920.05.01|1.5; false; true
            Polgar,J|Euwe|1990|?|Open; Polgar,S|Euwe|1990|?|Open; false; true
            Réti|Euwe|1920.05.01; Réti|Euwe|1921.05.01; false; false
            Réti|Euwe|1920.05.01; Réti|Euwe|1920.05.03; false; true
            Réti|Euwe|1920|?|Vienna; Réti|Euwe|1920|?|Berlin; false; true
            Kortchnoi|Euwe|1960.05.01; Korchnoi|Euwe|1960.05.01; false; true
            a1|b1|2024.05.01|-|Blitz|https://x/1; a1|b1|2024.05.01|-|Blitz|https://x/2; false; true
            ?|?|2024.05.01; ?|?|2024.05.01; true; true
            ?|?|2024.05.01; Réti|Euwe|2024.05.01; false; true
            """)
    void shortGamesNeedMoreProofOfBeingOne(String one, String other, boolean ifShort, boolean ifLong)
            throws IOException {
        assertThat(games(game(one, SHORT), game(other, SHORT)).unique().count()).isEqualTo(ifShort ? 1 : 2);
        assertThat(games(game(one, LONG), game(other, LONG)).unique().count()).isEqualTo(ifLong ? 1 : 2);
    }

    @Test
    void theBestAnnotatedCopyStaysInItsPlace() throws IOException {
        String tags = "Réti|Euwe|1920.05.01";
        assertThat(numbers(games(
                                game(tags, SHORT),
                                game(tags, "d4 *"),
                                game(tags, "e4 {[%clk 1:00:00]} e5 {[%clk 1:00:00]} Nf3 Nf6 1/2-1/2"),
                                game(tags, "e4 e5 Nf3 Nf6 {Solid.} (Nc6) 1/2-1/2"),
                                game(tags, "d4 *"))
                        .unique()))
                .containsExactly(2, 4);
    }

    @Test
    void aCopyWithABadVariationGivesWay() throws IOException {
        String good = game("Réti|Euwe|1920.05.01", SHORT);
        assertThat(numbers(games(good.replace("e5", "e5 (Qh9 {Deep.})"), good).unique()))
                .containsExactly(2);
    }

    @Test
    void headingsWithOtherTextsAreNoCopies() throws IOException {
        String heading = game("CHAPTER|Round 1", "{One} *");
        assertThat(numbers(
                        games(heading, heading.replace("One", "Two"), heading).unique()))
                .containsExactly(1, 2);
    }
}
