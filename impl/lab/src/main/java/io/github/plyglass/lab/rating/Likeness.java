package io.github.plyglass.lab.rating;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.rating.RatedPlayer;
import io.github.plyglass.play.Phase;
import io.github.plyglass.search.Candidate;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.ToDoubleFunction;

/** Compares a rated searcher with people in their own positions. Each of its moves counts by its probability. */
final class Likeness {
    static final String HEADING = "Rating  Phase       Positions  Same move  Loss: ours, people's, ratio        "
            + "Blunders: ours, people's, ratio  Pieces put to a pawn";

    /** One side's errors in a position; the searcher's are what it is expected to make. */
    private record Errors(ErrorTotals totals, double gifts) {}

    private record Comparison(Phase phase, double same, Errors ours, Errors persons) {}

    private final List<Comparison> comparisons = new ArrayList<>();
    private final RatedPlayer reviewer = new RatedPlayer();
    private final int rating;
    private final DifficultyTotals difficulties;

    Likeness(int rating, List<Decision> decisions, Judge judge, DifficultyTotals difficulties) {
        this.rating = rating;
        this.difficulties = difficulties;
        try (Searcher searcher =
                Searcher.builder().hashMegabytes(1).rating(rating, 0).build()) {
            for (Decision decision : decisions) {
                add(decision, searcher.search(decision.game(), SearchLimits.infinite()), judge);
            }
        }
    }

    private void add(Decision decision, SearchResult result, Judge judge) {
        Position position = decision.game().position();
        Map<Move, Double> ours = new LinkedHashMap<>();
        for (Candidate candidate : result.candidates()) {
            if (candidate.probability() > 0) {
                ours.put(candidate.move(), candidate.probability());
            }
        }
        List<Move> moves = new ArrayList<>(List.of(decision.move()));
        moves.addAll(ours.keySet());
        Map<Move, Double> losses = judge.losses(position, moves);
        Move best = judge.best(position);
        difficulties.add(
                reviewer.sharesOfPeople(decision.game(), rating).applyAsDouble(best),
                decision.move().equals(best));
        comparisons.add(new Comparison(
                Phase.of(position),
                ours.getOrDefault(decision.move(), 0.0),
                errors(position, ours, losses),
                errors(position, Map.of(decision.move(), 1.0), losses)));
    }

    private static Errors errors(Position position, Map<Move, Double> probabilities, Map<Move, Double> losses) {
        ErrorTotals totals = new ErrorTotals();
        double gifts = 0;
        for (Map.Entry<Move, Double> move : probabilities.entrySet()) {
            double loss = losses.getOrDefault(move.getKey(), 0.0);
            totals.add(move.getValue(), loss);
            gifts += loss >= 0.1 && isPutToPawn(position, move.getKey()) ? move.getValue() : 0;
        }
        return new Errors(totals, gifts);
    }

    /** Tells whether a move puts a piece where a pawn takes it, and takes nothing itself. */
    private static boolean isPutToPawn(Position position, Move move) {
        Position after = position.play(move);
        return position.capturedPiece(move).isEmpty()
                && position.staticExchange(move) < -PieceType.PAWN.value()
                && after.attackers(move.to(), after.sideToMove()).stream()
                        .anyMatch(square -> after.pieceAt(square).orElseThrow().type() == PieceType.PAWN);
    }

    /** Returns a row for each phase that has positions, and one for all. */
    @Override
    public String toString() {
        StringJoiner rows = new StringJoiner("\n");
        for (Phase phase : Phase.values()) {
            List<Comparison> some =
                    comparisons.stream().filter(each -> each.phase == phase).toList();
            if (!some.isEmpty()) {
                rows.add(row(phase.toString(), some));
            }
        }
        return rows.add(row("all", comparisons)).toString();
    }

    private String row(String phase, List<Comparison> some) {
        double ourLoss = mean(some, each -> each.ours.totals.meanLoss());
        double peoplesLoss = mean(some, each -> each.persons.totals.meanLoss());
        double ratio = ourLoss / peoplesLoss;
        double variance =
                mean(some, each -> Math.pow(each.ours.totals.meanLoss() - ratio * each.persons.totals.meanLoss(), 2));
        double ourBlunders = mean(some, each -> each.ours.totals.blunderRate());
        double peoplesBlunders = mean(some, each -> each.persons.totals.blunderRate());
        return String.format(
                Locale.ROOT,
                "%6d  %-10s %,10d %9.1f%% %12.4f %8.4f %6.2f +/-%.2f %12.1f%% %8.1f%% %6.2f   %.2f%%, people's %.2f%%",
                rating,
                phase,
                some.size(),
                100 * mean(some, Comparison::same),
                ourLoss,
                peoplesLoss,
                ratio,
                1.96 * Math.sqrt(variance / some.size()) / peoplesLoss,
                100 * ourBlunders,
                100 * peoplesBlunders,
                ourBlunders / peoplesBlunders,
                100 * mean(some, each -> each.ours.gifts),
                100 * mean(some, each -> each.persons.gifts));
    }

    private static double mean(List<Comparison> some, ToDoubleFunction<Comparison> value) {
        return some.stream().mapToDouble(value).average().orElseThrow();
    }
}
