package io.github.plyglass.lab.rating;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.impl.io.AtomicFile;
import io.github.plyglass.impl.rating.Calculation;
import io.github.plyglass.impl.rating.CalculationFeatures;
import io.github.plyglass.impl.rating.ConsideredMove;
import io.github.plyglass.impl.rating.IntuitionFeatures;
import io.github.plyglass.impl.rating.MoveNetwork;
import io.github.plyglass.impl.rating.RatingModel;
import io.github.plyglass.impl.rating.Thinker;
import io.github.plyglass.lab.option.Count;
import io.github.plyglass.lab.rating.ChoiceLearner.Example;
import io.github.plyglass.lab.rating.RatedGames.Part;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Fits the model of which move a person plays, in three stages. It leaves alone the games that {@link RatingTrial} uses. */
@Command(name = "rating-fit", description = "Fit the model that plays at a rating to people's games.")
public final class RatingFit implements Callable<Integer> {
    enum Stage {
        INTUITION,
        CALCULATION,
        CARE
    }

    /** One position in so many is learnt without the moves before it, as when a user gives only a FEN. */
    private static final int FORGETFUL = 25;

    @Mixin
    JudgedGames games = new JudgedGames();

    @Option(names = "--out", paramLabel = "FILE", description = "The model to write.")
    Path out = Path.of("impl/src/main/resources/io/github/plyglass/impl/rating/ratings.bin");

    @Option(
            names = "--from",
            paramLabel = "STAGE",
            description = "intuition, calculation or care. The stages before it are kept from the model that is there.")
    Stage from = Stage.INTUITION;

    @Option(names = "--epochs", paramLabel = "N", converter = Count.class, description = "Passes to train intuition.")
    int epochs = 5;

    @Option(
            names = "--calculated",
            paramLabel = "N",
            converter = Count.class,
            description = "The most positions to search.")
    int calculated = 30_000;

    @Option(names = "--judged", paramLabel = "N", converter = Count.class, description = "The most positions to judge.")
    int judged = 5000;

    @Override
    public Integer call() throws IOException {
        Path target = AtomicFile.writableTarget(out);
        try (Judge judge = games.startJudge()) {
            MoveNetwork intuition =
                    from == Stage.INTUITION ? fitIntuition() : earlier().intuition();
            List<Decision> unseen = games.read(Part.CALCULATION);
            MoveNetwork calculation = from == Stage.CARE ? earlier().calculation() : fitCalculation(intuition, unseen);
            List<Decision> sample = RatedGames.spread(judged, unseen, Decision::isPastOpening);
            System.out.printf(Locale.ROOT, "Care, from %,d positions%n", sample.size());
            AtomicFile.write(
                    target,
                    new CareFit(intuition, calculation).fit(sample, judge).toBytes());
        }
        System.out.println("Wrote " + out);
        return 0;
    }

    private RatingModel earlier() throws IOException {
        return RatingModel.read(Files.readAllBytes(out), out.toString());
    }

    private MoveNetwork fitIntuition() throws IOException {
        List<Decision> decisions = games.read(Part.INTUITION);
        System.out.printf(Locale.ROOT, "Intuition, from %,d positions%n", decisions.size());
        IntuitionFeatures features = new IntuitionFeatures();
        Random random = new Random(1);
        return new ChoiceLearner(IntuitionFeatures.count(), 96, 0.03f)
                .train(decisions, decision -> describe(decision, features, random.nextInt(FORGETFUL) == 0), epochs);
    }

    private static Example describe(Decision decision, IntuitionFeatures features, boolean forgets) {
        Game game = forgets ? Game.from(decision.game().position()) : decision.game();
        State state = ImmutablePosition.stateOf(game.position());
        List<Move> legal = game.position().legalMoves();
        int[] moves = legal.stream().mapToInt(move -> Moves.encode(state, move)).toArray();
        return new Example(
                features.of(game, moves, decision.rating()), new double[moves.length], legal.indexOf(decision.move()));
    }

    private MoveNetwork fitCalculation(MoveNetwork intuition, List<Decision> unseen) {
        Thinker thinker = new Thinker(intuition);
        List<Decision> sample = RatedGames.spread(calculated, unseen, decision -> true);
        List<Example> examples = new ArrayList<>();
        for (Decision decision : sample) {
            Calculation thought = thinker.think(decision.game(), decision.rating());
            int played = Moves.encode(ImmutablePosition.stateOf(decision.game().position()), decision.move());
            int chosen = thought.candidates().stream()
                    .map(ConsideredMove::code)
                    .toList()
                    .indexOf(played);
            if (chosen >= 0 && thought.depth() > 0) {
                examples.add(new Example(CalculationFeatures.of(thought), thought.instinctLogits(), chosen));
            }
        }
        System.out.printf(
                Locale.ROOT,
                "Calculation, from the %,d of %,d positions where the person's move was a candidate%n",
                examples.size(),
                sample.size());
        return new ChoiceLearner(CalculationFeatures.count(), 16, 0.5f).train(examples, example -> example, 16);
    }
}
