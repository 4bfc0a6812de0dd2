package io.github.plyglass.lab.rating;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.rating.RatedPlayer;
import io.github.plyglass.search.Candidate;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Compares a rated searcher with people in their own positions. Each of its moves counts by its probability. */
final class Likeness {
    static final String HEADING =
            "Rating  Positions  Same move  Loss: ours, people's, ratio  Blunders: ours, people's, ratio  Pieces put to a pawn";

    private final ErrorTotals ours = new ErrorTotals();
    private final ErrorTotals peoples = new ErrorTotals();
    private final RatedPlayer reviewer = new RatedPlayer();
    private final int rating;
    private final DifficultyTotals difficulties;
    private int positions;
    private double same;
    private double ourGifts;
    private int peoplesGifts;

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
        List<Candidate> possible = result.candidates().stream()
                .filter(candidate -> candidate.probability() > 0)
                .toList();
        List<Move> moves = new ArrayList<>(List.of(decision.move()));
        possible.forEach(candidate -> moves.add(candidate.move()));
        Map<Move, Double> losses = judge.losses(position, moves);
        positions++;
        Move best = judge.best(position);
        difficulties.add(
                reviewer.sharesOfPeople(decision.game(), rating).applyAsDouble(best),
                decision.move().equals(best));
        peoples.add(1, losses.getOrDefault(decision.move(), 0.0));
        peoplesGifts += isGift(position, decision.move(), losses) ? 1 : 0;
        for (Candidate candidate : possible) {
            ours.add(candidate.probability(), losses.getOrDefault(candidate.move(), 0.0));
            same += candidate.move().equals(decision.move()) ? candidate.probability() : 0;
            ourGifts += isGift(position, candidate.move(), losses) ? candidate.probability() : 0;
        }
    }

    /** Tells whether a move is a mistake that puts a piece where a pawn takes it, and takes nothing itself. */
    private static boolean isGift(Position position, Move move, Map<Move, Double> losses) {
        Position after = position.play(move);
        return losses.getOrDefault(move, 0.0) >= 0.1
                && position.capturedPiece(move).isEmpty()
                && position.staticExchange(move) < -PieceType.PAWN.value()
                && after.attackers(move.to(), after.sideToMove()).stream()
                        .anyMatch(square -> after.pieceAt(square).orElseThrow().type() == PieceType.PAWN);
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%6d %,10d %9.1f%% %12.4f %8.4f %6.2f %14.1f%% %8.1f%% %6.2f   %.2f%%, people's %.2f%%",
                rating,
                positions,
                100 * same / positions,
                ours.meanLoss(),
                peoples.meanLoss(),
                ours.meanLoss() / peoples.meanLoss(),
                100 * ours.blunderRate(),
                100 * peoples.blunderRate(),
                ours.blunderRate() / peoples.blunderRate(),
                100 * ourGifts / positions,
                100.0 * peoplesGifts / positions);
    }
}
