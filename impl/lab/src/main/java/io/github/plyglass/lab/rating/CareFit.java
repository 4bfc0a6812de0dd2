package io.github.plyglass.lab.rating;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.rating.Calculation;
import io.github.plyglass.impl.rating.MoveNetwork;
import io.github.plyglass.impl.rating.Preferences;
import io.github.plyglass.impl.rating.RatingModel;
import io.github.plyglass.impl.rating.Thinker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Sets the model's care so that, around each anchor rating, it loses as much and blunders about as often as people do. */
final class CareFit {
    private static final int LEAST_CARE = -2_500;
    private static final int MOST_CARE = 3_500;
    private static final int ROUNDS = 5;

    /**
     * By anchor: the model's errors over people's. With 1 everywhere, matches between ratings are closer than the
     * numbers say.
     */
    private static final double[] AIMS = {1.1, 1, 1, 0.87};

    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record JudgedChoice(int rating, Preferences preferences, double[] losses, double personsLoss) {}

    private final MoveNetwork intuition;
    private final MoveNetwork calculation;
    private final List<JudgedChoice> choices = new ArrayList<>();
    private final List<Integer> care = new ArrayList<>(Collections.nCopies(RatingModel.ANCHORS, 0));

    CareFit(MoveNetwork intuition, MoveNetwork calculation) {
        this.intuition = intuition;
        this.calculation = calculation;
    }

    RatingModel fit(List<Decision> decisions, Judge judge) {
        Thinker thinker = new Thinker(intuition);
        for (Decision decision : decisions) {
            choices.add(judged(decision, thinker.think(decision.game(), decision.rating()), judge));
        }
        // Neighbouring anchors share their positions, so each is set several times.
        for (int turn = 0; turn < ROUNDS * RatingModel.ANCHORS; turn++) {
            bisect(turn % RatingModel.ANCHORS);
        }
        for (int anchor = 0; anchor < RatingModel.ANCHORS; anchor++) {
            System.out.printf(
                    Locale.ROOT,
                    "  anchor %d: setting %.2f, errors %.2f times people's%n",
                    anchor + 1,
                    care.get(anchor) / 1000.0,
                    errorRatio(anchor));
        }
        return model();
    }

    private JudgedChoice judged(Decision decision, Calculation thought, Judge judge) {
        Position position = decision.game().position();
        Preferences preferences = new Preferences(thought, calculation);
        List<Move> moves = thought.candidates().stream()
                .map(move -> Moves.decode(move.code(), position.isChess960()))
                .toList();
        double[] probabilities = preferences.probabilities(0);
        List<Move> possible = new ArrayList<>(List.of(decision.move()));
        IntStream.range(0, moves.size()).filter(i -> probabilities[i] > 0).forEach(i -> possible.add(moves.get(i)));
        Map<Move, Double> byMove = judge.losses(position, possible);
        double[] losses = moves.stream()
                .mapToDouble(move -> byMove.getOrDefault(move, 0.0))
                .toArray();
        return new JudgedChoice(decision.rating(), preferences, losses, byMove.getOrDefault(decision.move(), 0.0));
    }

    private void bisect(int anchor) {
        int low = LEAST_CARE;
        int high = MOST_CARE;
        while (high - low > 5) {
            care.set(anchor, (low + high) / 2);
            if (errorRatio(anchor) > AIMS[anchor]) {
                low = care.get(anchor);
            } else {
                high = care.get(anchor);
            }
        }
    }

    /** Returns the geometric mean of the model's mean loss and blunder rate, each over people's. */
    private double errorRatio(int anchor) {
        RatingModel model = model();
        ErrorTotals ours = new ErrorTotals();
        ErrorTotals peoples = new ErrorTotals();
        for (JudgedChoice choice : choices) {
            double share = RatingModel.share(anchor, choice.rating());
            if (share > 0) {
                peoples.add(share, choice.personsLoss());
                double[] probabilities = choice.preferences().probabilities(model.careAt(choice.rating()));
                for (int move = 0; move < probabilities.length; move++) {
                    ours.add(share * probabilities[move], choice.losses()[move]);
                }
            }
        }
        return Math.sqrt(ours.meanLoss() / peoples.meanLoss() * ours.blunderRate() / peoples.blunderRate());
    }

    private RatingModel model() {
        return new RatingModel(intuition, calculation, List.copyOf(care));
    }
}
