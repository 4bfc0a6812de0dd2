package io.github.plyglass.impl.report;

import io.github.plyglass.impl.review.StoredVerdict;
import io.github.plyglass.play.ReasonKind;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Groups the many kinds of reason into the few themes that a coach would use. */
final class Themes {
    private static final Set<String> UNGUARDED = Set.of("hangingPiece", "removedDefender");
    private static final Set<String> DOUBLE_ATTACKS = Set.of("fork", "doubleAttack", "discoveredAttack", "doubleCheck");
    private static final Set<String> CAPTURES = Set.of("material", "recapture", "moveOrder");
    private static final Set<String> COMBINATIONS =
            Set.of("pin", "skewer", "trappedPiece", "deflection", "attraction", "sacrifice");
    private static final Set<String> ATTACKS =
            Set.of("mate", "backRankMate", "smotheredMate", "kingAttack", "kingSafety", "perpetualCheck");
    private static final Set<String> INITIATIVE = Set.of("threat", "tempo", "defence", "ignoredThreat");
    private static final Set<String> ENDINGS = Set.of(
            ("passedPawn promotion kingActivity opposition keySquare squareOfThePawn wrongBishop rookBehindPawn kingCutOff"
                            + " lucena philidor zugzwang stalemate draw tablebase")
                    .split(" "));

    private record Wording(String kind, Pattern words) {
        Wording(String kind, String words) {
            this(kind, Pattern.compile(words));
        }
    }

    /** Release 1.0.0 stored only the words. The first of these that is found in them gives the kind. */
    private static final List<Wording> EARLIER_WORDINGS = List.of(
            new Wording("mate", "\\b(check)?mate\\b"),
            new Wording("fork", "forks"),
            new Wording("discoveredAttack", "uncovers|double check"),
            new Wording("pin", "\\bpins?\\b"),
            new Wording("skewer", "skewers"),
            new Wording("trappedPiece", "traps"),
            new Wording("deflection", "deflects|lures"),
            new Wording("promotion", "new queen"),
            new Wording("hangingPiece", "^leaves the|^loses [^,]* to \\S+$"),
            new Wording("material", "^(loses|misses)"),
            new Wording("perpetualCheck", "perpetual"),
            new Wording("stalemate", "stalemate"),
            new Wording("draw", "draw by|drawn by"),
            new Wording("tablebase", "^throws away|(drawn|lost) ending"));

    /** The chief reason for an error, which may have none. */
    record ChiefReason(Topic theme, Optional<ReasonKind> kind) {}

    private Themes() {}

    static ChiefReason of(StoredVerdict verdict) {
        if (!verdict.reasons().isEmpty()) {
            String reason = verdict.reasons().get(0);
            return of(reason.startsWith("missed:"), reason.substring(reason.indexOf(':') + 1));
        }
        String words = verdict.words();
        return EARLIER_WORDINGS.stream()
                .filter(wording -> wording.words().matcher(words).find())
                .findFirst()
                .map(wording -> of(words.startsWith("misses "), wording.kind()))
                .orElse(new ChiefReason(Topic.UNEXPLAINED, Optional.empty()));
    }

    /** Tells whether what the move allows was threatened before it. */
    static boolean ignoresThreat(StoredVerdict verdict) {
        return verdict.reasons().contains("allowed:ignoredThreat")
                && verdict.reasons().get(0).startsWith("allowed:");
    }

    private static ChiefReason of(boolean isMissed, String kind) {
        return new ChiefReason(theme(isMissed, kind), Optional.of(ReasonKind.of(kind)));
    }

    private static Topic theme(boolean isMissed, String kind) {
        if (UNGUARDED.contains(kind)) {
            return isMissed ? Topic.MISSED_MATERIAL : Topic.HANGING;
        } else if (DOUBLE_ATTACKS.contains(kind)) {
            return isMissed ? Topic.MISSED_TACTIC : Topic.FORKED;
        } else if (CAPTURES.contains(kind)) {
            return isMissed ? Topic.MISSED_MATERIAL : Topic.COMBINATION;
        } else if (COMBINATIONS.contains(kind)) {
            return isMissed ? Topic.MISSED_TACTIC : Topic.COMBINATION;
        } else if (ATTACKS.contains(kind)) {
            return isMissed ? Topic.MISSED_ATTACK : Topic.KING;
        }
        return INITIATIVE.contains(kind)
                ? Topic.INITIATIVE
                : ENDINGS.contains(kind) ? Topic.TECHNIQUE : Topic.POSITIONAL;
    }
}
