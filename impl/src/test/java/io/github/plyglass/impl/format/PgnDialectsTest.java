package io.github.plyglass.impl.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.plyglass.chess.PieceLetters;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.format.PgnWriter;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** PGN as databases, board editors and pairing programs write it. */
class PgnDialectsTest {
    private static final String ROOK_ON_B1 = "[FEN \"3r2k1/5ppp/8/8/8/8/5PPP/1R2K2R w KQ - 0 1\"] ";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"-77,23|-77", "1250, 9|1250", "0,0|0", "-0.77,23|-77", "3|300", "3.0,5|300"})
    void aWholeNumberWithADepthIsCentipawns(String value, int centipawns) {
        PgnGame game = PgnGame.parse("1. e4 {[%eval " + value + "]} *");
        assertThat(game.end().evaluation()).contains(Score.ofCentipawns(centipawns));
        assertThat(PgnGame.parse(game.toString()).end().evaluation()).contains(Score.ofCentipawns(centipawns));
    }

    @Test
    void impossibleRightsAreDroppedWithANotice() {
        PgnGame game = PgnGame.parse("[FEN \"6k1/5ppp/8/8/8/8/5PPP/3R2K1 w KQkq - 0 1\"]\n\n1. Rd8# 1-0");
        assertThat(game.end().position().isCheckmate()).isTrue();
        assertThat(game.tag("FEN")).contains("6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1");
        assertThat(game.notices())
                .singleElement()
                .asString()
                .startsWith("game 1, line 1, column 7: dropped the castling rights KQkq");
        assertThat(PgnGame.parse(game.toString()).notices()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1. O-O *,false", "*,false", "1. O-O-O *,true", "1. h3 (1. O-O-O) *,true"})
    void theMovesTellStaleRightsFromChess960(String moves, boolean chess960) throws IOException {
        PgnEntry entry =
                PgnReader.of(ROOK_ON_B1.replace("3r2k1", "r5k1") + moves).next().orElseThrow();
        assertThat(entry.initialPosition().isChess960()).isEqualTo(chess960);
        assertThat(entry.game().root().position()).isEqualTo(entry.initialPosition());
        assertThat(entry.game().notices()).hasSize(chess960 ? 0 : 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            +/-           | 1-0
            -/+           | 0-1
            +:-           | 1-0
            - : +         | 0-1
            +-            | 1-0
            +--           | 1-0
            --+           | 0-1
            +/–           | 1-0
            1F-0F         | 1-0
            0R-1R         | 0-1
            1-0 ff        | 1-0
            0-1FF         | 0-1
            0-1 (forfeit) | 0-1
            1-0 w/o       | 1-0
            i-o           | 1-0
            -/-           | *
            -:-           | *
            0-0           | *
            0F-0F         | *
            1/2-0         | *
            """)
    void aForfeitIsKeptAndUnderstood(String written, String result) {
        for (String ending : List.of(written, result, "*", "", written + " {absent}", "1. e4 " + written)) {
            String text = "[Result \"" + written + "\"]\n\n" + ending + "\n\n";
            List<PgnGame> games =
                    PgnReader.of(text + text).stream().map(PgnEntry::game).toList();
            assertThat(games).hasSize(2).allSatisfy(game -> {
                assertThat(game.tag("Result")).contains(written);
                assertThat(game.result()).isEqualTo(result);
                assertThat(game.isForfeit()).isTrue();
                assertThat(game.end().nags()).isEmpty();
                assertThat(PgnGame.parse(game.toString())).isEqualTo(game);
            });
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"=-=|1/2-1/2|0", "0,5:0,5|1/2-1/2|0", "1 - 0|1-0|0", "?|*|0", "soon|*|1"})
    void otherResultsAreSpeltAsTheStandardHasThem(String written, String result, int notices) {
        PgnGame game = PgnGame.parse("[Result \"" + written + "\"] 1. e4");
        assertThat(game.tag("Result")).contains(result);
        assertThat(game.isForfeit()).isFalse();
        assertThat(game.notices()).hasSize(notices);
    }

    @Test
    void settingAResultReplacesAForfeit() {
        PgnGame game = PgnGame.create().setTag("Result", "-/+");
        assertThat(game.result()).isEqualTo("0-1");
        assertThat(game.setResult("0-1").isForfeit()).isFalse();
        assertThat(game.removeTag("Result").result()).isEqualTo("*");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Standard Chess", "Orthodox", "classic", "From Position", "from_position", "Blitz", "-", "None"})
    void wordsForOrdinaryChess(String variant) {
        assertThat(PgnGame.parse("[Variant \"" + variant + "\"] 1. e4 *").root().position())
                .isEqualTo(Position.start());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Antichess", "Three-check", "King of the Hill", "wild/0", "象棋"})
    void otherGamesAreRefused(String variant) {
        assertThatThrownBy(() -> PgnGame.parse("[Variant \"" + variant + "\"] 1. e4 *"))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(variant);
    }

    @Test
    void paddingAndWindowsPaths() {
        PgnGame game = PgnGame.parse("[Source \"\\\\nas\\games\"] 1. e4 1-0\0\0\n\0");
        assertThat(game.tag("Source")).contains("\\\\nas\\games");
        assertThat(game.result()).isEqualTo("1-0");
    }

    @Test
    void movesInAnotherLanguage() throws IOException {
        PieceLetters dutch = PieceLetters.of("KDTLP");
        String moves = "1. Pf3 $1 d5 (1... Pc6) 2. e3 Lg4 *";
        PgnGame game = PgnReader.of(moves).next().orElseThrow().gameWith(dutch);
        assertThat(game).isEqualTo(PgnGame.parse("1. Nf3! d5 (1... Nc6) 2. e3 Bg4 *"));
        StringBuilder written = new StringBuilder();
        PgnWriter.standard().withPieceLetters(dutch).write(game, written);
        assertThat(written).contains(moves.replace("d5", "1... d5"));
    }
}
