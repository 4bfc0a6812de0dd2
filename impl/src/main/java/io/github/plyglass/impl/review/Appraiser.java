package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.eval.TablebaseVerdict;
import io.github.plyglass.eval.Wdl;
import io.github.plyglass.impl.chances.WinningChances;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.Variation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Does a review's searches with a searcher that it has reset and brought to full strength. Closing undoes the latter. */
final class Appraiser implements AutoCloseable {
    private static final int AVERAGED_DEPTHS = 5;

    /** The most centipawns between the scores of two depths that is taken for noise. */
    private static final int WIDEST_WOBBLE = 60;

    private final Searcher searcher;
    private final Effort effort;
    private final WinningChances curve;

    private final Trials trials;
    private final Runnable restoreHandicaps;

    Appraiser(Searcher searcher, Effort effort) {
        this.searcher = searcher;
        this.effort = effort;
        this.curve = searcher.usesNetwork() ? WinningChances.NEURAL : WinningChances.PLAIN;
        this.trials = new Trials(this, effort);
        this.restoreHandicaps = searcher.liftHandicaps();
        searcher.reset();
    }

    Appraisal appraise(Game game) throws InterruptedException {
        return appraise(game, effort.usual());
    }

    /** Searches a position again with some times the usual work, and returns the better founded of the two results. */
    Appraisal deepen(Game game, Appraisal known, int times) throws InterruptedException {
        Optional<SearchLimits> limits = effort.deeper(times, known.nodes());
        if (limits.isEmpty() || known.line().isEmpty()) {
            return known;
        }
        try {
            Appraisal deeper = appraise(game, limits.get());
            return deeper.depth() >= known.depth() || deeper.nodes() > 2 * known.nodes() ? deeper : known;
        } catch (UnsupportedOperationException e) {
            // Some external engines cannot keep the node limit that bounds a deeper search.
            return known;
        }
    }

    /** Returns the worth of the best other move, if that beats a move which a search had wrongly put first. */
    Optional<Appraisal> betterAlternative(Game game, Appraisal refuted) throws InterruptedException {
        List<Move> others = new ArrayList<>(game.position().legalMoves());
        others.remove(refuted.line().get(0));
        try {
            return Optional.of(appraise(game, effort.usual().withRootMoves(others)))
                    .filter(other -> other.chances() > refuted.chances());
        } catch (UnsupportedOperationException e) {
            // Some external engines cannot leave a move out.
            return Optional.empty();
        }
    }

    Appraisal appraise(Game game, SearchLimits limits) throws InterruptedException {
        Position position = game.position();
        if (position.legalMoves().isEmpty()) {
            return position.isCheck() ? Appraisal.CHECKMATED : Appraisal.DRAWN;
        }
        List<Score> iterations = new ArrayList<>();
        SearchResult result = search(game, limits, SearchListener.ofIterations(found -> iterations.add(found.score())));
        List<Move> mate = result.score().isMate() ? List.of() : CheckingMate.find(position);
        if (!mate.isEmpty() && limits.rootMoves().isEmpty()) {
            Score score = Score.ofMate((mate.size() + 1) / 2);
            return new Appraisal(score, 1, mate, result.depth(), result.usage().nodes(), Optional.empty());
        }
        Optional<TablebaseVerdict> known = probe(game);
        List<Move> line = result.principalVariation();
        // A searcher that has tables need not use them, such as one whose probe limit is low.
        List<Move> corrected = known.filter(verdict -> !keepsResult(verdict, line.get(0)))
                .flatMap(verdict -> verdict.moves().stream().findFirst())
                .map(best -> List.of(best.move()))
                .orElse(line);
        // A win that is not proved stands unless the search finds the draw.
        double chances = known.filter(
                        verdict -> verdict.isProved() || !result.score().equals(Score.DRAW))
                .map(verdict -> verdict.wdl().isDraw() ? 0.5 : verdict.wdl() == Wdl.WIN ? 1.0 : 0.0)
                .orElseGet(() -> curve.of(steadied(result.score(), iterations), position));
        // A repetition is shown by its line, as it is without tables.
        boolean repeats = known.filter(TablebaseVerdict::isDrawnByRepetition).isPresent();
        return new Appraisal(
                repeats ? Score.DRAW : result.score(),
                chances,
                corrected,
                result.depth(),
                result.usage().nodes(),
                known.filter(verdict -> verdict.isProved() && !repeats).map(TablebaseVerdict::wdl));
    }

    /** A review judges moves and not claims, so a position that has stood three times is left to the search. */
    private Optional<TablebaseVerdict> probe(Game game) {
        return searcher.tablebase().filter(tables -> game.occurrences() < 3).flatMap(tables -> tables.probe(game));
    }

    /** A move whose table is missing gets the benefit of the doubt. */
    private static boolean keepsResult(TablebaseVerdict verdict, Move move) {
        return verdict.move(move)
                .map(known -> known.wdl() == verdict.wdl()
                        || (known.wdl().isDraw() && verdict.wdl().isDraw()))
                .orElse(true);
    }

    /** Scores wobble from one depth to the next, so the last few are averaged. A jump is a discovery, and no wobble. */
    private static Score steadied(Score last, List<Score> iterations) {
        if (last.isMate() || last.equals(Score.DRAW)) {
            return last;
        }
        double mean = iterations.subList(Math.max(0, iterations.size() - AVERAGED_DEPTHS), iterations.size()).stream()
                .mapToInt(Score::value)
                .filter(value -> Math.abs(value - last.value()) <= WIDEST_WOBBLE)
                .average()
                .orElse(last.value());
        return Score.ofCentipawns((int) Math.round(mean));
    }

    SearchResult search(Game game, SearchLimits limits) throws InterruptedException {
        return search(game, limits, SearchListener.NONE);
    }

    private SearchResult search(Game game, SearchLimits limits, SearchListener listener) throws InterruptedException {
        SearchResult result = searcher.search(game, limits.withBook(false), listener);
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        return result;
    }

    /** Tells whether the tables, or else a search for two lines, find that every other move is a blunder. */
    boolean othersAreBlunders(Game game, Move move) throws InterruptedException {
        Optional<TablebaseVerdict> known = probe(game);
        if (known.isPresent()) {
            return game.position().legalMoves().stream()
                    .allMatch(other -> other.equals(move) || !keepsResult(known.get(), other));
        }
        List<Variation> lines = search(game, effort.usual().withMultiPv(2)).variations();
        return lines.size() > 1
                && lines.get(0).firstMove().equals(Optional.of(move))
                && curve.of(lines.get(0).score(), game.position())
                                - curve.of(lines.get(1).score(), game.position())
                        >= Verdict.BLUNDER;
    }

    /** Returns the small searches that find and check the reasons for a verdict. */
    Trials trials() {
        return trials;
    }

    @Override
    public void close() {
        restoreHandicaps.run();
    }
}
