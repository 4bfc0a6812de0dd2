package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.format.Opening;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.impl.io.AtomicFile;
import io.github.plyglass.play.GameReview;
import io.github.plyglass.play.JudgedMove;
import io.github.plyglass.play.Judgement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** A finished review. It keeps the game as text, which nobody can change. */
final class ReviewedGame implements GameReview {
    private static final int LINE_LENGTH = 8;

    private final String pgn;
    private final Color firstToMove;
    private final PgnAnnotations annotations;
    private final Optional<Opening> opening;
    private final Alternatives alternatives;

    /** The page needs searches of its own, so it is made when it is first asked for. */
    private @Nullable String page;

    ReviewedGame(PgnGame game, PgnAnnotations annotations, Optional<Opening> opening, Alternatives alternatives) {
        this.alternatives = alternatives;
        this.pgn = game.toString();
        this.firstToMove = game.root().position().sideToMove();
        this.annotations = annotations;
        this.opening = opening;
    }

    private List<JudgedMove> select(Predicate<ExplainedMove> isWanted) {
        List<JudgedMove> moves = new ArrayList<>();
        annotations.moves().forEach(move -> move.filter(isWanted).ifPresent(moves::add));
        return List.copyOf(moves);
    }

    @Override
    public List<JudgedMove> moves() {
        return select(move -> true);
    }

    @Override
    public List<JudgedMove> moves(Color side) {
        return select(move -> move.position().sideToMove() == side);
    }

    private DoubleStream losses(Color side) {
        return moves(side).stream()
                .filter(move -> move.position().legalMoves().size() > 1)
                .mapToDouble(JudgedMove::loss);
    }

    @Override
    public OptionalDouble accuracy(Color side) {
        return Accuracy.of(losses(side).toArray());
    }

    @Override
    public OptionalDouble averageLoss(Color side) {
        return losses(side).average();
    }

    @Override
    public List<Double> winningChances() {
        List<Double> chances = new ArrayList<>();
        for (int ply = 0; ply < annotations.appraisals().size(); ply++) {
            // The verdict on the last move knows of a draw by repetition, which a search from here does not.
            Optional<ExplainedMove> last =
                    ply == 0 ? Optional.empty() : annotations.moves().get(ply - 1);
            double toMove = last.map(move -> 1 - move.verdict().played().chances())
                    .orElse(annotations.appraisals().get(ply).chances());
            chances.add((firstToMove == Color.WHITE) == (ply % 2 == 0) ? toMove : 1 - toMove);
        }
        return List.copyOf(chances);
    }

    @Override
    public List<JudgedMove> turningPoints() {
        return select(move -> {
            Verdict verdict = move.verdict();
            return move.judgement().compareTo(Judgement.MISTAKE) >= 0
                    && (verdict.best().standing() != verdict.played().standing() || verdict.changesMate());
        });
    }

    @Override
    public Optional<Opening> opening() {
        return opening;
    }

    @Override
    public PgnGame annotatedGame() {
        PgnGame game = PgnGame.parse(pgn);
        annotations.writeInto(game, LINE_LENGTH);
        return game;
    }

    @Override
    public synchronized String html() {
        if (page == null) {
            List<ExplainedMove> errors = new ArrayList<>();
            annotations
                    .moves()
                    .forEach(move ->
                            move.filter(known -> known.judgement().isError()).ifPresent(errors::add));
            try {
                page = new ReviewPage(this, PgnGame.parse(pgn), annotations, alternatives.judge(errors)).html();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException("interrupted while judging the moves for the page");
            }
        }
        return page;
    }

    @Override
    public void writeHtml(Path file) throws IOException {
        AtomicFile.write(file, html());
    }

    @Override
    public String toString() {
        return "review: " + summary(Color.WHITE, "White") + "; " + summary(Color.BLACK, "Black");
    }

    private String summary(Color side, String name) {
        OptionalDouble accuracy = accuracy(side);
        if (accuracy.isEmpty()) {
            return name + " had no choice to make";
        }
        return name + " " + Math.round(accuracy.getAsDouble()) + "% accurate"
                + count(side, Judgement.INACCURACY, "inaccuracy", "inaccuracies")
                + count(side, Judgement.MISTAKE, "mistake", "mistakes")
                + count(side, Judgement.BLUNDER, "blunder", "blunders");
    }

    private String count(Color side, Judgement judgement, String one, String several) {
        long count = moves(side).stream()
                .filter(move -> move.judgement().equals(judgement))
                .count();
        return count == 0 ? "" : ", " + count + " " + (count == 1 ? one : several);
    }
}
