package io.github.plyglass.shell.core;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PlacedPiece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import java.util.ArrayList;
import java.util.List;

/** The command {@code motifs}. */
final class MotifsCommand {
    private MotifsCommand() {}

    static void register(CommandTable table, String group) {
        table.add(group, "motifs")
                .parameters("MOVE...")
                .summary("Name the tactics in a line")
                .help("""
                        Names the forks, pins, skewers and other tactics of the side to move, in a line that starts \
                        with its move. The moves are not played on the board, and nothing checks that they are the best.

                        Fields: `motifs`, the names, spelt as Lichess's puzzle themes are; `tactics`, each with its \
                        `motif`, `ply` (from 0), `move`, `actor`, `targets` and `text`.""")
                .example("move e4 e5 Nf3 f6; motifs Nxe5 fxe5 Qh5+ g6 Qxe5+ Qe7 Qxh8")
                .completer((session, before, typed) -> PositionCommands.movesAfter(session.game(), before, typed))
                .runs(MotifsCommand::motifs);
    }

    private static Result motifs(Session session, Arguments arguments) {
        Game game = session.game();
        Game end = PositionCommands.play(game, arguments.rest());
        List<Move> line = end.moves().subList(game.plies(), end.plies());
        if (line.isEmpty()) {
            throw arguments.error("expected a move");
        }
        return new Tactics(end.positions().subList(game.plies(), end.plies()), Tactic.find(game, line));
    }

    /** The tactics of a line, and the position before each of its moves. */
    private record Tactics(List<Position> positions, List<Tactic> tactics) implements Result {
        @Override
        public void text(Page page) {
            if (tactics.isEmpty()) {
                page.line("Found no tactic for " + positions.get(0).sideToMove().displayName() + " in this line");
            }
            List<List<String>> rows = new ArrayList<>();
            for (Tactic tactic : tactics) {
                String move = positions.get(tactic.ply()).sanLine(List.of(tactic.move()));
                rows.add(List.of(tactic.motif().name(), move + " " + tactic.phrase()));
            }
            page.table("ll", rows);
        }

        @Override
        public void fields(Fields fields) {
            fields.put("motifs", tactics.stream().map(Tactic::motif).distinct().toList())
                    .put("tactics", tactics.stream().map(Tactics::fieldsOf).toList());
        }

        private static Result fieldsOf(Tactic tactic) {
            return Result.ofFields(
                    "motif", tactic.motif(),
                    "ply", tactic.ply(),
                    "move", tactic.move(),
                    "actor", fieldsOf(tactic.actor()),
                    "targets", tactic.targets().stream().map(Tactics::fieldsOf).toList(),
                    "text", tactic.toString());
        }

        private static Result fieldsOf(PlacedPiece placed) {
            return Result.ofFields("piece", String.valueOf(placed.piece().letter()), "square", placed.square());
        }
    }
}
