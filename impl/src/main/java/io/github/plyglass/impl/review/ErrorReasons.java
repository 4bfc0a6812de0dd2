package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.chess.MaterialChange;
import io.github.plyglass.impl.strategy.Idea;
import io.github.plyglass.play.Reason;
import io.github.plyglass.play.ReasonKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds the reasons for an error by contrast: what follows the move and not the better one, and the other way round. It
 * keeps the few that weigh the most, and none that is too slight for the fall in the score.
 */
final class ErrorReasons {
    private static final int PAWN = PieceType.PAWN.value();
    private static final int LEAST_WEIGHT = 24;

    private final MoveFacts facts;
    private final Appraiser appraiser;
    private final BestPlay played;
    private final BestPlay best;
    private final Purposes purposes;

    ErrorReasons(MoveFacts facts, Appraiser appraiser) {
        this.facts = facts;
        this.appraiser = appraiser;
        played = facts.played();
        best = facts.best();
        purposes = new Purposes(best, facts.bestThreat());
    }

    /** Returns the reasons, the chief one first. There are none if the point is too deep to name. */
    List<Reason> find() throws InterruptedException {
        Refutation refutation = new Refutation(facts);
        Optional<Idea> lost = refutation.mate().or(refutation::material);
        Optional<Idea> missed = purposes.forced().filter(this::isMissed).map(this::limitedToDifference);
        List<Idea> allowed = new ArrayList<>();
        lost.or(refutation::capture).ifPresent(allowed::add);
        refutation.draw().ifPresent(allowed::add);
        List<Idea> merits = new ArrayList<>();
        missed.ifPresent(merits::add);

        // Where material accounts for the fall in the score, all else is beside the point.
        int explained = weight(allowed) + weight(merits);
        boolean isSettled = explained >= 3 * PAWN || (explained > PAWN && 2 * explained >= facts.drop());
        List<Idea> concessions = isSettled ? List.of() : Concessions.of(facts, appraiser);
        if (missed.isEmpty() || !isSettled) {
            merits.addAll(merits(lost.isPresent()));
        }
        // A rule of the endings is the lesson behind any material that then falls.
        List<Idea> rules = EndingIdeas.rules(
                played,
                played.side().opposite(),
                facts.verdict().played().standing().opposite(),
                EndingIdeas.positions(best));
        merits.addAll(
                EndingIdeas.rules(best, best.side(), facts.verdict().best().standing(), EndingIdeas.positions(played)));
        EndingIdeas.zugzwang(best, appraiser).ifPresent(merits::add);
        if (lost.isPresent()) {
            rules.stream().filter(rule -> rule.weight() > PAWN).forEach(allowed::add);
            refutation.remedy().ifPresent(merits::add);
            refutation.cause(appraiser).ifPresent(allowed::add);
            Purposes.chief(concessions.stream().filter(ErrorReasons::addsToLoss).toList(), 1, 0)
                    .forEach(allowed::add);
        } else {
            allowed.addAll(concessions);
            allowed.addAll(rules);
            allowed = new ArrayList<>(Purposes.chief(allowed, 2, 38));
            if (!allowed.isEmpty()
                    && played.reaches(1)
                    && allowed.get(0).line().size() == 2
                    && played.taken(1) > 0
                    && List.of(ReasonKind.MATERIAL, ReasonKind.HANGING_PIECE)
                            .contains(allowed.get(0).kind())) {
                refutation.cause(appraiser).map(cause -> cause.withWeight(60)).ifPresent(allowed::add);
            }
        }
        merits = Purposes.chief(merits, lost.isPresent() ? 1 : 2, missed.isPresent() ? 55 : 40);
        Optional<Idea> result = tablebaseResult();
        if (result.isPresent()) {
            allowed.add(played.length() == 1 ? allowed.size() : 0, result.get());
        }
        return inOrder(allowed, merits, result.isPresent() || (lost.isPresent() && missed.isEmpty()));
    }

    private List<Reason> inOrder(List<Idea> allowed, List<Idea> merits, boolean isRefuted) throws InterruptedException {
        int least = LEAST_WEIGHT + Math.min(facts.drop(), 6 * PAWN) / 25;
        if (Math.max(weight(allowed), weight(merits)) < least) {
            return List.of();
        }
        boolean isOmission = !isRefuted && isOmission(weight(allowed), weight(merits), least);
        int aside = Math.min(PAWN, weight(isOmission ? merits : allowed) * 3 / 5);
        List<Reason> reasons =
                new ArrayList<>(reasons(allowed, Reason.Role.ALLOWED, isOmission ? Math.max(aside, 40) : 0));
        reasons.addAll(
                isOmission ? 0 : reasons.size(),
                reasons(merits, Reason.Role.MISSED, isOmission ? 0 : Math.min(aside, 33)));
        return reasons;
    }

    private List<Reason> reasons(List<Idea> ideas, Reason.Role role, int leastWeight) {
        return ideas.stream()
                .filter(idea -> idea.weight() >= leastWeight)
                .map(idea -> FoundReason.of(idea, role, played.side()))
                .toList();
    }

