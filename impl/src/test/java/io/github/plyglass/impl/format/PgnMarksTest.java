package io.github.plyglass.impl.format;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Square;
import io.github.plyglass.format.Arrow;
import io.github.plyglass.format.BoardSvg;
import io.github.plyglass.format.MarkColor;
import io.github.plyglass.format.MarkedSquare;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class PgnMarksTest {
    private static final Arrow GREEN = Arrow.of(Square.G1, Square.F3, MarkColor.GREEN);
    private static final Arrow BLUE = Arrow.of(Square.D2, Square.D4, MarkColor.BLUE);
    private static final MarkedSquare RED = MarkedSquare.of(Square.F7, MarkColor.RED);

    @Test
    void commandsAreValuesEvenIfAnotherProgramWrappedThem() {
        PgnNode node = PgnGame.parse("1. e4 {[%csl Rf7][%cal Gg1f3,\r\nBd2d4,Gz9] Best [%emt\n0:01:05.5] by test} *")
                .end();
        assertThat(node.arrows()).containsExactly(GREEN, BLUE);
        assertThat(node.markedSquares()).containsExactly(RED);
        assertThat(node.elapsed()).contains(Duration.ofMillis(65_500));
        assertThat(node.plainComments()).containsExactly("Best by test");
        assertThat(node.comments()).containsExactly("[%csl Rf7][%cal Gg1f3,Bd2d4,Gz9] Best [%emt 0:01:05.5] by test");
        assertThat(node.addComment("[%emt 1.25]").elapsed()).contains(Duration.ofMillis(1250));
    }

    @Test
    void settingReplacesAndClearingLeavesTheProse() {
        PgnGame game = PgnGame.parse("1. e4 {Best [%cal Ra1a2] [%foo 1]} *");
        PgnNode node = game.end()
                .setArrows(List.of(GREEN, BLUE))
                .setMarkedSquares(List.of(RED))
                .setElapsed(Duration.ofSeconds(5));
        assertThat(game.toString()).contains("1. e4 {[%emt 0:00:05] [%csl Rf7] [%cal Gg1f3,Bd2d4] Best [%foo 1]} *");
        node.setArrows(List.of()).setMarkedSquares(List.of()).clearElapsed();
        assertThat(node.comments()).containsExactly("Best [%foo 1]");
    }

    @Test
    void noLineEndsInsideACommand() {
        for (int length = 1; length < 90; length++) {
            PgnGame game = PgnGame.create();
            game.root()
                    .play("e4")
                    .setClock(Duration.ofMinutes(1))
                    .addComment("x".repeat(length) + " [%emt 0:00:05][%cal Gg1f3] y")
                    .play("e5")
                    .setClock(Duration.ofMinutes(1))
                    .addComment("[%foo " + "z ".repeat(length / 3) + "z]");
            String text = game.toString();
            assertThat(text).doesNotContainPattern("\\[%[^\\]]*\\n");
            assertThat(text.lines().filter(line -> !line.contains("x".repeat(75))))
                    .allMatch(line -> line.length() <= 79);
            assertThat(PgnGame.parse(text).end().comments())
                    .isEqualTo(game.end().comments());
        }
    }

    @Test
    void aPictureOfANodeHasItsMarks() {
        PgnNode node = PgnGame.parse("1. e4 {[%cal Bd2d4] [%csl Rf7]} *").end();
        assertThat(BoardSvg.of(node))
                .hasToString(BoardSvg.of(node.game())
                        .withArrow(Square.F7, Square.F7, MarkColor.RED.rgb())
                        .withArrow(Square.D2, Square.D4, MarkColor.BLUE.rgb())
                        .toString());
    }

    @Test
    void variationsMoveUpAndDown() {
        PgnGame game = PgnGame.parse("1. e4 (1. d4) (1. c4) *");
        PgnNode c4 = game.root().play("c4");
        c4.moveDown().moveUp();
        assertThat(game.toString()).contains("1. e4 (1. c4) (1. d4) *");
        c4.moveUp().moveUp();
        assertThat(game.toString()).contains("1. c4 (1. e4) (1. d4) *");
        c4.moveDown();
        assertThat(game.toString()).contains("1. e4 (1. c4) (1. d4) *");
    }
}
