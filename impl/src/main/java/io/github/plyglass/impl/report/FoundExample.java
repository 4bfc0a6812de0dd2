package io.github.plyglass.impl.report;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.impl.format.BidiText;
import io.github.plyglass.impl.review.StoredVerdict;
import io.github.plyglass.play.PlayerReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The API's example. The previous move is the opponent's, or the null move at the start. */
record FoundExample(
        @Override long game,
        @Override String opponent,
        @Override int ply,
        Move previous,
        @Override Position position,
        @Override Move move,
        @Override List<Move> bestLine,
        @Override double loss,
        @Override String sentence)
        implements PlayerReport.Example {
    static FoundExample of(long game, String opponent, PgnNode node, StoredVerdict verdict, double loss) {
        PgnNode parent = node.parent().orElseThrow();
        Position position = parent.position();
        Move move = node.move().orElseThrow();
        List<Move> line = new ArrayList<>(List.of(verdict.best()));
        for (Optional<PgnNode> next = verdict.betterLine().flatMap(PgnNode::next);
                next.flatMap(PgnNode::move).filter(later -> !later.isNull()).isPresent();
                next = next.get().next()) {
            line.add(next.get().move().orElseThrow());
        }
        String sentence = position.sanLine(List.of(move)) + verdict.judgement().symbol() + " " + verdict.words() + "."
                + (Themes.ignoresThreat(verdict) ? " The threat was already on the board." : "")
                + (verdict.words().startsWith("misses ") ? "" : " Better is " + position.san(verdict.best()) + ".");
        return new FoundExample(
                game,
                opponent,
                parent.ply(),
                parent.move().orElse(Move.NULL),
                position,
                move,
                List.copyOf(line),
                loss,
                sentence);
    }

    @Override
    public String source() {
        return "Game " + game + (opponent.matches("[-? ]*") ? "" : ", against " + BidiText.isolate(opponent));
    }
}
