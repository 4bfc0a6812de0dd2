package io.github.plyglass.lab.review;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Game;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.impl.chances.WinningChances;
import io.github.plyglass.lab.review.WinningChancesFit.Observation;
import io.github.plyglass.play.JudgedMove;
import io.github.plyglass.play.Reviewer;
import io.github.plyglass.puzzles.Puzzle;
import io.github.plyglass.search.SearchLimits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewTrialsTest {
    private static final Reviewer REVIEWER = Reviewer.of(SearchLimits.depth(3)).withWorkers(1);

    @Test
    void theFitFindsAKnownCurve() {
        WinningChances truth = new WinningChances(10, 0, 70, 140, 300, 400, 520, 690, 900);
        List<Observation> observations = new ArrayList<>();
        for (int score = -1_200; score <= 1_200; score += 13) {
            int material = Math.abs(score) % 8 * 1_000;
            observations.add(new Observation(score, material, truth.of(score, material), 0.5));
        }
        WinningChances found = WinningChancesFit.curve(WinningChancesFit.fit(observations));
        assertThat(WinningChancesFit.error(found, observations)).isLessThan(0.003);
        assertThat(WinningChancesFit.error(WinningChances.PLAIN, observations)).isGreaterThan(0.02);
    }

    @Test
    void noGameIsBothFittedAndTested(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("games.pgn"),
                "1. e4 {[%eval 0.2]} *\n\n1. a3 *\n\n1. d4 {[%eval 0.2]} *\n\n1. c4 {[%eval 0.1]} *\n");
        assertThat(EvaluatedGames.read(file, true, 9))
                .extracting(game -> game.end().san().orElseThrow())
                .containsExactly("e4", "c4");
        assertThat(EvaluatedGames.read(file, false, 9))
                .extracting(game -> game.end().san().orElseThrow())
                .containsExactly("d4");
    }

    @Test
    void aBlunderThatOnlyLichessSeesCountsAgainstUs() throws InterruptedException {
        PgnGame game = PgnGame.parse("1. e4 {[%eval 0.2]} e5 {[%eval 3.0]} 2. Ba6 {[%eval -3.0]} *");
        BlunderTrial trial = new BlunderTrial();
        trial.compare(game, REVIEWER.review(game).moves());
        assertThat(trial.f1()).isEqualTo(2.0 / 3);
    }

    @Test
    void anAnswerMustGiveThePuzzlesReply() throws InterruptedException {
        Game game = Game.start().playAll("f3", "e5", "g4");
        JudgedMove answer = REVIEWER.judge(game.undo(), game.lastMove().orElseThrow());
        for (String reply : List.of("Qh4", "d5")) {
            Puzzle puzzle = Puzzle.of(game, List.of(game.position().parseMove(reply)));
            assertThat(PuzzleVerdictTrial.isRight(answer, puzzle)).isEqualTo(reply.equals("Qh4"));
        }
    }
}
