package io.github.plyglass.shell.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Move;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.shell.FakeScreen;
import io.github.plyglass.shell.ShellRun;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.wiring.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The game that is played and the game that is open are one, so no order of commands loses a note. */
class OneGameTest {
    private static final Map<String, String> FILES = Map.of(
            "w.pgn", "1. e4 {my note} (1. d4 d5 {solid}) e5 2. Nf3 $1 Nc6 {last} *",
            "g.pgn", "[White \"Ann\"] 1. c4 {English} 1-0\n\n[White \"Bo\"] 1. g3 g6 ({or} 1... h5 {wild}) *\n");
    private static final Map<String, List<String>> NOTES = Map.of(
            "w.pgn", List.of("my note", "d4", "d5", "solid", "$1", "last"),
            "g.pgn", List.of("Ann", "English", "1-0", "Bo", "or", "h5", "wild"));
    private static final List<String> COMMANDS = List.of(
            ("resume w.pgn depth 1|resume g.pgn game 2 depth 1|resume|load w.pgn|load g.pgn|load g.pgn 2|load x.pgn"
                            + "|save w.pgn|save w.pgn|save g.pgn|save x.pgn|save g.pgn --append|play depth 1|play black depth 1"
                            + "|play off|takeback|takeback|resign|undo|undo 2|prev|next|goto start|goto end|new|pgn"
                            + "|MOVE|MOVE|MOVE|back|promote|comment fresh|glyph 22")
                    .split("\\|"));

    @TempDir
    Path folder;

    static LongStream seeds() {
        return LongStream.range(0, 30);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void noNoteIsEverLost(long seed) throws IOException {
        for (Map.Entry<String, String> file : FILES.entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        Random random = new Random(seed);
        List<String> history = new ArrayList<>();
        try (Session session = Shell.on(new FakeScreen(false), false, false).session()) {
            session.runner().run(List.of("set", "hash", "1"));
            for (int i = 0; i < 80; i++) {
                List<Move> legal = session.position().legalMoves();
                String move = legal.isEmpty() ? "new" : "move " + legal.get(random.nextInt(legal.size()));
                String command = COMMANDS.get(random.nextInt(COMMANDS.size())).replace("MOVE", move);
                history.add(command);
                run(session, command, history);
                assertThat(session.game())
                        .as("%s", history)
                        .isEqualTo(session.openGame().node().game());
                if (command.startsWith("save")) {
                    NOTES.forEach((name, notes) ->
                            assertThat(games(name)).as("%s", history).contains(notes));
                }
            }
        }
    }

    private void run(Session session, String command, List<String> history) {
        List<String> words = new ArrayList<>(List.of(command.split(" ")));
        words.replaceAll(word -> word.endsWith(".pgn") ? folder.resolve(word).toString() : word);
        try {
            session.runner().run(words);
        } catch (CommandException refused) {
            // A refusal is the shell's own, or a missing file. Anything else is a fault.
            if (!(refused.getCause() instanceof IOException)) {
                assertThat(refused).as("%s", history).hasNoCause();
            }
        }
    }

    /** Reading each game shows that the file is still sound. */
    private String games(String name) {
        try (PgnReader reader = PgnReader.open(folder.resolve(name))) {
            return reader.stream().map(PgnEntry::game).toList().toString().replaceAll("\\s+", " ");
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    private ShellRun script(String commands) throws IOException {
        Path w = Files.writeString(folder.resolve("w.pgn"), "1. e4 {my note} (1. d4 d5) e5 2. Nf3 {mine} Nc6 *");
        Path g = Files.writeString(folder.resolve("g.pgn"), "1. c4 *");
        return ShellRun.args(
                "-c",
                "set hash 1; " + commands,
                w.toString(),
                g.toString(),
                folder.resolve("x.pgn").toString());
    }

    @Test
    void aResumedGameKeepsItsNotesWhileAnotherIsOpen() throws IOException {
        assertThat(script("resume \"$1\"; load \"$2\"; resume; takeback; save \"$1\"")
                        .err())
                .isEmpty();
        assertThat(games("w.pgn")).contains("1. e4 {my note} (1. d4 d5) 1... e5 (1... e5 2. Nf3 {mine} 2... Nc6) *");
    }

    @Test
    void aPlayedGameCanBeLoadedAndSteppedThrough() throws IOException {
        ShellRun run = script("play depth 1; e4; save \"$3\"; load \"$3\"; prev");
        assertThat(run.err()).isEmpty();
        assertThat(run.lines()).last().isEqualTo("1. e4");
    }

    @Test
    void aTypedMoveThatIsUndoneLeavesTheGame() throws IOException {
        assertThat(script("e4; pgn; undo; d4; pgn").out()).endsWith("\n1. d4 *\n");
        assertThat(script("move f3 e5 g4 Qh4; pgn; undo; pgn").out()).endsWith("2. g4 *\n");
    }
}
