package io.github.plyglass.lab.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.rating.FeatureLists;
import io.github.plyglass.impl.rating.IntuitionFeatures;
import io.github.plyglass.impl.rating.MoveNetwork;
import io.github.plyglass.lab.rating.ChoiceLearner.Example;
import io.github.plyglass.lab.rating.RatedGames.Part;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RatingFitTest {
    @TempDir
    Path folder;

    @Test
    void theRoundedNetworkChoosesAsOftenAsTheExamplesDo() {
        Position start = Position.start();
        int[] moves = List.of("e4", "d4", "a3").stream()
                .mapToInt(san -> Moves.encode(ImmutablePosition.stateOf(start), start.parseMove(san)))
                .toArray();
        FeatureLists lists = new IntuitionFeatures().of(Game.start(), moves, 1500);
        List<Integer> choices =
                IntStream.range(0, 40_000).map(i -> i % 4 == 0 ? 1 : 0).boxed().toList();

        MoveNetwork network = new ChoiceLearner(IntuitionFeatures.count(), 16, 0)
                .train(choices, chosen -> new Example(lists, new double[3], chosen), 2);

        double[] probabilities = MoveNetwork.probabilities(network.logits(lists));
        assertThat(probabilities[0]).isBetween(0.7, 0.8);
        assertThat(probabilities[1]).isBetween(0.2, 0.3);
    }

    @Test
    void eachRatedMoveIsInExactlyOnePart() throws IOException {
        StringBuilder pgn = new StringBuilder();
        for (Move first : Position.start().legalMoves()) {
            for (Move reply : Position.start().play(first).legalMoves()) {
                pgn.append("[WhiteElo \"2900\"]\n[BlackElo \"?\"]\n\n" + first + " " + reply + " *\n\n");
            }
        }
        List<Path> files = List.of(Files.writeString(folder.resolve("games.pgn"), pgn));
        List<Decision> all = new ArrayList<>();
        for (Part part : Part.values()) {
            all.addAll(RatedGames.read(files, part));
        }

        assertThat(all).hasSize(400).allMatch(decision -> decision.rating() == 2600);
    }

    @Test
    void theJudgeKeepsItsScoresAndRefusesThoseOfAnotherDepth() throws IOException {
        Path cache = folder.resolve("scores.tsv");
        Position position = Position.start().play("e4").play("d5");
        List<Move> moves = List.of(position.parseMove("exd5"), position.parseMove("Qg4"));
        Map<Move, Double> losses;
        try (Judge judge = new Judge(Searcher.builder().hashMegabytes(1).build(), 3, cache)) {
            losses = judge.losses(position, moves);
        }
        assertThat(losses.get(moves.get(0))).isLessThan(0.05);
        assertThat(losses.get(moves.get(1))).isGreaterThan(0.3);

        Searcher closed = Searcher.builder().hashMegabytes(1).build();
        try (Judge judge = new Judge(closed, 3, cache)) {
            closed.close();
            assertThat(judge.losses(position, moves)).isEqualTo(losses);
        }
        assertThatIOException()
                .isThrownBy(() -> new Judge(Searcher.builder().hashMegabytes(1).build(), 4, cache))
                .withMessageContaining("at depth 4");
    }
}
