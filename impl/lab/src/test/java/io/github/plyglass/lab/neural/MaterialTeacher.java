package io.github.plyglass.lab.neural;

import io.github.plyglass.chess.Board;
import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.Position;
import io.github.plyglass.lab.data.Starts;
import io.github.plyglass.lab.neural.LabelledGame.Line;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A teacher that looks one move ahead and counts material. */
final class MaterialTeacher implements Teacher {
    static final Starts STARTS = new Starts(List.of("r3k3/1pp3P1/2n5/3pP3/8/2N5/P4Pp1/4K2R w Kq d6"));

    @Override
    public void forget() {}

    @Override
    public List<List<Line>> label(List<Position> positions) {
        return positions.stream().map(MaterialTeacher::lines).toList();
    }

    private static List<Line> lines(Position position) {
        Board board = MoveGenerator.standard().board(position);
        Color mover = position.sideToMove();
        int lead = position.material(mover) - position.material(mover.opposite());
        int[] moves = new int[Board.MAX_MOVES];
        List<Line> lines = new ArrayList<>();
        for (int i = board.legalMoves(moves) - 1; i >= 0; i--) {
            lines.add(new Line(lead + board.staticExchange(moves[i]), List.of(moves[i])));
        }
        lines.sort(Comparator.comparingInt(line -> -line.score()));
        return lines.subList(0, Math.min(4, lines.size()));
    }
}
