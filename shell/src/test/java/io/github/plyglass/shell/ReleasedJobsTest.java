package io.github.plyglass.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command that began a job in release 1.0.0 resumes it, and tells the user that the engine has changed. */
class ReleasedJobsTest {
    private static final Path RELEASED = Path.of("../impl/src/test/resources/io/github/plyglass/impl/release-1.0.0");

    @TempDir
    Path folder;

    private ShellRun resume(String command, String... files) throws IOException {
        for (String file : files) {
            Files.copy(RELEASED.resolve(file), folder.resolve(file));
        }
        ShellRun run = ShellRun.script(command.replace("HERE", folder.toString()));
        assertThat(run.err()).containsOnlyOnce("the engine has changed");
        return run;
    }

    @Test
    void aMatch() throws IOException {
        ShellRun run = resume(
                "match games 4 clock nodes 10k time 1s+10ms hash 1 adjudicate max-moves 8 openings 'HERE/openings.pgn'"
                        + " seed 7 sprt 0 5 pgn 'HERE/match.pgn' first name new second name old manager staged"
                        + " disable null-move",
                "openings.pgn",
                "match.pgn",
                "match.pgn.state");

        assertThat(run.err()).contains("Resuming after 3 recorded games");
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("in 4 games");
    }

    @Test
    void anAnalysis() throws IOException {
        ShellRun run = resume(
                "analyse 'HERE/games.pgn' 'HERE/annotated.pgn' depth 4 workers 1",
                "games.pgn",
                "annotated.pgn.partial");

        assertThat(run.out()).contains("Resuming after 3 games");
        assertThat(run.err()).contains("left out 1 bad game");
        assertThat(folder.resolve("annotated.pgn")).content().contains("Blunder. g6 was best.", "A quiet start");
    }
}
