package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.eval.Score;
import io.github.plyglass.format.Opening;
import io.github.plyglass.play.Difficulty;
import io.github.plyglass.play.JudgedMove;
import io.github.plyglass.play.Judgement;
import io.github.plyglass.play.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** A verdict with its facts and its sentences. */
final class ExplainedMove implements JudgedMove {
    private final Verdict verdict;
    private final int ply;
    private final List<Move> line;
    private final List<Move> bestLine;
    private final List<List<Move>> threats;
    private final List<Tactic> tactics;
    private final List<String> sentences;
    private final List<Reason> reasons;
    private final String headline;
    private final Optional<Difficulty> difficulty;

    /** Finds the reasons for a verdict. It also takes what {@link SoundMoveSentences#sentences} does, and the ratings. */
    ExplainedMove(
            Verdict verdict,
            int ply,
            Appraiser appraiser,
            boolean isOnlyGoodMove,
            Optional<Opening> opening,
            PlayerRatings ratings)
            throws InterruptedException {
        this.verdict = verdict;
        this.ply = ply;
        MoveFacts facts = MoveFacts.gather(verdict, appraiser.trials());
        BestPlay played = facts.played();
        line = List.copyOf(played.moves().subList(1, played.moves().size()));
        bestLine = List.copyOf(facts.best().moves());
        threats = facts.threats();
        if (verdict.judgement().isError()) {
            reasons = List.copyOf(new ErrorReasons(facts, appraiser.trials()).find());
            ErrorSentences explanation = new ErrorSentences(facts, reasons);
            Position position = verdict.game().position();
            OptionalInt rating = ratings.of(position.sideToMove());
            Optional<EstimatedDifficulty> estimate = rating.isPresent()
                    ? Optional.of(EstimatedDifficulty.of(verdict, rating.getAsInt()))
                    : Optional.empty();
            difficulty = estimate.map(Difficulty.class::cast);
            List<String> all = new ArrayList<>(explanation.sentences());
            estimate.ifPresent(known -> all.add(known.sentence(position, bestLine.get(0), verdict.move())));
            sentences = List.copyOf(all);
            headline = explanation.headline();
            List<Tactic> both = new ArrayList<>(
                    played.gain() < 0 || played.isMate() ? played.rest().tactics() : List.of());
            both.addAll(facts.best().tactics());
            tactics = List.copyOf(both);
        } else {
            reasons = SoundMoveReasons.find(facts, appraiser.trials());
            sentences = List.copyOf(new SoundMoveSentences(facts, reasons).sentences(isOnlyGoodMove, opening));
            headline = "";
            difficulty = Optional.empty();
            tactics = List.copyOf(played.tactics());
        }
    }

    Verdict verdict() {
        return verdict;
    }

    /** Returns what is wrong with an error, as {@link ErrorSentences#headline} does. */
    String reason() {
        return headline;
    }

    @Override
    public Position position() {
        return verdict.game().position();
    }

    @Override
    public int ply() {
        return ply;
    }

    @Override
    public List<Reason> reasons() {
        return reasons;
    }

    @Override
    public Move move() {
        return verdict.move();
    }

    @Override
    public Judgement judgement() {
        return verdict.judgement();
    }

    @Override
    public double loss() {
        return verdict.loss();
    }

    @Override
    public Score score() {
        return verdict.played().score();
    }

    @Override
    public List<Move> line() {
        return line;
    }

    @Override
    public Score bestScore() {
        return verdict.isBest() ? score() : verdict.best().score();
    }

    @Override
    public List<Move> bestLine() {
        return bestLine;
    }

    @Override
    public List<List<Move>> threats() {
        return threats;
    }

    @Override
    public List<Tactic> tactics() {
        return tactics;
    }

    @Override
    public Optional<Difficulty> difficulty() {
        return difficulty;
    }

    @Override
    public List<String> sentences() {
        return sentences;
    }

    @Override
    public String toString() {
        return String.join(" ", sentences);
    }
}
