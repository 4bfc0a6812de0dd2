package io.github.plyglass.lab.neural;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.impl.neural.KingZones;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleasedTrainingTest {
    private static final Path RELEASED = Path.of("src/test/resources/io/github/plyglass/lab/release-1.0.0");

    @Test
    void aRunThatTheReleaseBeganGoesOn(@TempDir Path folder) throws IOException {
        Path games = Files.copy(RELEASED.resolve("labelled-games"), folder.resolve("games"));
        Path checkpoint = folder.resolve("checkpoint");
        try (InputStream in = new GZIPInputStream(Files.newInputStream(RELEASED.resolve("checkpoint.gz")))) {
            Files.copy(in, checkpoint);
        }
        try (GameFile file = GameFile.open(games)) {
            List<LabelledGame> round = file.readRound();
            assertThat(round).hasSize(12);
            assertThat(round.get(2).start().fen()).isEqualTo("r7/1pp1k3/8/3pP3/8/2N5/P4P2/5K1R w - - 2 2");
            assertThat(round.get(2).turns().get(0).lines()).hasSize(8).first().returns(400, line -> line.score());
        }

        Model model = new Model(128, 1, KingZones.ONE);
        List<String> log = new ArrayList<>();
        new Trainer(model, Dataset.read(List.of(games), 1, List.of()), new Trainer.Plan(2, 4, 0.01, 0, 0.7, 1, 1))
                .train(checkpoint, "random", log::add);

        assertThat(log).singleElement().asString().startsWith("epoch 2");
        assertThat(model.rows[5][RowMath.FIRST]).isEqualTo(0.25f);
    }
}
