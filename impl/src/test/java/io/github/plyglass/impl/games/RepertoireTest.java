package io.github.plyglass.impl.games;

import static io.github.plyglass.impl.games.Samples.games;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Game;
import io.github.plyglass.games.Departure;
import io.github.plyglass.games.Repertoire;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RepertoireTest {
    private static final String FRENCH =
            Game.start().playAll("e4", "e6", "d4", "d5").position().fen();
    private static final String[] LINES = {
        "[FEN \"" + FRENCH + "\"] 3. Nd2 c5 *",
        "1. e4 e6 {French} 2. d4 d5 3. e5 $1 (3. Nc3 Bb4) c5 *",
        "1. d4 e6 2. e4 {Invited} d5 3. exd5 {[%clk 0:01:00]} exd5 *",
        "1. e4 e6 {French} {Solid} *"
    };

    private static String movetext(Repertoire repertoire) {
        assertThat(repertoire.toPgn()).hasSize(1);
        return repertoire
                .toPgn()
                .get(0)
                .toString()
                .replaceAll("(?m)^\\[\\w+ \".*", "")
                .replaceAll("\\s+", " ")
                .strip();
    }

    @Test
    void eachPositionIsThereOnceWithAllThatWasSaid() throws IOException {
        Repertoire merged = Repertoire.of(games(LINES));
        assertThat(movetext(merged))
                .isEqualTo(
                        "1. e4 (1. d4 e6 2. e4 {Invited} {Transposes to 1. e4 e6 2. d4}) 1... e6 {French} {Solid} 2. d4 d5"
                                + " 3. e5 $1 (3. Nc3 Bb4) (3. exd5 exd5) (3. Nd2 c5) 3... c5 *");
        assertThat(movetext(Repertoire.of(games(merged.toPgn().get(0).toString()))))
                .isEqualTo(movetext(merged));
    }

    @Test
    void linesMayBeCutAndThoseThatNothingLeadsToAreKept() throws IOException {
        assertThat(Repertoire.of(games(LINES), 1).toPgn()).hasSize(2);
    }

    @Test
    void aGameLeavesWhereItWasLastInTheRepertoire() throws IOException {
        List<Departure> left = new ArrayList<>();
        List<Repertoire.Gap> gaps = Repertoire.of(games(LINES))
                .compare(
                        games(
                                "1. e4 e6 2. d4 d5 3. e5 c5 4. c3 *",
                                "1. d4 d5 2. e4 e6 3. Bd3 1-0",
                                "1. e4 e6 2. d4 d5 3. Bd3 c5 1/2-1/2",
                                "1. e4 e6 *",
                                "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"] 1. Ra2 *"),
                        left::add);
        assertThat(left).extracting(game -> game.line().size()).containsExactly(6, 4, 4, 2, 0);
        assertThat(left).extracting(game -> game.prepared().size()).containsExactly(0, 4, 4, 1, 0);
        assertThat(left).extracting(Departure::entered).containsExactly(true, true, true, true, false);
        assertThat(left.get(3).played()).isEmpty();
        assertThat(gaps).extracting(Repertoire.Gap::games).containsExactly(2L, 1L);
        assertThat(gaps.get(0).first()).hasToString("games, game 2 left with 3. Bd3");
        assertThat(gaps.get(0).whiteScore()).hasValue(0.75);
        assertThat(gaps.get(1).whiteScore()).as("an unfinished game is no draw").isEmpty();
    }
}
