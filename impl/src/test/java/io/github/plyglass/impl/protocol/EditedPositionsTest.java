package io.github.plyglass.impl.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Position;
import io.github.plyglass.play.EngineServer;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Positions as a GUI's board editor leaves them. */
class EditedPositionsTest {
    private final Gui gui = new Gui(EngineServer::of, Gui.smallSearcher());

    @AfterEach
    void close() throws IOException {
        gui.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w KQkq - 0 1",
                "3r2k1/5ppp/8/8/8/8/5PPP/1R2K2R w KQ - 0 1",
                "rnbqkbnr/pppppppp/8/8/3Q4/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
                "rnbqkbnr/pppppppp/8/8/3P4/8/PPPPPPPP/RNBQKBNR b KQkq e6 0 1",
                "4k3/8/3N1N2/8/8/8/8/K3R3 b - - 0 1"
            })
    void bothProtocolsSearchItAndSayWhatWasOdd(String fen) throws IOException {
        Position position = Position.readFen(fen, false).position();
        List<String> lines = gui.send("position fen " + fen, "go depth 2").until("bestmove");
        assertThat(lines.get(0)).startsWith("info string ").doesNotContain("error");
        assertThat(position.legalMoves())
                .map(position::uci)
                .contains(Gui.last(lines).split(" ", -1)[1]);
        try (Gui xboard = new Gui(EngineServer::cecp, Gui.smallSearcher())) {
            lines = xboard.send("accepted debug", "force", "setboard " + fen, "sd 2", "go")
                    .until("move ");
            assertThat(lines.get(0)).startsWith("# ");
            assertThat(position.legalMoves())
                    .map(position::uci)
                    .contains(Gui.last(lines).substring(5));
        }
    }

    @Test
    void staleRightsDoNotMakeItChess960() {
        gui.send("position fen 3r2k1/5ppp/8/8/8/8/5PPP/1R2K2R w KQ - 0 1", "go depth 1 searchmoves e1g1");
        assertThat(gui.line("bestmove")).startsWith("bestmove e1g1");
    }

    @Test
    void movesMayFollowAShortFen() {
        gui.send("position fen 6k1/5ppp/8/8/8/8/5PPP/3R2K1 b moves g8h8", "go depth 2");
        assertThat(gui.line("bestmove")).isEqualTo("bestmove d1d8");
        gui.send("position fen 6k1/5ppp/8/8/8/8/5PPP/3R2K1 b g8h8");
        assertThat(gui.line("info string error")).contains("expected 'moves' before g8h8");
    }

    @Test
    void aCecpGuiThatTakesNoCommentsGetsNone() {
        gui.send("xboard", "force", "setboard 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w KQkq - 0 1", "sd 2", "go");
        assertThat(gui.until("move ")).containsExactly("move d1d8");
    }
}
