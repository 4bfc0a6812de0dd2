package io.github.plyglass.impl.classical;

import io.github.plyglass.eval.Explanation;
import io.github.plyglass.impl.chess.Pieces;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Groups a tally into named terms that add up to the evaluation exactly. */
final class Explainer {
    private Explainer() {}

    static Explanation explain(FeatureCounts tally) {
        Map<String, Integer> sums = new LinkedHashMap<>();
        for (Features.Group group : Features.groups()) {
            if (group.start() < Features.FIRST_DANGER) {
                int end = group.start() + group.size();
                int sum = weighed(tally, Pieces.WHITE, group.start(), end)
                        - weighed(tally, Pieces.BLACK, group.start(), end);
                sums.merge(group.term(), sum, Integer::sum);
            }
        }
        sums.merge("king safety", attack(tally, Pieces.WHITE) - attack(tally, Pieces.BLACK), Integer::sum);

        // Each term is the change in the blended running total, so no rounding is left over.
        List<Explanation.Term> terms = new ArrayList<>();
        int running = 0;
        int blended = 0;
        for (Map.Entry<String, Integer> sum : sums.entrySet()) {
            running += sum.getValue();
            int next = Tapered.blend(running, tally.phase, Tapered.FULL_SCALE);
            terms.add(Explanation.Term.of(sum.getKey(), next - blended));
            blended = next;
        }
        terms.add(Explanation.Term.of("ending", tally.total - tally.unscaled));
        return Explanation.of(terms);
    }

    private static int attack(FeatureCounts tally, int side) {
        return KingDanger.bonus(weighed(tally, side, Features.FIRST_DANGER, Features.FIRST_SCALE));
    }

    private static int weighed(FeatureCounts tally, int side, int from, int to) {
        int sum = 0;
        for (int feature = from; feature < to; feature++) {
            sum += tally.count(side, feature) * Weights.of(feature);
        }
        return sum;
    }
}
