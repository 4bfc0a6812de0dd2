package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.impl.strategy.Idea;
import io.github.plyglass.play.ReasonKind;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds what the better move does and an error does not. */
final class Merits {
    private static final int PAWN = PieceType.PAWN.value();

    /** Beside a refutation, the better move's idea is worth a word only if it is a defence or as strong as this. */
    private static final int STRONG = 80;

    private static final int PREVENTION = 44;

    static final String SETS_UP = "sets up ";

    private final MoveFacts facts;
    private final Trials trials;
    private final BestPlay played;
    private final BestPlay best;
    private final Purposes purposes;

    Merits(MoveFacts facts, Trials trials) {
        this.facts = facts;
        this.trials = trials;
        played = facts.played();
        best = facts.best();
        purposes = new Purposes(best, facts.bestThreat());
    }

    /** Returns the mate, the draw or the material that the better move forces. */
    Optional<Idea> forced() {
        return purposes.forced().filter(this::isMissed).map(this::limitedToDifference);
    }

    /** Returns the rules of the endings that the better move obeys. */
    List<Idea> inEnding() throws InterruptedException {
        List<Idea> ideas =
                EndingIdeas.rules(best, best.side(), facts.verdict().best().standing(), EndingIdeas.positions(played));
        Optional<Idea> zugzwang = EndingIdeas.zugzwang(best, trials);
        if (zugzwang.isPresent() && EndingIdeas.zugzwang(played, trials).isEmpty()) {
            ideas.add(zugzwang.get());
        }
        return ideas;
    }

    private boolean isMissed(Idea forced) {
        if (best.isMate() || best.draw().isPresent()) {
            return true;
        }
        boolean takesTheSame = played.taken(0) > 0 && played.to(0) == best.to(0) && best.gain() <= best.taken(0);
        boolean promotesAnyway = best.gain() > 0
                && best.move(best.pointPlies() - 1).promotion().isPresent()
                && IntStream.range(0, played.length())
                        .anyMatch(ply ->
                                ply % 2 == 0 && played.move(ply).promotion().isPresent());
        return facts.materialDifference() > 0
                && !promotesAnyway
                && !(best.score().equals(Score.DRAW) && best.pointPlies() > 5)
                && best.gain() > Math.max(played.gain(), played.settledGain())
                && !takesTheSame;
    }

    private Idea limitedToDifference(Idea forced) {
        return best.isMate() || best.draw().isPresent()
                ? forced
                : forced.withWeight(Math.min(forced.weight(), facts.materialDifference()));
    }

    /** Returns the rest, given whether the error loses material or allows mate. */
    List<Idea> unforced(boolean isRefuted) throws InterruptedException {
        List<Idea> ideas = purposes.telling();
        List<Idea> shared = new Purposes(played, facts.playedThreat()).unforced();
        ideas.removeIf(idea -> shared.stream().anyMatch(other -> isSame(idea, other)));
        if (best.taken(0) > 0 && played.captureOf(best.move(0).to().index(), 0, 2) != PlayedLine.NONE) {
            ideas.removeIf(idea ->
                    idea.kind().equals(ReasonKind.MATERIAL) || idea.kind().equals(ReasonKind.RECAPTURE));
        }
        if (best.from(0) == played.from(0) || played.captureOf(best.from(0), 1, 3) == PlayedLine.NONE) {
            // Neither move loses the piece where it was attacked.
            ideas.removeIf(idea -> idea.kind().equals(ReasonKind.DEFENCE)
                    && idea.squares().contains(best.move(0).from()));
        }
        // A man that the opponent does not take was not in need of another guard.
        ideas.removeIf(idea -> idea.phrase().matches("(protects|backs up) .*")
                && played.captureOf(idea.squares().get(0).index(), 0, 8) == PlayedLine.NONE);
        Optional<Threat> threat = facts.threatBefore();
        boolean isHarmless = played.isForcing(0) && played.settledGain() >= 0 && !played.isMate();
        // A threat that the opponent does not carry out is not what is wrong with the move.
        boolean isCarriedOut = threat.filter(
                        known -> known.isMate() || played.moves(8).contains(known.blow()))
                .isPresent();
        if (isCarriedOut && !isHarmless && threat.get().survives(played, trials)) {
            threat.get().defence(best, trials).ifPresent(ideas::add);
        }

        ideas.addAll(new LastingChanges(best, played.position(played.tellingPlies(0))).favouring(best.side()));
        if (!isRefuted) {
            Optional<FollowUps.Step> step = FollowUps.slowGain(best, facts.bestThreat(), facts.drop(), trials)
                    .filter(gain -> best.gain() <= 0 && played.settledGain() <= 0 && !best.startsWithRecapture())
                    .filter(gain -> shared.stream()
                            .map(Idea::phrase)
                            .noneMatch(gain.idea().phrase()::equals));
            if (step.isEmpty() && Idea.greatestWeight(ideas) < PAWN) {
                step = FollowUps.followUp(best, played, trials)
                        .filter(found -> found.idea().weight() >= FollowUps.NOTABLE);
            }
            step.ifPresent(found -> ideas.add(
                    found.ply() == 0
                            ? found.idea()
                            : found.idea()
                                    .withPhrase(SETS_UP + best.san(found.ply()) + ", which "
                                            + found.idea().phrase())));
            FollowUps.promotion(best, best.side(), played)
                    .ifPresent(ply -> ideas.add(new Idea(
                            ReasonKind.PASSED_PAWN,
                            160,
                            "gets a pawn through to " + best.move(ply).to(),
                            List.of(best.move(ply).to()),
                            best.moves(ply + 1))));
            moveOrder().ifPresent(ideas::add);
        } else {
            ideas.removeIf(
                    idea -> !idea.kind().equals(ReasonKind.DEFENCE) && (played.isMate() || idea.weight() < STRONG));
        }
        IntStream.of(1, 3)
                .filter(ply -> played.reaches(ply)
                        && !played.position(ply).isCheck()
                        && (ply == 1 || !isRefuted)
                        && !played.isMate())
                .mapToObj(ply -> purposes.prevention(played.move(ply), PREVENTION))
                .filter(Optional::isPresent)
                .findFirst()
                .ifPresent(found -> ideas.add(found.get()));
        return ideas;
    }

    /** Two moves that develop a piece, or answer a check, do the same. Two that attack do so only if the target is the same. */
    private static boolean isSame(Idea idea, Idea other) {
        boolean isAboutTheMovedMan =
                idea.squares().equals(List.of(idea.line().get(0).to()));
        return idea.phrase().equals(other.phrase())
                || (idea.kind().equals(other.kind())
                        && (isAboutTheMovedMan
                                || idea.squares().get(0) == other.squares().get(0)));
    }

    private Optional<Idea> moveOrder() {
        Move move = played.move(0);
        if (played.taken(0) > 0
                && best.reaches(2)
                && best.to(2) == played.to(0)
                && best.to(0) != played.to(0)
                && best.checks(2)
                && !played.checks(0)) {
            return Optional.of(new Idea(
                    ReasonKind.MOVE_ORDER,
                    66,
                    "lets " + best.san(2) + " come with check",
                    List.of(move.to()),
                    best.moves(3)));
        }
        return best.reaches(2)
                        && best.move(2).equals(move)
                        && best.to(0) != played.to(0)
                        && (played.isForcing(0) || best.isForcing(0))
                ? Optional.of(new Idea(
                        ReasonKind.MOVE_ORDER,
                        42,
                        "keeps " + best.san(2) + " for the next move",
                        List.of(move.to()),
                        best.moves(3)))
                : Optional.empty();
    }
}