    /** Where the weights are close, a search decides: a move that is worse than a pass does harm, and else it only omits. */
    private boolean isOmission(int allowed, int missed, int least) throws InterruptedException {
        boolean isClose = Math.min(allowed, missed) >= least
                && Math.max(allowed, missed) < Math.min(PAWN, 2 * Math.min(allowed, missed));
        Optional<Score> pass = isClose ? appraiser.scoreOfPass(played.game(0)) : Optional.empty();
        return pass.map(score -> 3 * (score.value() - played.score().value()) < facts.drop())
                .orElse(missed > allowed);
    }

    /** Beside lost material, only the king and the passed pawns are worth a word. */
    private static boolean addsToLoss(Idea concession) {
        return concession.kind().equals(ReasonKind.THREAT)
                ? concession.weight() > PAWN
                : concession.weight() >= 50
                        && List.of(
                                        ReasonKind.KING_ATTACK,
                                        ReasonKind.KING_SAFETY,
                                        ReasonKind.CASTLING,
                                        ReasonKind.PASSED_PAWN)
                                .contains(concession.kind());
    }

    private static int weight(List<Idea> ideas) {
        return ideas.stream().mapToInt(Idea::weight).max().orElse(0);
    }

    private boolean isMissed(Idea forced) {
        if (best.isMate() || best.draw().isPresent()) {
            return true;
        }
        boolean takesTheSame = played.taken(0) > 0 && played.to(0) == best.to(0) && best.gain() <= best.taken(0);
        return facts.materialDifference() > 0 && best.gain() > played.gain() && !takesTheSame;
    }

    private Idea limitedToDifference(Idea forced) {
        return best.isMate() || best.draw().isPresent()
                ? forced
                : forced.withWeight(Math.min(forced.weight(), facts.materialDifference()));
    }

    /** Returns what the better move does and the move does not. */
    private List<Idea> merits(boolean isRefuted) throws InterruptedException {
        List<Idea> ideas = purposes.unforced();
        List<Idea> shared = new Purposes(played, facts.playedThreat()).unforced();
        ideas.removeIf(idea -> shared.stream().anyMatch(other -> isSame(idea, other)));
        Optional<Threat> threat = facts.threatBefore();
        if (threat.isPresent() && threat.get().survives(played, appraiser)) {
            threat.get().defence(best, appraiser).ifPresent(ideas::add);
        }
        ideas.addAll(new LastingChanges(best, played.position(played.tellingPlies(0))).favouring(best.side()));
        if (!isRefuted) {
            slowGain().ifPresent(ideas::add);
            FollowUps.blow(best, played, appraiser)
                    .ifPresent(blow -> ideas.add(new Idea(
                            blow.kind(), blow.weight(), "leads up to " + blow.phrase(), blow.squares(), blow.line())));
            FollowUps.promotion(best, best.side(), played)
                    .ifPresent(ply -> ideas.add(new Idea(
                            ReasonKind.PASSED_PAWN,
                            160,
                            "gets a pawn through to " + best.move(ply).to(),
                            List.of(best.move(ply).to()),
                            best.moves(ply + 1))));
            moveOrder().ifPresent(ideas::add);
        } else {
            ideas.removeIf(idea -> !idea.kind().equals(ReasonKind.DEFENCE) && (played.isMate() || idea.weight() < 80));
        }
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

    private Optional<Idea> slowGain() {
        int won = best.settledGain();
        if (won <= 0
                || best.gain() > 0
                || facts.materialDifference() == 0
                || played.settledGain() > 0
                || (won == PAWN && best.settledPlies() > 7)) {
            return Optional.empty();
        }
        int plies = best.settledPlies();
        String phrase = new MaterialChange(best, plies).asGain(best.side()) + " in the end";
        return Optional.of(new Idea(
                ReasonKind.MATERIAL,
                Math.min(won, facts.materialDifference()) / 2,
                phrase,
                List.of(best.move(plies - 1).to()),
                best.moves(plies)));
    }

    private Optional<Idea> moveOrder() {
        Move move = played.move(0);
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

    private Optional<Idea> tablebaseResult() {
        Standing before = facts.verdict().best().standing();
        Standing after = facts.verdict().played().standing();
        if (facts.verdict().played().tablebase().isEmpty() || after.compareTo(before) >= 0 || played.isMate()) {
            return Optional.empty();
        }
        String phrase = "leads to a " + (after == Standing.LEVEL ? "drawn" : "lost") + " ending";
        if (facts.verdict().best().tablebase().isPresent()) {
            phrase = "throws away the "
                    + (before != Standing.WINNING ? "draw" : after == Standing.LEVEL ? "win" : "win, and even loses");
        }
        return Optional.of(new Idea(
                ReasonKind.TABLEBASE, 3 * PAWN, phrase, List.of(played.move(0).to()), played.moves(1)));
    }
}
