package io.github.plyglass.impl.classical;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.chess.Pieces;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A tuner hides a feature that counts the wrong thing, so each count is checked here on a small board. */
class ClassicalTermsTest {
    private static FeatureCounts tally(String board) {
        return new ClassicalEvaluator().tally(Position.fromFen(board + " w - - 0 1"));
    }

    @ParameterizedTest
    @CsvSource({
        // A group, a weight in it, how often that counts for White, and the board.
        "piece-when-closed, 1, 2, 6k1/8/3p4/3Pp3/4P3/8/8/N5K1",
        "piece-with-twin, 2, 1, 6k1/p7/8/8/8/8/8/BB4K1",
        "imbalance, 26, 1, r5k1/8/8/8/8/8/8/BN4K1",
        "placement, 64, 1, 6k1/p7/8/8/8/8/8/N5K1",
        "placement-kings-apart, 71, 1, 6k1/p7/8/8/8/8/8/NK6",
        "king-from-pawn, 3, 1, 6k1/p7/8/8/6P1/8/8/6K1",
        "king-from-pawn, 14, 1, 6k1/8/p7/8/6P1/8/8/6K1",
        "doubled-pawn, 1, 1, 6k1/p7/8/8/8/2P5/2P5/6K1",
        "isolated-pawn, 0, 1, 6k1/p7/8/8/8/8/P7/6K1",
        "isolated-pawn, 13, 1, 6k1/p7/8/8/8/8/2P5/1K6",
        "rammed-pawn, 4, 1, 6k1/8/3p4/3Pp3/4P3/8/8/6K1",
        "candidate-passer, 3, 1, 6k1/p7/8/8/PP6/8/8/6K1",
        "candidate-passer, 3, 0, 6k1/p1p5/8/8/PP6/8/8/6K1",
        "passer-file, 1, 1, 6k1/p7/8/6P1/8/8/8/6K1",
        "passer-own-king, 37, 1, 6k1/p7/8/6P1/8/8/8/6K1",
        "passer-rook-behind, 0, 1, 6k1/8/7p/P7/8/8/8/R5K1",
        "passer-rook-behind, 1, 0, r5k1/8/7p/P7/8/8/8/R5K1",
        "rook-file, 2, 1, 6k1/p7/8/8/8/8/8/4R1K1",
        "rook-file, 14, 1, 6k1/p7/8/8/8/8/8/R5K1",
        "space, 4, 1, 6k1/p7/8/8/3PP3/8/8/6K1",
        "pawn-threat, 8, 1, 6k1/8/8/2r1n3/3P4/8/8/6K1",
        "double-threat, 1, 1, 6k1/8/8/2r1n3/3P4/8/8/6K1",
        "minor-threat, 5, 1, 6k1/8/8/4p3/8/5N2/8/6K1",
        "minor-threat, 5, 0, 6k1/8/3p4/4p3/8/5N2/8/6K1",
        "pin, 1, 1, 6k1/8/4n3/8/8/8/B7/6K1",
        "shelter, 26, 1, 6k1/p7/8/8/8/6P1/8/7K",
        "storm, 27, 1, 6k1/8/8/8/1p6/1P6/8/1K6",
        "danger-wing, 0, 5, 1k6/8/p7/8/8/8/8/2R3K1"
    })
    void countsWhatItsNameSays(String group, int index, int expected, String board) {
        int start = Features.groups().stream()
                .filter(candidate -> candidate.name().equals(group))
                .findFirst()
                .orElseThrow()
                .start();

        assertThat(tally(board).count(Pieces.WHITE, start + index)).isEqualTo(expected);
    }

    @Test
    void drawishEndingsAreScaledDown() {
        int sameBishops = tally("6k1/5p2/2b5/8/8/1B4P1/5P2/6K1").scale();
        int oppositeBishops = tally("6k1/5p2/3b4/8/8/1B4P1/5P2/6K1").scale();

        assertThat(oppositeBishops).isLessThan(sameBishops / 2);
        assertThat(tally("3r2k1/8/8/8/8/8/8/RB4K1").scale()).isLessThan(Tapered.FULL_SCALE / 4);
        assertThat(tally("3n2k1/8/8/8/8/8/8/Q5K1").scale()).isEqualTo(Tapered.FULL_SCALE);
        assertThat(new ClassicalEvaluator().tally(Position.start()).scale()).isEqualTo(Tapered.FULL_SCALE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"8/8/3k4/2r5/8/8/4K3/7Q", "6k1/7r/8/8/8/8/8/RR4K1", "6k1/7p/8/8/8/8/7P/3Q2K1"})
    void aWinningLeadIsNotScaledDown(String board) {
        assertThat(tally(board).scale()).isEqualTo(Tapered.FULL_SCALE);
    }
}
