package io.github.plyglass.shell.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.plyglass.shell.ShellRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "a mapped file cannot be deleted there")
class ProbeCommandTest {
    @TempDir
    Path folder;

    /** Writes a table of KRvK that says that the side with the rook always wins, and returns the command that sets it. */
    private String setTables() throws IOException {
        String table = "71e8235d010066ee440080048000" + "00".repeat(50) + "0457cff26c7023d9f3c465b65a86ea0e";
        Files.write(folder.resolve("KRvK.rtbw"), HexFormat.of().parseHex(table));
        return "set syzygy-path \"" + folder + "\"; ";
    }

    @Test
    void ranksTheMoves() throws IOException {
        String script = setTables() + "position fen 8/8/8/8/8/8/1kR5/7K b - - 0 1; probe";
        ShellRun run = ShellRun.script(script);
        assertTrue(run.out().contains("1 WDL and 0 DTZ files, of up to 3 men"), run.out());
        assertTrue(run.out().contains("It is a draw with best play.\nKxc2  draws\n"), run.out());
        String json = ShellRun.jsonScript(script).out();
        assertTrue(json.contains("\"wdl\":0,\"dtz\":0,\"proved\":true,\"repetition\":false,\"moves\""), json);
        assertTrue(json.contains("[{\"move\":\"b2c2\",\"san\":\"Kxc2\",\"wdl\":0,"), json);
        assertTrue(json.contains("\"wdl\":-2,\"dtz\":null,\"proved\":false,"), json);
    }

    @Test
    void knowsTheHistoryOfTheGame() throws IOException {
        String game = "position fen 8/8/8/4k3/8/8/8/KR6 w - - 0 1 moves Rc1 Kd5 Rb1 Ke5 Rc1 Kd5";
        String out =
                ShellRun.script(setTables() + game + "; probe; move Rb1; probe").out();
        assertTrue(out.matches("(?s).*Rb1 +draws \\(repetition\\).*It is a draw by repetition.*"), out);
    }

    @Test
    void saysWhyThereIsNoAnswer() throws IOException {
        assertTrue(ShellRun.script("probe").err().contains("set syzygy-path FOLDER"));
        String out = ShellRun.script(setTables() + "probe; position fen 4k3/8/8/8/8/8/8/R3K3 w Q - 0 1; probe")
                .out();
        assertTrue(out.contains("has 32 men, and the largest table 3") && out.contains("castling rights"), out);
    }

    @Test
    void verifyNamesEachDamagedFile() throws IOException {
        ShellRun sound = ShellRun.script(setTables() + "verify; verify \"" + folder + "\"");
        assertEquals(0, sound.status(), sound.err());
        assertEquals(
                2,
                sound.out()
                        .lines()
                        .filter(line -> line.startsWith("Sound: 1 WDL and 0 DTZ"))
                        .count());

        byte[] bytes = Files.readAllBytes(folder.resolve("KRvK.rtbw"));
        bytes[40] ^= 1;
        Path other = Files.createDirectory(folder.resolve("other"));
        Files.write(other.resolve("KRvK.rtbw"), bytes);
        ShellRun damaged = ShellRun.script("verify \"" + other + "\"");
        assertEquals(1, damaged.status());
        assertTrue(damaged.out().contains("KRvK.rtbw is damaged: its checksum is wrong"), damaged.out());

        ShellRun searches = ShellRun.script("set syzygy-path \"" + other
                + "\"; position fen 4k3/8/8/8/8/8/8/R3K3 w - - 0 1; go depth 1; go depth 1");
        assertEquals(
                1,
                searches.err()
                        .lines()
                        .filter(line -> line.contains("KRvK.rtbw is damaged"))
                        .count());
    }

    @Test
    void anEmptyValueClearsThePath() throws IOException {
        ShellRun run = ShellRun.script(setTables() + "set syzygy-path \"\"; probe");
        assertTrue(run.err().contains("no tablebases are set"), run.out() + run.err());
    }

    @Test
    void aValueWithNoLetterIsNoPartOfASettingsName() {
        for (String setting : List.of("hash \"\"", "hash -", "null-move \"\"", "multi pv _")) {
            assertTrue(ShellRun.script("set " + setting).status() != 0, setting);
        }
    }

    @Test
    void aMissingFolderIsOnlyAWarning() {
        ShellRun run = ShellRun.script("set syzygy-path \"" + folder.resolve("none") + "\"; go depth 1");
        assertEquals(0, run.status());
        assertTrue(run.err().contains("there is no folder"), run.err());
    }

    @Test
    void theTablesAdjudicateAMatch() throws IOException {
        setTables();
        Path openings = Files.writeString(folder.resolve("start.epd"), "4k3/8/8/8/8/8/n7/R3K3 w - -\n");
        Path pgn = folder.resolve("games.pgn");
        ShellRun run = ShellRun.script("match games 2 depth 2 hash 1 openings \"" + openings + "\" pgn \"" + pgn
                + "\" tablebase \"" + folder + "\"");
        assertEquals(0, run.status(), run.err());
        String games = Files.readString(pgn);
        assertTrue(games.contains("[Result \"1-0\"]") && games.contains("adjudication") && !games.contains("#"), games);
    }
}
