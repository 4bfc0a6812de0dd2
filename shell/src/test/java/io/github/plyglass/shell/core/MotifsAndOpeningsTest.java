package io.github.plyglass.shell.core;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import io.github.plyglass.shell.ShellRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MotifsAndOpeningsTest {
    @TempDir
    Path folder;

    @Test
    void motifsNamesTheTacticsAndLeavesTheBoardAlone() {
        String commands = "move e4 e5 Nf3 f6; motifs 3.Nxe5 fxe5 Qh5+ g6 Qxe5+ Qe7 Qxh8; position";
        assertThat(ShellRun.script(commands).out()).contains("5. Qxe5+ forks the king and rook");
        ShellRun run = ShellRun.jsonScript(commands);
        assertThat(run.json(1).get("motifs")).hasToString("[\"sacrifice\",\"fork\"]");
        assertThat(run.json(2).get("plies").getAsInt()).isEqualTo(4);
        assertThat(ShellRun.script("motifs").err()).contains("expected a move");
    }

    @Test
    void openingAndBoardUseTheLoadedList() throws IOException {
        Path list =
                Files.writeString(folder.resolve("mine.tsv"), "eco\tname\tpgn\nB20\tMy \u001b[31mSicilian\t1. e4 c5\n");
        String commands = "opening; move e4 c5; opening; opening load '" + list + "'; board; save '"
                + folder.resolve("g.pgn") + "'";
        ShellRun run = ShellRun.jsonScript(commands);
        assertThat(run.err()).isEmpty();
        assertThat(run.json(0).get("name").isJsonNull()).isTrue();
        JsonObject builtIn = run.json(2);
        assertThat(builtIn.get("eco").getAsString()).isEqualTo("B20");
        assertThat(builtIn.get("name").getAsString()).isEqualTo("Sicilian Defence");
        assertThat(ShellRun.script(commands).out()).contains("B20 My ").doesNotContain("\u001b");
    }

    @Test
    void saveNamesTheOpeningAnewUnlessTheGameHasItsOwnName() throws IOException {
        Path first = folder.resolve("first.pgn");
        Path second = folder.resolve("second.pgn");
        ShellRun.script("move e4 c5; save '" + first + "'; move c3; save '" + second + "'");
        assertThat(Files.readString(first)).contains("[ECO \"B20\"]", "[Opening \"Sicilian Defence\"]");
        assertThat(Files.readString(second)).contains("[ECO \"B22\"]", "Alapin");

        Files.writeString(first, "[Opening \"Mine\"]\n\n1. e4 c5 *\n");
        ShellRun.script("load '" + first + "'; save '" + second + "' --replace");
        assertThat(Files.readString(second)).contains("[Opening \"Mine\"]").doesNotContain("ECO");
    }
}
