package io.github.plyglass.lab.tablebase;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.eval.Wdl;
import io.github.plyglass.impl.chess.MaterialChange;
import io.github.plyglass.impl.strategy.EndingRules;
import io.github.plyglass.impl.strategy.Trait;
import io.github.plyglass.play.ExternalEngine;
import io.github.plyglass.play.ReasonKind;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.util.Optional;

/** Holds a review's rules of the endings against the tables, and against another engine where the tables do not reach. */
final class EndingRulesCheck {
    private static final int TABLE_POSITIONS = 2_000;
    private static final int SEARCHED_POSITIONS = 200;
    private static final SearchLimits LIMITS = SearchLimits.nodes(30_000);

    /** The engine's score from which an ending counts as won. */
    private static final int WON = 200;

    /** A review also needs the score to agree, so a rule may have a few exceptions. */
    private static final double LEAST_AGREEMENT = 0.95;

    private final Tablebase tables;
    private final Searcher judge;

    private EndingRulesCheck(Tablebase tables, Searcher judge) {
        this.tables = tables;
        this.judge = judge;
    }

    static boolean passes(Tablebase tables, String engine) throws IOException, InterruptedException {
        try (Searcher judge = ExternalEngine.uci(engine).start()) {
            EndingRulesCheck check = new EndingRulesCheck(tables, judge);
            boolean passed = check.holds(ReasonKind.KEY_SQUARE, "KPvK");
            passed &= check.holds(ReasonKind.SQUARE_OF_THE_PAWN, "KPvKP");
            passed &= check.holds(ReasonKind.WRONG_BISHOP, "KBPvK");
            passed &= check.holds(ReasonKind.ROOK_BEHIND_PAWN, "KRPvKR");
            passed &= check.holds(ReasonKind.KING_CUT_OFF, "KRPvKR");
            passed &= check.holds(ReasonKind.LUCENA, "KRPvKR");
            return check.holds(ReasonKind.PHILIDOR, "KRPvKR") && passed;
        }
    }

    /** A rule that promises a result must get it. One that only helps must score more than the same men do without it. */
    private boolean holds(ReasonKind kind, String ending) {
        boolean hasTable = RandomEndings.namesIn(tables).contains(ending);
        int positions = hasTable ? TABLE_POSITIONS : SEARCHED_POSITIONS;
        RandomEndings random = new RandomEndings(5);
        int kept = 0;
        int points = 0;
        int usualPoints = 0;
        boolean isDecisive = false;
        for (int count = 0; count < positions; ) {
            Position position = quiet(random, ending);
            Optional<Trait> rule = EndingRules.of(position).stream()
                    .filter(found -> found.kind().equals(kind))
                    .findFirst();
            if (rule.isPresent()) {
                count++;
                Color owner = rule.get().owner();
                int result = halfPoints(position, owner);
                isDecisive = EndingRules.isDecisive(rule.get());
                kept += result >= (EndingRules.promisesDraw(rule.get()) ? 1 : 2) ? 1 : 0;
                points += result;
                if (!isDecisive) {
                    Position other = quiet(random, ending);
                    boolean isSameSide = other.material(owner) == position.material(owner);
                    usualPoints += halfPoints(other, isSameSide ? owner : owner.opposite());
                }
            }
        }
        System.out.printf(
                "%s in %,d positions of %s, by %s: %s%n",
                kind,
                positions,
                ending,
                hasTable ? "the tables" : judge.name(),
                isDecisive
                        ? "right in " + kept
                        : "scores " + 50 * points / positions + "%, and any position " + 50 * usualPoints / positions
                                + "%");
        return isDecisive ? kept >= LEAST_AGREEMENT * positions : points > usualPoints;
    }

    private static Position quiet(RandomEndings random, String ending) {
        Position position = random.of(ending);
        while (!MaterialChange.isQuiet(position) || position.legalMoves().isEmpty()) {
            position = random.of(ending);
        }
        return position;
    }

    private int halfPoints(Position position, Color side) {
        int forMover = tables.wdl(position)
                .map(wdl -> wdl.isDraw() ? 0 : wdl == Wdl.WIN ? 1 : -1)
                .orElseGet(() ->
                        Integer.signum(judge.search(position, LIMITS).score().value() / WON));
        return 1 + (position.sideToMove() == side ? forMover : -forMover);
    }
}
