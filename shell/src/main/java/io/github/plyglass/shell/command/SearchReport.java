package io.github.plyglass.shell.command;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Variation;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.Usage;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/** A finished search, as {@code go} gives it. */
public record SearchReport(SearchResult result) implements Result {
    private static final int LONGEST_TABLEBASE_LINE = 1_000;
    private static final int MOST_CANDIDATES_SHOWN = 5;
    private static final double LEAST_PROBABILITY_SHOWN = 0.01;

    @Override
    public void text(Page page) {
        Position position = result.position();
        if (result.bestMove().isEmpty()) {
            page.line("no legal move: " + (position.isCheck() ? "checkmate" : "stalemate"));
            return;
        }
        Move best = result.bestMove().get();
        Usage usage = result.usage();
        page.line("best move " + page.styled(Style.BOLD, position.san(best)) + " (" + position.uci(best) + "), score "
                + result.score() + ", depth " + result.depth() + ", stop reason: " + result.stopReason());
        page.line(
                Style.FAINT,
                Text.count(usage.nodes(), "node") + " in " + Text.time(usage.wallTime()) + ", "
                        + Text.rough(usage.nodesPerSecond()) + " nodes/s" + cpuUse(usage) + timeOnClock()
                        + tablebaseHits());
        int size = Math.abs(result.score().centipawns().orElse(0));
        if (result.tablebaseHits().orElse(0) > 0 && size > Score.TABLEBASE_WIN - LONGEST_TABLEBASE_LINE) {
            page.note("The score stands for a " + (result.score().value() > 0 ? "win" : "loss")
                    + " that the tablebases prove.");
        }
        if (!result.candidates().isEmpty()) {
            page.line("Likeliest moves: " + likeliestMoves());
        }
        new Weakening(result.handicap()).text(page);
    }

    private String likeliestMoves() {
        return result.candidates().stream()
                .limit(MOST_CANDIDATES_SHOWN)
                .filter(candidate -> candidate.probability() >= LEAST_PROBABILITY_SHOWN)
                .map(candidate -> result.position().san(candidate.move()) + " " + Text.percent(candidate.probability()))
                .collect(Collectors.joining(", "));
    }

    private String tablebaseHits() {
        long hits = result.tablebaseHits().orElse(0);
        return hits == 0 ? "" : "; " + Text.count(hits, "tablebase hit");
    }

    private static String cpuUse(Usage usage) {
        OptionalDouble utilisation = usage.utilisation();
        return utilisation.isEmpty() ? "" : ", CPU " + Text.percent(utilisation.getAsDouble());
    }

    private String timeOnClock() {
        Clock clock = result.limits().clock();
        return clock.equals(Clock.wall())
                ? ""
                : "; " + Text.time(result.elapsed()) + " on the " + clock.name() + " clock";
    }

    @Override
    public void fields(Fields fields) {
        Position position = result.position();
        Usage usage = result.usage();
        fields.put("bestmove", result.bestMove())
                .put("san", result.bestMove().map(position::san))
                .put("ponder", result.ponderMove())
                .put("score", result.score())
                .put("cp", result.score().centipawns())
                .put("mate", result.score().mateInMoves())
                .put("depth", result.depth())
                .put("seldepth", result.selectiveDepth())
                .put("nodes", usage.nodes())
                .put("nps", usage.nodesPerSecond())
                .put("clock", result.limits().clock().name())
                .put("time", result.elapsed())
                .put("wall", usage.wallTime())
                .put("cpu", usage.cpuTime())
                .put("utilisation", usage.utilisation())
                .put("stop", result.stopReason())
                .put("pv", result.principalVariation())
                .put("line", position.sanLine(result.principalVariation()));
        result.tablebaseHits().ifPresent(hits -> fields.put("tbhits", hits));
        if (result.limits().multiPv() > 1) {
            fields.put(
                    "lines",
                    result.variations().stream().map(SearchReport::line).toList());
        }
        new Weakening(result.handicap()).fields(fields);
        if (!result.candidates().isEmpty()) {
            fields.put(
                    "candidates",
                    result.candidates().stream()
                            .map(candidate ->
                                    Values.object("move", candidate.move(), "probability", candidate.probability()))
                            .toList());
        }
    }

    private static Map<String, Object> line(Variation variation) {
        Score score = variation.score();
        return Values.object(
                "score", score, "cp", score.centipawns(), "mate", score.mateInMoves(), "pv", variation.moves());
    }
}
