package io.github.plyglass.impl.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Game;
import io.github.plyglass.play.EngineServer;
import io.github.plyglass.search.Handicap;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServedRatingTest {
    private static final String LIMIT = "setoption name UCI_LimitStrength value true;";
    private static final String ELO = "setoption name UCI_Elo value ";
    private static final String CECP_LIMIT = "xboard;accepted debug;option UCI_LimitStrength=1;";
    private static final String ON_THE_CLOCK = "go wtime 600000 btime 600000";

    private final Gui gui = new Gui(EngineServer::of, Gui.smallSearcher());

    @AfterEach
    void hangUp() throws IOException {
        gui.close();
    }

    /** Returns what the engine said before its move, besides its thinking. */
    private String notices(String commands) {
        List<String> lines =
                gui.send(commands.split(";", -1)).until(commands.startsWith("xboard") ? "move" : "bestmove");
        return lines.stream()
                .filter(line -> line.matches("(info string|#|tellusererror|Error) .*"))
                .map(line -> line.replaceFirst("^(info string|#) ", ""))
                .collect(Collectors.joining("; "));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                LIMIT + ELO + "1200;go depth 3 | weakened to rating 1200, seed 0",
                ELO + "1200;" + LIMIT + "ucinewgame;go depth 3 | weakened to rating 1200, seed 0",
                "setoption name uci_limitstrength value TRUE;go depth 3 | weakened to rating 1500, seed 0",
                ELO + "1200;go depth 3 | ''",
                LIMIT + "setoption name UCI_LimitStrength value false;go depth 3 | ''",
                LIMIT + ELO + "500;go depth 3 | UCI_Elo is from 800 to 2600; using 800; weakened to rating 800, seed 0",
                ELO + "3190;go depth 3 | UCI_Elo is from 800 to 2600; using 2600",
                ELO + "high;go depth 3 | error: UCI_Elo is a whole number from 800 to 2600, not 'high'",
                "setoption name Skill value 9;go depth 3 | weakened to skill 9, seed 0",
                LIMIT + "setoption name Rating Seed value 7;" + ON_THE_CLOCK + " | weakened to rating 1500, seed 7",
                LIMIT + "setoption name Clock value nodes;" + ON_THE_CLOCK + " | weakened to rating 1500, seed 0",
                CECP_LIMIT + "option UCI_Elo=2000;new;rating 900 900;nps 100000;go | weakened to rating 2000, seed 0",
                CECP_LIMIT + "option RatingSeed=7;go | weakened to rating 1500, seed 7",
                "xboard;option UCI_LimitStrength=1;go | ''"
            })
    void aWeakenedSearchSaysSo(String commands, String said) {
        assertThat(notices(commands)).isEqualTo(said);
    }

    @Test
    void bothProtocolsDeclareTheOptions() throws IOException {
        assertThat(gui.send("uci").until("uciok"))
                .contains(
                        "option name UCI_LimitStrength type check default false",
                        "option name UCI_Elo type spin default 1500 min 800 max 2600");
        try (Gui xboard = new Gui(EngineServer::cecp, Gui.smallSearcher())) {
            assertThat(xboard.send("protover 2").until("feature done=1"))
                    .contains(
                            "feature option=\"UCI_LimitStrength -check 0\"",
                            "feature option=\"UCI_Elo -spin 1500 800 2600\"");
        }
    }

    @Test
    void theMovesAreThoseOfTheLibrary() {
        gui.send((LIMIT + ELO + "900;setoption name Rating Seed value 5").split(";", -1));
        StringBuilder position = new StringBuilder("position startpos moves");
        Game game = Game.start();
        try (Searcher rated = Searcher.builder().hashMegabytes(1).rating(900, 5).build()) {
            while (game.plies() < 8 && game.outcome().isEmpty()) {
                String move = rated.search(game, SearchLimits.depth(20))
                        .bestMove()
                        .orElseThrow()
                        .toString();
                assertThat(gui.send(position.toString(), "go depth 20").line("bestmove"))
                        .startsWith("bestmove " + move);
                position.append(' ').append(move);
                game = game.play(move);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {ON_THE_CLOCK, "go movetime 600000"})
    void aGameInRealTimeHasASeedOfItsOwn(String go) {
        String first = notices(LIMIT + go);
        assertThat(first).matches("weakened to rating 1500, seed [1-9]\\d*");
        assertThat(notices(go)).isEqualTo(first);
        assertThat(notices("go depth 3")).endsWith("seed 0");
        assertThat(notices(go)).isEqualTo(first);
        assertThat(notices("ucinewgame;" + go)).isNotEqualTo(first).doesNotEndWith("seed 0");

        gui.hangUp();
        assertThat(gui.searcher.handicap()).contains(Handicap.ofRating(1500, 0));
    }

    @Test
    void anInfiniteSearchHoldsItsMoveUntilItIsStopped() {
        gui.send((LIMIT + "go infinite").split(";", -1)).until("info depth");
        assertThat(gui.send("isready").until("readyok")).noneMatch(line -> line.startsWith("bestmove"));
        assertThat(gui.send("stop").line("bestmove")).matches("bestmove [a-h].*");
    }
}
