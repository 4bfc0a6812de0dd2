package io.github.plyglass.lab.neural;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.StackBoard;
import io.github.plyglass.lab.neural.LabelledGame.Turn;
import io.github.plyglass.lab.neural.Scout.Choice;
import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScoutTest {
    private final Scout scout = Scout.thorough();

    private List<Choice> best(Game game, int count) {
        return scout.best(new StackBoard(game, 1), count, 20, new SplittableRandom(1));
    }

    private String bestAfter(String... moves) {
        return Moves.decode(best(Game.start().playAll(moves), 1).get(0).move(), false)
                .toString();
    }

    @Test
    void itTakesAFreePieceAndMatesButSeesARecapture() {
        assertThat(bestAfter("d4", "e6", "Nf3", "Qh4")).isEqualTo("f3h4");
        assertThat(bestAfter("f3", "e5", "g4")).isEqualTo("d8h4");
        assertThat(bestAfter("e4", "e5", "Qh5", "Nc6")).doesNotStartWith("h5e5").doesNotStartWith("h5f7");
    }

    @Test
    void itsFewBestAreTheFirstOfAllMoves() {
        Game game = Game.start().playAll("e4", "d5", "Nc3", "Nf6", "Bb5+", "c6");
        List<Choice> all = best(game, 200);
        assertThat(all).hasSameSizeAs(game.position().legalMoves());
        assertThat(best(game, 5)).isEqualTo(all.subList(0, 5));
    }

    @Test
    void everyThirdTurnOfItsGameIsLabelled() throws IOException {
        List<Turn> turns = TrainingGame.play(Position.start(), scout, new MaterialTeacher(), new SplittableRandom(1))
                .turns();
        int[] labelled = IntStream.range(0, turns.size())
                .filter(ply -> !turns.get(ply).lines().isEmpty())
                .toArray();
        assertThat(labelled)
                .hasSizeGreaterThan(3)
                .containsExactly(IntStream.iterate(labelled[0] % 3, ply -> ply < turns.size(), ply -> ply + 3)
                        .toArray());
    }
}
