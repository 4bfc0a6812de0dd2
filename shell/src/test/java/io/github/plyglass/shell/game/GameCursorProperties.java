package io.github.plyglass.shell.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class GameCursorProperties {
    @Property(tries = 20, seed = "1")
    void theCursorAgreesWithItsNodeWhereverItGoes(@ForAll long seed) {
        Random random = new Random(seed);
        PgnNode root = PgnGame.create().root();
        List<PgnNode> nodes = new ArrayList<>(List.of(root));
        GameCursor cursor = new GameCursor(root, Game.start());
        for (int i = 0; i < 60; i++) {
            Game game = cursor.game();
            List<Move> legal = game.position().legalMoves();
            switch (random.nextInt(6)) {
                case 0 -> cursor.moveTo(nodes.get(random.nextInt(nodes.size())));
                case 1 ->
                    cursor.moveTo(
                            game.position().isCheck() ? root : cursor.node().play(Move.NULL));
                case 2 -> cursor.moveTo(cursor.node().parent().orElse(root));
                case 3 -> cursor.promote();
                default -> {
                    if (!legal.isEmpty()) {
                        cursor.play(game.play(legal.get(random.nextInt(legal.size()))));
                    }
                }
            }
            nodes.add(cursor.node());
            assertThat(cursor.game()).isEqualTo(cursor.node().game());
            assertThat(cursor.isOnMainLine()).isEqualTo(cursor.node().isMainLine());
            assertThat(cursor.lastOnMainLine().isMainLine()).isTrue();
        }
    }
}
