package io.github.plyglass.shell.match;

import io.github.plyglass.play.MatchResult;
import io.github.plyglass.play.MatchResult.Side;
import io.github.plyglass.play.MatchSprt;
import io.github.plyglass.play.MatchStatistics;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The result of a match. */
record MatchSummary(MatchResult result) implements Result {
    /** The weightiest figure comes first, since a narrow terminal cuts the line. */
    static String brief(MatchResult result) {
        return result.sprt().map(test -> "LLR " + ratio(test, result) + ", ").orElse("") + result.statistics() + ", "
                + record(result);
    }

    @Override
    public void text(Page page) {
        MatchStatistics statistics = result.statistics();
        page.line(result.first().name() + " against " + result.second().name() + ": " + record(result) + " in "
                + Text.count(result.games(), "game") + (result.isFinished() ? "" : ", stopped"));
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Pairs", statistics.pairCounts() + " scored 0, 0.5, 1, 1.5, 2"));
        rows.add(List.of("Elo", elo(statistics)));
        result.sprt()
                .ifPresent(test -> rows.add(
                        List.of("SPRT", verdict(test, result) + ": LLR " + ratio(test, result) + " for " + test)));
        if (result.games() > 0) {
            rows.add(List.of(
                    "Endings",
                    result.terminations().entrySet().stream()
                            .map(ending -> ending.getKey() + " " + ending.getValue())
                            .collect(Collectors.joining(", "))));
        }
        page.table("ll", rows).line("");
        page.table(
                "lrrrrrrr",
                List.of(
                        List.of(
                                "",
                                "flag fell",
                                "crashed",
                                "illegal",
                                "depth",
                                "nodes/move",
                                "time/move",
                                "closest call"),
                        row(result.first()),
                        row(result.second())));
    }

    private static List<String> row(Side side) {
        long moves = Math.max(1, side.moves());
        return List.of(
                side.name(),
                Text.count(side.timeForfeits()),
                Text.count(side.crashes()),
                Text.count(side.illegalMoves()),
                Text.decimal(side.meanDepth().orElse(0), 1),
                Text.rough(side.nodes() / moves),
                Text.time(side.elapsed().dividedBy(moves)),
                side.closestCall().map(Text::time).orElse("-"));
    }

    @Override
    public void fields(Fields fields) {
        MatchStatistics statistics = result.statistics();
        Map<String, Integer> endings = new LinkedHashMap<>();
        result.terminations().forEach((how, games) -> endings.put(how.name(), games));
        fields.put("games", result.games())
                .put("finished", result.isFinished())
                .put("wins", result.first().wins())
                .put("draws", result.draws())
                .put("losses", result.first().losses())
                .put("pairs", statistics.pairCounts())
                .put("score", statistics.score())
                .put("elo", statistics.elo())
                .put("eloError", statistics.eloError())
                .put("normalizedElo", statistics.normalizedElo())
                .put("los", statistics.likelihoodOfSuperiority())
                .put("faults", faults(result.first()) + faults(result.second()))
                .put("endings", endings)
                .put("first", sideFields(result.first()))
                .put("second", sideFields(result.second()));
        result.sprt()
                .ifPresent(test -> fields.put("llr", test.logLikelihoodRatio(statistics))
                        .put("verdict", test.verdict(statistics).name().toLowerCase(Locale.ROOT)));
    }

    private static int faults(Side side) {
        return side.timeForfeits() + side.crashes() + side.illegalMoves();
    }

    private static Map<String, Object> sideFields(Side side) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("name", side.name());
        fields.put("timeForfeits", side.timeForfeits());
        fields.put("crashes", side.crashes());
        fields.put("illegalMoves", side.illegalMoves());
        fields.put("moves", side.moves());
        fields.put("nodes", side.nodes());
        fields.put("elapsed", side.elapsed());
        fields.put("meanDepth", side.meanDepth());
        fields.put("closestCall", side.closestCall());
        return fields;
    }

    private static String record(MatchResult result) {
        return "+" + result.first().wins() + " =" + result.draws() + " -"
                + result.first().losses();
    }

    private static String elo(MatchStatistics statistics) {
        String elo = interval(statistics.elo(), statistics.eloError());
        if (Double.isInfinite(statistics.eloError())) {
            return elo + ": these pairs are too few or too alike to bound it";
        }
        return elo + " (95%); normalised " + interval(statistics.normalizedElo(), statistics.normalizedEloError())
                + "; likelihood of superiority " + Text.decimal(100 * statistics.likelihoodOfSuperiority(), 1) + "%";
    }

    private static String interval(double value, double error) {
        return String.format(Locale.ROOT, "%+.1f +/- %.1f", value, error).replace("Infinity", "inf");
    }

    private static String ratio(MatchSprt test, MatchResult result) {
        return Text.decimal(test.logLikelihoodRatio(result.statistics()), 2) + " (" + Text.decimal(test.lowerBound(), 2)
                + ", " + Text.decimal(test.upperBound(), 2) + ")";
    }

    private static String verdict(MatchSprt test, MatchResult result) {
        MatchSprt.Verdict verdict = test.verdict(result.statistics());
        return verdict == MatchSprt.Verdict.UNDECIDED ? "undecided" : verdict + " accepted";
    }
}
