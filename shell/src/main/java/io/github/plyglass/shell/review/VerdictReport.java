package io.github.plyglass.shell.review;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Square;
import io.github.plyglass.eval.Score;
import io.github.plyglass.play.Difficulty;
import io.github.plyglass.play.JudgedMove;
import io.github.plyglass.play.Judgement;
import io.github.plyglass.play.Reason;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Values;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** One judged move. */
public record VerdictReport(JudgedMove move) implements Result {
    static Style style(Judgement judgement) {
        return switch (judgement) {
            case BEST, GOOD -> Style.GOOD;
            case INACCURACY -> Style.NAME;
            case MISTAKE -> Style.NOTICE;
            case BLUNDER -> Style.BAD;
        };
    }

    @Override
    public void text(Page page) {
        page.paragraph(style(move.judgement()), move.sentences().get(0));
        move.sentences().stream().skip(1).map(Text::printable).forEach(page::paragraph);
        String scores = "For " + move.position().sideToMove().displayName() + ", " + worth(move.move(), move.score());
        if (move.judgement() != Judgement.BEST) {
            scores += " and " + worth(move.best(), move.bestScore());
        }
        String loss =
                move.loss() < 0.005 ? "" : " The move gives away " + Text.decimal(move.loss(), 2) + " of a point.";
        page.note(scores + "." + loss);
    }

    private String worth(Move first, Score score) {
        boolean proved = !score.isMate() && Math.abs(score.value()) > Score.TABLEBASE_WIN / 2;
        return move.position().san(first) + (!proved ? " scores " + score : score.value() > 0 ? " wins" : " loses");
    }

    @Override
    public void fields(Fields fields) {
        List<String> motifs = move.tactics().stream()
                .map(tactic -> tactic.motif().name())
                .distinct()
                .toList();
        fields.put("move", move.move())
                .put("san", move.position().san(move.move()))
                .put("judgement", move.judgement().toString())
                .put("loss", move.loss())
                .put("score", move.score().value())
                .put("line", move.line())
                .put("best", move.best())
                .put("bestScore", move.bestScore().value())
                .put("bestLine", move.bestLine())
                .put("motifs", motifs)
                .put("threats", move.threats())
                .put("difficulty", move.difficulty().map(VerdictReport::describe))
                .put("fen", move.position().fen())
                .put("ply", move.ply())
                .put("phase", move.phase().toString())
                .put(
                        "reasons",
                        move.reasons().stream().map(VerdictReport::describe).toList())
                .put("text", move.toString());
    }

    private static Map<String, Object> describe(Reason reason) {
        return Values.object(
                "kind",
                reason.kind().name(),
                "role",
                reason.role().toString(),
                "side",
                reason.side().displayName().toLowerCase(Locale.ROOT),
                "squares",
                reason.squares().stream().map(Square::toString).toList(),
                "line",
                reason.line(),
                "phrase",
                reason.phrase());
    }

    private static Map<String, Object> describe(Difficulty difficulty) {
        return Values.object(
                "rating",
                difficulty.rating(),
                "level",
                difficulty.level().toString(),
                "bestProbability",
                difficulty.bestProbability(),
                "moveProbability",
                difficulty.moveProbability());
    }
}
