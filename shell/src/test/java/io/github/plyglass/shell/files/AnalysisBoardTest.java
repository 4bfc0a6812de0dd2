package io.github.plyglass.shell.files;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Square;
import io.github.plyglass.format.Arrow;
import io.github.plyglass.format.BoardSvg;
import io.github.plyglass.format.MarkColor;
import io.github.plyglass.format.MarkedSquare;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.shell.FakeScreen;
import io.github.plyglass.shell.ShellRun;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.script.Interpreter;
import io.github.plyglass.shell.wiring.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnalysisBoardTest {
    private static PgnGame pgnAfter(String script) {
        ShellRun run = ShellRun.jsonScript("set hash 1; " + script + "; pgn");
        assertThat(run.err()).isEmpty();
        return PgnGame.parse(run.json(-1).get("pgn").getAsString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"prev", "goto 1", "goto start; next"})
    void aStepDrawsTheBoardWithTheLastMoveMarked(String step) {
        FakeScreen screen = new FakeScreen(false);
        try (Session session = Shell.on(screen, false, true).session()) {
            session.setGame(Game.start().playAll("e4", "e5"));
            new Interpreter(session, List.of()).runText(step);
        }
        assertThat(screen.text()).endsWith("""
                4  . . . .[P]. . .
                3  . . . . . . . .
                2  P P P P[.]P P P
                1  R N B Q K B N R
                   a b c d e f g h
                1. e4
                """);
    }

    /** Playing the game again from its start would make new links, and take quadratic time over a whole game. */
    @ParameterizedTest
    @ValueSource(strings = {"prev; next", "goto 9999; goto end", "prev; undo; next 2", "prev; move Ng8; prev; next"})
    void aStepInTheLongestGameKeepsTheEarlierMoves(String steps) {
        Game game = Game.start();
        while (game.plies() < Game.MAX_PLIES) {
            game = game.playAll("g1f3", "g8f6", "f3g1", "f6g8");
        }
        try (Session session = Shell.on(new FakeScreen(false), false, false).session()) {
            session.setGame(game);
            new Interpreter(session, List.of()).runText(steps);
            assertThat(session.game().plies()).isEqualTo(Game.MAX_PLIES);
            assertThat(session.game().undo().undo().undo())
                    .isSameAs(game.undo().undo().undo());
        }
    }

    @Test
    void gotoCountsFromTheFirstPosition() {
        String game = "position fen 4k3/8/8/8/8/8/8/R3K3 b - - 0 7 moves Ke7 Ra2 Ke6; ";
        assertThat(ShellRun.script(game + "goto 7 black; Rb1; goto 8 black; goto 8")
                        .lines())
                .containsExactly("7... Ke7", "8. Rb1", "8... Ke6", "8. Ra2");
        assertThat(ShellRun.script(game + "goto 7").err()).contains("no move 7 by White");
        assertThat(ShellRun.script(game + "goto 9").err()).contains("no move 9 by White");
    }

    @Test
    void aResignedGameIsSavedWithItsTags(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("g.pgn");
        ShellRun.script("play black 5+3 skill 2 depth 1; resign; save '" + file + "'");
        Map<String, String> tags = PgnGame.parse(Files.readString(file)).tags();
        assertThat(tags)
                .containsAllEntriesOf(
                        Map.of("Black", "Player", "Result", "1-0", "TimeControl", "300+3", "Termination", "normal"));
        assertThat(tags.get("White")).startsWith("Plyglass").endsWith("(skill 2)");
        assertThat(tags.get("Date")).matches("\\d{4}\\.\\d\\d\\.\\d\\d");
    }

    @Test
    void movesThatWereTakenBackAreNotTheMainLine() {
        PgnGame changed = pgnAfter("play depth 1; e4; pgn; takeback; d4; resign; goto start");
        assertThat(changed.root().children()).extracting(PgnNode::toString).containsExactly("1. d4", "1. e4");
        assertThat(changed.result()).isEqualTo("0-1");
        assertThat(pgnAfter("play depth 1; e4; pgn; takeback; resign").moves()).isEmpty();
        PgnGame revived = pgnAfter("play depth 1; e4; resign; pgn; takeback");
        assertThat(revived.result()).isEqualTo("*");
        assertThat(revived.tag("Termination")).isEmpty();
        assertThat(pgnAfter("play depth 1; resign; new; d4").tag("White")).contains("?");
    }

    @Test
    void playingOnFromALoadedGameKeepsItsTagsAndMainLine(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("g.pgn"), "[White \"Morphy\"]\n\n1. e4 e5 1-0");
        PgnGame game = pgnAfter("load '" + file + "'; goto start; play depth 1; d4; resign");
        assertThat(game.tags()).containsEntry("White", "Morphy").containsEntry("Result", "1-0");
        assertThat(game.toString()).contains("1. e4 (1. d4 ", "{0-1 (resignation)}");
    }

    @Test
    void aFenFromABoardEditorIsMendedWithANotice() {
        ShellRun run = ShellRun.script("position fen 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w KQkq - 0 1; position");
        assertThat(run.lines()).containsExactly("6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1");
        assertThat(run.err()).startsWith("notice: ").contains("castl");
        assertThat(run.status()).isZero();
    }

    @Test
    void whatWasMendedInAFileIsSaid(@TempDir Path folder) throws IOException {
        String fen = "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w KQkq -";
        Path pgn = Files.writeString(folder.resolve("g.pgn"), "[FEN \"" + fen + " 0 1\"]\n\n1. Rd8# 1-0");
        Path epd = Files.writeString(folder.resolve("p.epd"), fen + " bm Rd8#;");
        for (Path file : List.of(pgn, epd)) {
            for (String script : List.of("load \"$1\"", "for p from \"$1\"; end")) {
                ShellRun run = ShellRun.args("-c", script, file.toString());
                assertThat(run.err()).startsWith(file.toString()).contains("castl");
                assertThat(run.status()).isZero();
            }
        }
    }

    @Test
    void aMovesArrowsAndMarksAreShownDrawnAndKept(@TempDir Path folder) throws IOException {
        Path file =
                Files.writeString(folder.resolve("g.pgn"), "1. e4 {Next [%cal Gg1f3] [%csl Rd5] [%emt 0:00:07]} e5 *");
        Path svg = folder.resolve("b.svg");
        ShellRun run = ShellRun.args("-c", "load \"$1\"; prev; svg \"$2\"; pgn", file.toString(), svg.toString());
        assertThat(run.lines())
                .containsSequence("1. e4  took 0:07", "  Next", "  Arrows: g1-f3 (green)", "  Marked: d5 (red)");
        assertThat(run.out()).contains("[%cal Gg1f3]", "[%csl Rd5]");
        BoardSvg expected = BoardSvg.of(Game.start().play("e4"))
                .withMarkedSquare(MarkedSquare.of(Square.D5, MarkColor.RED))
                .withArrow(Arrow.of(Square.G1, Square.F3, MarkColor.GREEN));
        assertThat(svg).hasContent(expected.toString());
    }
}
