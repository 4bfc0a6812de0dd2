package io.github.plyglass.impl.driver;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.PlyglassProvider;
import io.github.plyglass.search.Search;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.TimeLeft;
import java.io.File;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The program that introduces the API, here and in a JVM that has only {@code java.base}. */
@Timeout(120)
class FirstProgramTest {
    @Test
    void runs() {
        assertThat(Program.run())
                .isEqualTo(
                        "Nf3 g1f3 rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2, 8000 nodes, move-time, stopped");
    }

    @Test
    void withoutJavaManagementOnlyTheCpuClockFails() throws Exception {
        List<String> classPath = new ArrayList<>();
        for (Class<?> type : List.of(Position.class, PlyglassProvider.class, Program.class)) {
            classPath.add(Path.of(type.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toString());
        }
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--limit-modules",
                        "java.base",
                        "-cp",
                        String.join(File.pathSeparator, classPath),
                        Program.class.getName())
                .redirectErrorStream(true)
                .start();
        try (InputStream output = process.getInputStream()) {
            assertThat(new String(output.readAllBytes(), StandardCharsets.UTF_8))
                    .contains(
                            Program.run(),
                            "Its CPU time is not known",
                            "the CPU clock cannot be used",
                            "java.management",
                            "afterwards: depth");
            assertThat(process.waitFor()).isZero();
        } finally {
            process.destroyForcibly();
        }
    }

    static final class Program {
        private Program() {}

        static String run() {
            Position position = Position.start().play("e4").play("c7c5");
            Position other = Position.fromFen("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1");
            Move move = position.parseMove("Nf3");
            Game game = Game.from(position).play("Nf3");
            require(other.legalMoves().size() == 16 && game.outcome().isEmpty());
            require(position.polyglotKey() != game.position().polyglotKey());
            require(MoveGenerator.standard().perft(position, 1)
                    == position.legalMoves().size());

            try (Searcher searcher =
                    Searcher.builder().hashMegabytes(64).threads(1).build()) {
                SearchLimits limits = SearchLimits.moveTime(Duration.ofMillis(80))
                        .withClock(Clock.nodes(100_000))
                        .withDepth(30);
                SearchResult result = searcher.search(game, limits);
                require(result.bestMove()
                        .orElseThrow()
                        .equals(result.principalVariation().get(0)));

                Search search = searcher.start(game, SearchLimits.infinite(), new SearchListener() {});
                search.stop();
                return position.san(move) + " " + position.uci(move) + " "
                        + position.play(move).fen() + ", " + result.usage().nodes() + " nodes, " + result.stopReason()
                        + ", " + search.await().stopReason();
            }
        }

        private static void require(boolean condition) {
            if (!condition) {
                throw new AssertionError();
            }
        }

        public static void main(String[] arguments) {
            System.out.println(run());
            try (Searcher searcher = Searcher.builder().threads(2).build()) {
                searcher.search(
                        Position.start(),
                        SearchLimits.timeLeft(TimeLeft.of(Duration.ofMillis(500)))
                                .withNarration(true),
                        new SearchListener() {
                            @Override
                            public void onNarration(String sentence) {
                                System.out.println(sentence);
                            }
                        });
                try {
                    searcher.start(Position.start(), SearchLimits.depth(1).withClock(Clock.cpu()));
                } catch (UnsupportedOperationException e) {
                    System.out.println(e.getMessage());
                }
                System.out.println("afterwards: "
                        + searcher.search(Position.start(), SearchLimits.depth(2))
                                .stopReason());
            }
        }
    }
}
