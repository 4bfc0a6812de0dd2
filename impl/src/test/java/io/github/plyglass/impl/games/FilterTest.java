package io.github.plyglass.impl.games;

import static io.github.plyglass.impl.games.Samples.games;
import static io.github.plyglass.impl.games.Samples.numbers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PgnDate;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.games.GameCollection;
import io.github.plyglass.games.GameFilter;
import io.github.plyglass.games.GameIndex;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilterTest {
    private static final String GAMES = """
            [White "Morphy, Paul "] [Black "Réti,R"] [Date "1858.??.??"] [Result "1-0"] [Event "Paris Opéra"]
            1. d4 e6 2. c4 Nf6 1-0

            [White "Sørensen, Bent"] [Black "Morphy, Alonzo"] [Date "2024.02.29"] [WhiteElo "2100"] [BlackElo "2000"]
            [TimeControl "180+2"] [Eco "B90a"] [Opening "Sicilian Defense"] [Variation "Najdorf"] [PlyCount "4"]
            1. c4 Nf6 2. d4 e6 0-1

            [White "O'Kelly, A"] [Black "paul_morphy"] [UTCDate "2024.05.31"] [WhiteElo "950"] [BlackElo "2400"]
            [TimeControl "40/7200:3600"] [FEN "4k3/3r4/8/8/8/8/3QP3/R3K3 w - - 0 1"] [PlyCount "10"]
            1. Qxd7+ Kxd7 1/2-1/2

            [TimeControl "-"] [Date "2024.02.??"]
            1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 (5... g6) 6. h3 *
            """;

    private static GameCollection indexed;

    @BeforeAll
    static void index(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("games.pgn"), GAMES);
        GameIndex.update(file);
        indexed = GameCollection.of(file);
    }

    @ParameterizedTest
    @ValueSource(strings = {"McShane, Luke J", "O’Kelly de Galway", "Ærø-Ødegård, Bjørn", "xX_the9Queen", "侯逸凡 Hou"})
    void theIndexRulesOutNoNameThatMatches(String name) {
        long signature = TypedText.signature(name, true);
        for (int from = 0; from < name.length(); from++) {
            for (int to = from + 1; to <= name.length(); to++) {
                TypedText part = new TypedText(name.substring(from, to), true);
                if (part.test(name)) {
                    assertThat(Arrays.stream(part.neededBits()).anyMatch(bits -> (bits & ~signature) == 0))
                            .as(name.substring(from, to))
                            .isTrue();
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            player|Paul Morphy; [1, 3]
            player|MORPHY, p.; [1, 3]
            player|morph; [1, 2, 3]
            player|orph; [3]
            player|ent; []
            tag|White|orph; [1]
            player|kelly; [3]
            white|morphy; [1]
            black|Richard Reti; [1]
            black|Richard; []
            player|sorensen|player|morphy; [2]
            player|okelly; [3]
            event|opera; [1]
            rating|2000+; [2]
            rating|>2000; []
            rating|900-2400; [2, 3]
            rating|<2200; [2]
            rating|-2100; [2]
            date|2024; [2, 3, 4]
            date|2024.02; [2, 4]
            date|2024-02-29; [2]
            date|2024.02.01..2024.02.29; [2, 4]
            date|1858.06; []
            date|1800-1900; [1]
            date|>2024.02; [3]
            date|<2024; [1]
            result|0-1; [2]
            result|draw; [3]
            result|*; [4]
            player|morphy|result|win; [1, 2]
            white|sorensen|result|loss; [2]
            timecontrol|blitz; [2]
            timecontrol|3+2; [2]
            timecontrol|180+2; [2]
            timecontrol|classical; [3]
            timecontrol|correspondence; [4]
            eco|B20-B99; [2, 4]
            eco|b9; [2, 4]
            eco|C; []
            opening|najdorf sicilian; [2, 4]
            opening|Sicilian Defence; [2, 4]
            opening|dragon; []
            tag|whiteelo|>2000; [2]
            tag|PlyCount|5..20; [3]
            tag|Date|>=2000; [2, 4]
            tag|Date|1858; [1]
            tag|Result|0-1; []
            material|KRPvKR; []
            material|KQRPvK; [3]
            material|kvkrp; [3]
            fen|rnbqkb1r/pppp1ppp/4pn2/8/2PP4/8/PP2PPPP/RNBQKBNR w KQkq - 0 1; [1, 2]
            fen|rnbqkb1r/pppp1ppp/4pn2/8/2PP4/8/PP2PPPP/RNBQKBNR b KQkq - 0 1; []
            fen|rnbqkb1r/pppp1ppp/4pn2/8/2PP4/8/PP2PPPP/RNBQKBNR|w|KQkq|-|0|1|result|0-1; [2]
            position|c4|e6|d2d4|Nf6|--result|1-0; [1]
            position|1. c4 e6 2. d4 Nf6; [1, 2]
            position|1.|e4|c5|2.Nf3; [4]
            """)
    void wordsPickGamesInTheTextInTheIndexAndOnAnotherMachine(String words, String expected) throws Exception {
        GameFilter filter = GameFilter.parse(List.of(words.split("\\|")));
        assertThat(numbers(games(GAMES).where(filter))).hasToString(expected);
        assertThat(numbers(indexed.where(filter))).hasToString(expected);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new ObjectOutputStream(bytes).writeObject(filter);
        GameFilter sent =
                (GameFilter) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
        assertThat(indexed.list(9).games().stream()
                        .filter(sent::matches)
                        .map(PgnEntry::number)
                        .toList())
                .hasToString(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            rating|strong; expected ratings such as
            rating|2000; expected ratings such as
            rating|2200-2000; expected ratings such as
            date|2024.13; expected dates such as
            date|01/02/2024; expected dates such as
            result|win; name the player first
            material|RPvR; expected material such as
            eco|F10; expected ECO codes
            timecontrol|fast; expected a time control
            tag|WhiteElo|>2k; expected a comparison
            tag|WhiteElo; expected a text after 'tag WhiteElo'
            position|rating|2000+; expected moves such as
            position|e5; e5
            colour|white; expected one of player
            """)
    void aSlipIsAnErrorRatherThanNoGames(String words, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GameFilter.parse(List.of(words.split("\\|"))))
                .withMessageContaining(message);
    }

    @Test
    void typedConditions() throws IOException {
        GameFilter filter = GameFilter.all()
                .withRatings(2000, 2100)
                .withDates(PgnDate.ofYear(2000), PgnDate.of(LocalDate.of(2024, 2, 29)))
                .withPosition(Position.start().play("c4"));
        assertThat(numbers(indexed.where(filter))).containsExactly(2);
    }

    @Test
    void thePlayersColourIsKnown() throws IOException {
        GameFilter morphy = GameFilter.all().withPlayer("morphy");
        assertThat(indexed.list(9).games().stream()
                        .map(game -> morphy.playerColor(game).orElse(null)))
                .containsExactly(Color.WHITE, Color.BLACK, Color.BLACK, null);
    }
}
