package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.impl.classical.ClassicalEvaluator;
import io.github.plyglass.impl.config.Choice;
import io.github.plyglass.impl.config.Configuration;
import io.github.plyglass.impl.config.LoadedFile;
import io.github.plyglass.impl.config.Options;
import io.github.plyglass.impl.neural.LoadedNetwork;
import io.github.plyglass.impl.neural.NeuralEvaluator;
import java.util.Objects;
import java.util.function.Supplier;

/** Makes the evaluators that a configuration asks for. */
public final class Evaluators {
    private static final String NEURAL = "neural";
    private static final String CLASSICAL = "classical";

    private Evaluators() {}

    public static Evaluator create(Configuration configuration) {
        Choice<Evaluator> choice = configuration.get(Options.EVALUATOR);
        Supplier<? extends Evaluator> own = choice.chosenSupplier();
        if (own != null) {
            return Objects.requireNonNull(own.get(), "the evaluator supplier returned null");
        } else if (choice.name().equals(CLASSICAL)) {
            return new ClassicalEvaluator();
        }
        LoadedNetwork network = configuration.get(Options.NETWORK).content();
        return (network == null ? LoadedNetwork.builtIn() : network).newEvaluator();
    }

    /** A user's supplier may turn out to make one of the built-in evaluators. The options then show that one. */
    public static Configuration resolve(Configuration configuration, Evaluator made) {
        if (configuration.get(Options.EVALUATOR).chosenSupplier() == null) {
            return configuration;
        } else if (made instanceof NeuralEvaluator neural) {
            return configuration
                    .with(Options.EVALUATOR, Choice.builtIn(NEURAL))
                    .with(Options.NETWORK, new LoadedFile<>(neural.network().file(), neural.network()));
        }
        return made instanceof ClassicalEvaluator
                ? configuration.with(Options.EVALUATOR, Choice.builtIn(CLASSICAL))
                : configuration;
    }
}
