package io.github.plyglass.shell.view;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Square;
import io.github.plyglass.format.MarkColor;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.shell.command.GameView;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.game.OpenGame;
import io.github.plyglass.time.Durations;
import java.time.temporal.ChronoUnit;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** What the view shows of the open game, copied while no command can change it. */
record Scene(
        PgnNode node,
        Game game,
        String title,
        MoveText moves,
        Map<Square, MarkColor> marks,
        Map<Color, String> players,
        Map<Color, String> clocks) {

    static Scene of(Session session) {
        OpenGame open = session.openGame();
        PgnNode node = open.node();
        Map<Square, MarkColor> marks = new EnumMap<>(Square.class);
        node.arrows().forEach(arrow -> marks.put(arrow.from(), arrow.color()));
        node.arrows().forEach(arrow -> marks.put(arrow.to(), arrow.color()));
        node.markedSquares().forEach(mark -> marks.put(mark.square(), mark.color()));
        Map<Color, String> players = new EnumMap<>(Color.class);
        Map<Color, String> clocks = new EnumMap<>(Color.class);
        for (Color side : Color.values()) {
            players.put(side, player(open.tree(), side));
            Optional<PgnNode> moved = node.position().sideToMove() == side ? node.parent() : Optional.of(node);
            clocks.put(
                    side,
                    moved.flatMap(PgnNode::clock)
                            .map(left -> Durations.clock(left.truncatedTo(ChronoUnit.SECONDS)))
                            .orElse(""));
        }
        Game game = open.game();
        boolean isPlain = game.outcome().isEmpty() && game.claimableDraw().isEmpty();
        String title = open.ending()
                .map(ending -> "Game over: " + ending)
                .or(() -> session.openings().find(game).filter(any -> isPlain).map(Object::toString))
                .orElse(GameView.state(game));
        return new Scene(
                node,
                game,
                Text.printable(title),
                new MoveText(open, open.tree().result()),
                marks,
                players,
                clocks);
    }

    private static String player(PgnGame game, Color side) {
        String tag = side.displayName();
        String name = OpenGame.knows(game, tag) ? game.tag(tag).orElseThrow() : tag;
        String rating =
                OpenGame.knows(game, tag + "Elo") ? " " + game.tag(tag + "Elo").orElseThrow() : "";
        return Text.printable(rating.isEmpty() ? name : name.replaceFirst(" \\(rating .*", "") + rating);
    }
}
