package io.github.plyglass.shell.files;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import io.github.plyglass.shell.ShellRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportCommandTest {
    private static final String GAMES = """
            [White "Other"] [Black "Rival"] 1. e4 e5 1/2-1/2
            [White "Pupil, Anna"] [Black "Rival"] [WhiteElo "1400"] 1. e4 e5 2. Ba6 Nxa6 0-1
            [White "Rival"] [Black "Pupil, A."] 1. e4 c5 1/2-1/2
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void writeGames() throws IOException {
        Files.writeString(folder.resolve("g.pgn"), GAMES);
    }

    /** In the arguments, {@code @name} is a file in the folder. */
    private String report(String arguments) {
        return ("report @g.pgn nodes 1k workers 1 " + arguments)
                .replaceAll("@([\\w.]+)", "'" + folder.toString().replace("\\", "/") + "/$1'");
    }

    @Test
    void theTextEndsWithWhatToWorkOnAndOnlyThePageIsLeftBehind() {
        ShellRun run = ShellRun.script(report("player 'anna pupil' @r.html"));
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out())
                .containsSubsequence(
                        "Report on Pupil, Anna",
                        "2 games: 0 won, 1 drawn, 1 lost",
                        "rated about 1400",
                        "also fits \"Pupil, A.\"",
                        "What to work on",
                        "Game 2, against Rival: 2. Ba6??");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("g.pgn", "r.html");
    }

    @Test
    void jsonHasEachSectionForTheGamesThatPassTheFilters() {
        JsonObject json = ShellRun.jsonScript(report("player pupil result loss peers 2000"))
                .json(0);
        assertThat(json.get("games").getAsInt()).isOne();
        assertThat(json.get("rating").getAsInt()).isEqualTo(2000);
        assertThat(json.keySet()).contains("reasons", "phases", "openings", "timeLeft", "lessons");
        JsonObject chief = json.getAsJsonArray("reasons").get(0).getAsJsonObject();
        assertThat(chief.get("kinds").toString()).isEqualTo("{\"hangingPiece\":1}");
        assertThat(json.get("lessons").toString()).contains("\"move\":\"f1a6\"");
    }

    @Test
    void itRefusesNoPlayerAnUnknownOneAndAFileOfAnotherKind() throws IOException {
        assertThat(ShellRun.script(report("")).err()).contains("say whom to report on");
        assertThat(ShellRun.script(report("player nobody")).err()).contains("no game", "nobody");
        Path notes = Files.writeString(folder.resolve("notes.html"), GAMES);
        assertThat(ShellRun.script(report("player pupil @notes.html")).err()).contains("--replace");
        assertThat(notes).hasContent(GAMES);
    }
}
