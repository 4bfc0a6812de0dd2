package io.github.plyglass.lab.neural;

import io.github.plyglass.chess.Board;
import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.Position;
import io.github.plyglass.lab.data.Starts;
import io.github.plyglass.lab.neural.LabelledGame.Line;
import java.util.Comparator;
import java.util.List;

/** A teacher that looks one move ahead and counts material. */
final class MaterialTeacher implements Teacher {
    /** One side is a knight up, so there is something to learn and the games are short. */
    static final Starts STARTS =
            new Starts(List.of("r3k3/1pp5/8/3pP3/8/2N5/P4P2/4K2R w Kq d6", "r3k3/1pp5/2n5/3pP3/8/8/P4P2/4K2R w Kq d6"));

    @Override
    public void forget() {}

    @Override
    public List<List<Line>> label(List<Question> questions) {
        return questions.stream().map(MaterialTeacher::lines).toList();
    }

    private static List<Line> lines(Question question) {
        Position position = question.position();
        Board board = MoveGenerator.standard().board(position);
        Color mover = position.sideToMove();
        int lead = position.material(mover) - position.material(mover.opposite());
        return question.moves().stream()
                .map(move -> new Line(lead + board.staticExchange(move), List.of(move)))
                .sorted(Comparator.comparingInt(line -> -line.score()))
                .toList();
    }
}
