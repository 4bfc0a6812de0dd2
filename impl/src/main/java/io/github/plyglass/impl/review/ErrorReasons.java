package io.github.plyglass.impl.review;

import static io.github.plyglass.impl.strategy.Idea.greatestWeight;

import io.github.plyglass.chess.PieceType;
import io.github.plyglass.impl.strategy.Idea;
import io.github.plyglass.play.Reason;
import io.github.plyglass.play.ReasonKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Finds the reasons for an error by contrast: what follows the move and not the better one, and the other way round. It
 * keeps the few that weigh the most, and none that is too slight for the fall in the score.
 */
final class ErrorReasons {
    private static final int PAWN = PieceType.PAWN.value();

    /** The weight that the chief reason needs. It grows with the fall in the score. */
    private static final int LEAST_WEIGHT = 24;

    /** The weights that a further reason needs: beside a positional one, and beside material. */
    private static final int NOTABLE = 39;

    private static final int STRONG = 52;

    /** Only a tactic weighs more than this. */
    private static final int TACTICAL = 80;

    /** Beside lost material, only the king and the passed pawns are worth a word. */
    private static final List<ReasonKind> GRAVE =
            List.of(ReasonKind.KING_ATTACK, ReasonKind.KING_SAFETY, ReasonKind.CASTLING, ReasonKind.PASSED_PAWN);

    private final MoveFacts facts;
    private final Trials trials;
    private final BestPlay played;
    private final Refutation refutation;

    ErrorReasons(MoveFacts facts, Trials trials) {
        this.facts = facts;
        this.trials = trials;
        played = facts.played();
        refutation = new Refutation(facts);
    }

    /** Returns the reasons, the chief one first. There are none if the point is too deep to name. */
    List<Reason> find() throws InterruptedException {
        Merits merits = new Merits(facts, trials);
        Optional<Idea> lost = refutation.mate().or(refutation::material);
        Optional<Idea> won = merits.forced();
        List<Idea> allowed = new ArrayList<>();
        lost.or(refutation::capture).ifPresent(allowed::add);
        refutation.draw().ifPresent(allowed::add);
        List<Idea> missed = merits.inEnding();
        won.ifPresent(missed::add);

        // Where material accounts for the fall in the score, the position is beside the point.
        int explained = greatestWeight(allowed) + won.map(Idea::weight).orElse(0);
        boolean isSettled = explained >= 3 * PAWN || (explained > PAWN && 2 * explained >= facts.drop());
        // A loss that comes late, and by no tactic, is the price of something else.
        boolean isUnexplained = lost.filter(idea ->
                        idea.kind().equals(ReasonKind.MATERIAL) && idea.line().size() > 5)
                .isPresent();
        List<Idea> concessions = isSettled && !isUnexplained ? List.of() : Concessions.of(facts, trials);
        if (won.isEmpty() || !isSettled) {
            merits.unforced(lost.isPresent()).stream()
                    .filter(idea -> won.isEmpty()
                            || !List.of(ReasonKind.MATERIAL, ReasonKind.RECAPTURE)
                                    .contains(idea.kind()))
                    .forEach(missed::add);
        }
        if (lost.isPresent()) {
            allowed.addAll(besideLoss(lost.get(), concessions));
            // Material is only a sign of the trouble if it comes late, or is little beside the fall in the score.
            if (!played.isMate()
                    && (isUnexplained || facts.drop() > 3 * Math.max(lost.get().weight(), 150))) {
                putKingFirst(allowed, concessions);
            }
            refutation.remedy(lost.get()).ifPresent(missed::add);
        } else {
            allowed.addAll(concessions);
            allowed = chiefWithoutLoss(allowed);
        }
        missed = Purposes.chief(missed, lost.isPresent() ? 1 : 2, won.isPresent() ? STRONG : NOTABLE);
        if (won.isPresent() && missed.remove(won.get())) {
            missed.add(0, won.get());
        }
        if (won.isEmpty()) {
            // What the move does at once is told before what it prepares, unless that is a tactic.
            missed.sort(
                    Comparator.comparing(idea -> idea.phrase().startsWith(Merits.SETS_UP) && idea.weight() < TACTICAL));
        }
        if (lost.isEmpty() || won.isPresent()) {
            justify(missed);
        }
        Optional<Idea> result = tablebaseResult();
        if (result.isPresent()) {
            allowed.add(played.length() == 1 ? allowed.size() : 0, result.get());
        }
        return inOrder(allowed, missed, result.isPresent() || (lost.isPresent() && won.isEmpty()));
    }

