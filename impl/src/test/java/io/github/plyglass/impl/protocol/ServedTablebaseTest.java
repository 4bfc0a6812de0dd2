package io.github.plyglass.impl.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.impl.syzygy.TinyTables;
import io.github.plyglass.play.EngineServer;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "a mapped file cannot be deleted there")
class ServedTablebaseTest {
    private static final String UNDERPROMOTION = "8/k1P5/8/1K6/8/8/8/8 w - - 0 1";

    @TempDir
    Path folder;

    @Test
    void uciTakesThePathAndCountsHits() throws IOException {
        try (Gui gui = new Gui(EngineServer::of, Gui.smallSearcher())) {
            assertThat(gui.send("uci").until("uciok")).contains("option name SyzygyPath type string default <empty>");
            gui.send("setoption name SyzygyPath value " + TinyTables.writeTo(folder.resolve("my tables")));
            assertThat(gui.line("info string")).isEqualTo("info string found 8 Syzygy files of up to 3 men");
            assertThat(gui.send("position fen " + UNDERPROMOTION, "go depth 1").line("info depth 1"))
                    .contains(" score cp 19999 ", " tbhits 10 ", " pv c7c8r");
        }
    }

    @Test
    void aMissingFolderGivesANoticeAndTheEnginePlaysOn() throws IOException {
        try (Gui gui = new Gui(EngineServer::of, Gui.smallSearcher())) {
            gui.send("setoption name SyzygyPath value " + folder.resolve("none"), "go depth 1");
            assertThat(gui.until("bestmove"))
                    .filteredOn(line -> line.contains("there is no folder"))
                    .hasSize(1);
        }
    }

    @Test
    void cecpTakesEgtpath() throws IOException {
        try (Gui gui = new Gui(EngineServer::of, Gui.smallSearcher())) {
            assertThat(gui.send("xboard", "protover 2").until("feature done=1")).contains("feature egt=\"syzygy\"");
            gui.send("egtpath gaviota elsewhere", "egtpath syzygy " + TinyTables.writeTo(folder), "force");
            assertThat(gui.send("setboard " + UNDERPROMOTION, "sd 1", "go").line("move"))
                    .isEqualTo("move c7c8r");
        }
    }
}
