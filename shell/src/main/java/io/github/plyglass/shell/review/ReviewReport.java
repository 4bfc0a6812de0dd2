package io.github.plyglass.shell.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.format.Opening;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.play.GameReview;
import io.github.plyglass.play.JudgedMove;
import io.github.plyglass.play.Judgement;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;

/** The review of a game: a graph, each side's figures, and the moments that mattered. */
public record ReviewReport(PgnGame game, GameReview review) implements Result {
    private static final int MOST_MOMENTS = 6;

    @Override
    public void text(Page page) {
        String result = game.result().equals("*") ? "" : ", " + game.result();
        page.line(Style.BOLD, player(Color.WHITE) + " - " + player(Color.BLACK) + result);
        review.opening().ifPresent(opening -> page.line(Text.printable(opening.toString())));
        page.line("").line(Style.FAINT, "White's winning chances");
        new ChancesGraph(review.winningChances(), game.root().position(), page).draw();
        List<String> heads = List.of("", "Accuracy", "Average loss", "Inaccuracies", "Mistakes", "Blunders");
        page.line("").table("lrrrrr", List.of(heads, figures(Color.WHITE), figures(Color.BLACK)));
        moments(page);
    }

    private String player(Color side) {
        return Text.printable(game.tag(side.displayName())
                .filter(name -> !name.matches("[?\\s]*"))
                .orElse(side.displayName()));
    }

    private List<String> figures(Color side) {
        List<String> row = new ArrayList<>(List.of(side.displayName()));
        row.add(boxed(review.accuracy(side))
                .map(value -> Math.round(value) + "%")
                .orElse("-"));
        row.add(boxed(review.averageLoss(side))
                .map(value -> Text.decimal(value, 3))
                .orElse("-"));
        for (Judgement error : List.of(Judgement.INACCURACY, Judgement.MISTAKE, Judgement.BLUNDER)) {
            row.add(Text.count(review.moves(side).stream()
                    .filter(move -> move.judgement() == error)
                    .count()));
        }
        return row;
    }

    private static Optional<Double> boxed(OptionalDouble value) {
        return value.stream().boxed().findFirst();
    }

    private void moments(Page page) {
        List<JudgedMove> all = review.turningPoints();
        List<JudgedMove> greatest = all.stream()
                .sorted(Comparator.comparingDouble(JudgedMove::loss).reversed())
                .limit(MOST_MOMENTS)
                .toList();
        page.line("");
        if (all.isEmpty()) {
            page.line("No mistake changed the course of this game.");
            return;
        }
        String share = all.size() > MOST_MOMENTS ? " (the greatest " + MOST_MOMENTS + " of " + all.size() + ")" : "";
        page.line(Style.BOLD, "The moments that mattered" + share);
        for (JudgedMove move : all) {
            if (greatest.contains(move)) {
                String label = move.position().sanLine(List.of(move.move()))
                        + move.judgement().symbol();
                page.line("").line(VerdictReport.style(move.judgement()), label).paragraph(move.toString());
            }
        }
    }

    @Override
    public void fields(Fields fields) {
        List<JudgedMove> moves = review.moves();
        fields.put("moves", moves.stream().map(VerdictReport::new).toList())
                .put("accuracy", bySide(review::accuracy))
                .put("averageLoss", bySide(review::averageLoss))
                .put("winningChances", review.winningChances())
                .put(
                        "turningPoints",
                        review.turningPoints().stream().map(moves::indexOf).toList())
                .put("eco", review.opening().map(Opening::eco))
                .put("opening", review.opening().map(Opening::name));
    }

    private static Map<String, Object> bySide(Function<Color, OptionalDouble> figure) {
        return Values.object("white", boxed(figure.apply(Color.WHITE)), "black", boxed(figure.apply(Color.BLACK)));
    }
}
