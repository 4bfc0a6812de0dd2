package io.github.plyglass.shell.core;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What {@code moves} gives: some moves in UCI and in SAN, and the sentence that lists them. */
record MoveList(List<Move> moves, List<String> san, String sentence) implements Result {
    static MoveList legal(Position position) {
        List<Move> moves = position.legalMoves().stream()
                .sorted(Comparator.comparing(position::san))
                .toList();
        List<String> san = moves.stream().map(position::san).toList();
        String list = moves.isEmpty() ? "" : ": " + String.join(" ", san);
        return new MoveList(moves, san, Text.count(moves.size(), "legal move") + list);
    }

    static MoveList played(Game game) {
        List<Move> moves = game.moves();
        List<Position> positions = game.positions();
        List<String> san = new ArrayList<>();
        for (int ply = 0; ply < moves.size(); ply++) {
            san.add(positions.get(ply).san(moves.get(ply)));
        }
        return new MoveList(moves, san, moves.isEmpty() ? "no move has been played" : game.toString());
    }

    @Override
    public void text(Page page) {
        page.line(Text.wrap(sentence, page.screen().width()));
    }

    @Override
    public void fields(Fields fields) {
        fields.put("count", moves.size()).put("moves", moves).put("san", san);
    }
}