    /** Adds why the better move works, if it rests on a tactic that has not been named. */
    private void justify(List<Idea> missed) throws InterruptedException {
        BestPlay best = facts.best();
        boolean isNamed = !missed.isEmpty()
                && missed.get(0).weight() >= STRONG
                && !List.of(ReasonKind.MATERIAL, ReasonKind.HANGING_PIECE, ReasonKind.DEFENCE, ReasonKind.PASSED_PAWN)
                        .contains(missed.get(0).kind());
        Optional<NaturalReply> natural = isNamed ? Optional.empty() : NaturalReply.of(best, trials);
        if (natural.isEmpty()) {
            return;
        }
        missed.subList(Math.min(1, missed.size()), missed.size()).clear();
        Optional<Idea> whole = natural.get()
                .idea()
                .filter(idea -> idea.weight() > greatestWeight(missed)
                        && (missed.isEmpty() || !natural.get().onlyShowsSafety()));
        if (whole.isPresent()) {
            missed.clear();
            missed.add(whole.get());
        } else if (!missed.isEmpty()) {
            missed.add(natural.get().justification().withWeight(missed.get(0).weight()));
        }
    }

    /** Returns the lesson behind a loss, its cause, and the worst that comes with it. */
    private List<Idea> besideLoss(Idea loss, List<Idea> concessions) throws InterruptedException {
        List<Idea> ideas = endingRules();
        ideas.removeIf(rule -> rule.weight() < PAWN);
        refutation.cause(trials).ifPresent(ideas::add);
        NaturalReply.of(played.rest(), trials)
                .filter(natural -> !natural.isPlayed()
                        && (natural.tried().taken(0) == 0
                                ? loss.kind().equals(ReasonKind.MATERIAL)
                                : natural.isTempting()))
                .ifPresent(natural -> ideas.add(natural.reliance(played.move(0))));
        concessions.stream()
                .filter(idea -> GRAVE.contains(idea.kind())
                        ? idea.weight() >= STRONG
                        : idea.kind().equals(ReasonKind.THREAT) && idea.weight() > PAWN)
                .min(Idea.WEIGHTIEST_FIRST)
                .ifPresent(ideas::add);
        return ideas;
    }

    private void putKingFirst(List<Idea> allowed, List<Idea> concessions) {
        refutation
                .attack()
                .or(() -> concessions.stream()
                        .filter(idea -> idea.kind().equals(ReasonKind.KING_ATTACK) && idea.weight() >= STRONG)
                        .min(Idea.WEIGHTIEST_FIRST))
                .ifPresent(attack -> {
                    allowed.removeIf(idea -> GRAVE.contains(idea.kind()));
                    allowed.add(0, attack);
                });
    }

    private List<Idea> chiefWithoutLoss(List<Idea> candidates) throws InterruptedException {
        List<Idea> all = endingRules();
        all.addAll(EndingIdeas.givenUp(played, facts.best()));
        all.addAll(candidates);
        List<Idea> chief = Purposes.chief(all, 2, NOTABLE);
        boolean isCapture = !chief.isEmpty()
                && chief.get(0).phrase().startsWith("allows")
                && chief.get(0).line().size() == 2
                && played.taken(1) > 0
                && List.of(ReasonKind.MATERIAL, ReasonKind.HANGING_PIECE)
                        .contains(chief.get(0).kind());
        if (isCapture) {
            refutation.cause(trials).map(cause -> cause.withWeight(STRONG)).ifPresent(chief::add);
        }
        return chief;
    }

    private List<Idea> endingRules() {
        Standing opponents = facts.verdict().played().standing().opposite();
        return EndingIdeas.rules(played, played.side().opposite(), opponents, EndingIdeas.positions(facts.best()));
    }

    private List<Reason> inOrder(List<Idea> allowed, List<Idea> missed, boolean isRefuted) throws InterruptedException {
        int least = LEAST_WEIGHT + Math.min(facts.drop(), 6 * PAWN) / 40;
        if (!isRefuted && Math.max(greatestWeight(allowed), greatestWeight(missed)) < least) {
            return List.of();
        }
        List<Reason> reasons = new ArrayList<>();
        if (!isRefuted && isOmission(greatestWeight(allowed), greatestWeight(missed))) {
            add(reasons, missed, Reason.Role.MISSED, 0);
            add(
                    reasons,
                    allowed,
                    Reason.Role.ALLOWED,
                    greatestWeight(missed) > 2 * PAWN
                            ? STRONG
                            : greatestWeight(missed) > TACTICAL ? NOTABLE + 6 : LEAST_WEIGHT);
        } else {
            add(reasons, allowed, Reason.Role.ALLOWED, 0);
            add(reasons, missed, Reason.Role.MISSED, Math.min(28, greatestWeight(allowed) * 3 / 5));
        }
        return reasons;
    }

    /**
     * Tells whether the error lies in what the move misses. Where the weights leave a doubt, a search decides: if other moves
     * do nearly as well as the better one, then the fault is in the move itself.
     */
    private boolean isOmission(int allowed, int missed) throws InterruptedException {
        if (allowed < NOTABLE || missed > Math.min(PAWN, 2 * allowed) || missed < allowed) {
            return missed > allowed;
        }
        return 2 * trials.margin(facts.best()) > facts.drop();
    }

    private void add(List<Reason> reasons, List<Idea> ideas, Reason.Role role, int leastWeight) {
        ideas.stream()
                .filter(idea -> idea.weight() >= leastWeight)
                .forEach(idea -> reasons.add(FoundReason.of(idea, role, played.side())));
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
