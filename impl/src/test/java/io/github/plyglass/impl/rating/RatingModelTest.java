package io.github.plyglass.impl.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.github.plyglass.impl.platform.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RatingModelTest {
    private final RatingModel model = RatingModel.builtIn();

    @Test
    void theResourceIsSmallAndIsWrittenAsItWasRead() throws IOException {
        try (InputStream in = Resources.open("rating/ratings.bin")) {
            assertThat(model.toBytes()).hasSizeLessThan(1_000_000).isEqualTo(in.readAllBytes());
        }
    }

    @ParameterizedTest
    @CsvSource({"0, not a Plyglass rating model", "11, format version 2", "15, features", "16, width"})
    void aFileOfAnotherKindIsNamedWithItsFault(int changedByte, String fault) {
        byte[] bytes = model.toBytes();
        bytes[changedByte]++;
        assertThatIOException()
                .isThrownBy(() -> RatingModel.read(bytes, "my.bin"))
                .withMessageContainingAll("my.bin", fault);
    }

    @ParameterizedTest
    @CsvSource({"0", "14", "5000"})
    void aCutFileIsRefused(int length) {
        assertThatIOException()
                .isThrownBy(() -> RatingModel.read(Arrays.copyOf(model.toBytes(), length), "my.bin"))
                .withMessage("my.bin is cut short");
    }

    @Test
    void careRisesWithEachRatingAndHasNoStepAtAnAnchor() {
        for (int rating = 800; rating < 2600; rating++) {
            assertThat(model.careAt(rating + 1) - model.careAt(rating)).isBetween(0.0, 0.5);
        }
    }
}
