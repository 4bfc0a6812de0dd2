package io.github.plyglass.shell.view;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Square;
import io.github.plyglass.shell.FakeScreen;
import io.github.plyglass.shell.ShellRun;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.script.Interpreter;
import io.github.plyglass.shell.wiring.Shell;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BoardViewTest {
    private final Shell shell = Shell.on(new FakeScreen(false), false, true);
    private final Session session = shell.session();
    private final BoardView view =
            new BoardView(session, shell.opponent(), shell.cursor(), shell.debugging(), shell.explorer());

    @AfterEach
    void close() {
        session.close();
    }

    private Frame after(String commands) {
        new Interpreter(session, List.of()).runText(commands);
        view.follow();
        return view.draw(12, 80, Optional.empty());
    }

    private static List<String> plain(Frame frame) {
        return frame.lines().stream()
                .map(line -> line.replaceAll("\033\\[\\d*m", "").stripTrailing())
                .toList();
    }

    @Test
    void variationsAndCommentsStandBesideTheBoard() {
        Frame frame = after("tag White Ann; e4; glyph !; comment Best by\033[2J test; e5; back; c5; Nf3; back; c3");
        assertThat(plain(frame))
                .containsSequence(
                        "   8  r n b q k b n r          1.e4! Best by [2J test 1...e5",
                        "   7  p p . p p p p p            (1...c5 2.Nf3 (2.c3))")
                .contains("     Ann");
        assertThat(frame.targetAt(2, 42).orElseThrow())
                .isInstanceOfSatisfying(
                        Cell.GoTo.class, move -> assertThat(move.node()).hasToString("2. Nf3"));
    }

    @Test
    void theCurrentMoveOfALongGameIsInView() {
        assertThat(after("repeat 200; move Nf3 Nf6 Ng1 Ng8; end; goto 250").lines())
                .anyMatch(line -> line.contains("\033[7m250.Ng1"));
    }

    @Test
    void aClickFindsItsSquareFromEitherSide() {
        assertThat(after("new").targetAt(7, 14)).contains(new Cell.OnSquare(Square.E2));
        assertThat(after("flip").targetAt(7, 14)).contains(new Cell.OnSquare(Square.D7));
    }

    @Test
    void twoClicksMakeAMove() {
        after("position fen 4k3/P7/8/8/8/8/8/4K2R w K - 0 1");
        assertThat(view.click(Square.H1)).isEmpty();
        assertThat(view.click(Square.E1)).isEmpty();
        assertThat(view.click(Square.G1)).contains("O-O");
        view.click(Square.A7);
        assertThat(view.click(Square.B8)).contains("a7b8");
    }

    @Test
    void aPromotionAsksForThePiece() {
        after("position fen 4k3/P7/8/8/8/8/8/4K2R w K - 0 1");
        view.click(Square.A7);
        assertThat(view.click(Square.A8)).isEmpty();
        Frame choice = after("echo");
        assertThat(plain(choice).get(5)).endsWith("knight  a8=N");
        assertThat(choice.targetAt(2, 34)).contains(new Cell.Run("a8=Q+"));
        assertThat(choice.targetAt(5, 34)).contains(new Cell.Run("a8=N"));
        view.click(Square.D4);
        assertThat(after("echo").targetAt(5, 34)).isEmpty();
    }

    @Test
    void theBoardFollowsATreeAndTheDebuggerAndThenTheGameAgain() {
        Frame tree = after("set hash 1; tree record depth 2; cd e4");
        assertThat(plain(tree).get(0)).contains("Tree, iteration 2: 1. e4");
        assertThat(tree.targetAt(2, 31)).contains(new Cell.Run("cd .."));
        assertThat(plain(after("debug depth 1; step")).get(0)).contains("Step 1, node 1");
        assertThat(plain(after("stop; d4")).get(1)).endsWith("1.d4");
    }

    @Test
    void aScriptHasNoView() {
        assertThat(ShellRun.script("view").err()).contains("needs the prompt of a terminal");
    }
}
