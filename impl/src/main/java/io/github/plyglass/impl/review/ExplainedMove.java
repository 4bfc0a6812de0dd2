package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.eval.Score;
import io.github.plyglass.format.Opening;
import io.github.plyglass.play.Difficulty;
import io.github.plyglass.play.JudgedMove;
import io.github.plyglass.play.Judgement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** A verdict with its facts and its sentences. */
final class ExplainedMove implements JudgedMove {
    private final Verdict verdict;
    private final List<Move> line;
    private final List<Move> bestLine;
    private final List<List<Move>> threats;
    private final List<Tactic> tactics;
    private final List<String> sentences;
    private final String reason;
    private final Optional<Difficulty> difficulty;

    /** Takes what {@link SoundMoveSentences#sentences} does, and the ratings. */
    ExplainedMove(MoveFacts facts, boolean isOnlyGoodMove, Optional<Opening> opening, PlayerRatings ratings) {
        verdict = facts.verdict();
        Line played = facts.played();
        line = List.copyOf(played.moves().subList(1, played.moves().size()));
        bestLine = List.copyOf(facts.best().moves());
        threats = facts.threats();
        if (verdict.judgement().isError()) {
            ErrorSentences explanation = new ErrorSentences(facts);
            Position position = verdict.game().position();
            OptionalInt rating = ratings.of(position.sideToMove());
            Optional<EstimatedDifficulty> estimate = rating.isPresent()
                    ? Optional.of(EstimatedDifficulty.of(verdict, rating.getAsInt()))
                    : Optional.empty();
            difficulty = estimate.map(Difficulty.class::cast);
            List<String> all = new ArrayList<>(explanation.sentences());
            estimate.ifPresent(known -> all.add(known.sentence(position, bestLine.get(0), verdict.move())));
            sentences = List.copyOf(all);
            reason = explanation.reason();
            List<Tactic> both = new ArrayList<>(
                    played.gain() < 0 || played.isMate() ? played.rest().tactics() : List.of());
            both.addAll(facts.best().tactics());
            tactics = List.copyOf(both);
        } else {
            sentences = List.copyOf(new SoundMoveSentences(facts).sentences(isOnlyGoodMove, opening));
            reason = "";
            difficulty = Optional.empty();
            tactics = List.copyOf(played.tactics());
        }
    }

    Verdict verdict() {
        return verdict;
    }

    /** Returns what is wrong with an error, as {@link ErrorSentences#reason} does. */
    String reason() {
        return reason;
    }

    @Override
    public Position position() {
        return verdict.game().position();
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
