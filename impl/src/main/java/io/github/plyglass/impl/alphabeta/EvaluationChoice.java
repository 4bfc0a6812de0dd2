package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.impl.classical.ClassicalEvaluator;
import io.github.plyglass.impl.io.OptionFile;
import io.github.plyglass.impl.neural.LoadedNetwork;
import io.github.plyglass.impl.neural.NeuralEvaluator;
import io.github.plyglass.search.SearchOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Which evaluation an engine uses, and the options that choose it.
 *
 * @param network the neural evaluation's, or null for the built-in one, which is not loaded until it is wanted
 * @param given the builder's supplier, which is used again whenever the options are as they began
 */
record EvaluationChoice(String kind, @Nullable LoadedNetwork network, Given given) {
    record Given(
            Supplier<? extends Evaluator> supplier,
            String kind,
            @Nullable LoadedNetwork network) {}

    private static final String NEURAL = "neural";
    private static final String CLASSICAL = "classical";
    private static final String CUSTOM = "custom";
    private static final SearchOption FILE = SearchOption.string("Network File", "");

    /** Returns the evaluation behind a supplier, told from one instance that it gave. */
    static EvaluationChoice of(Supplier<? extends Evaluator> supplier, Evaluator instance) {
        LoadedNetwork network = instance instanceof NeuralEvaluator neural ? neural.network() : null;
        String kind = network != null ? NEURAL : instance instanceof ClassicalEvaluator ? CLASSICAL : CUSTOM;
        return new EvaluationChoice(kind, network, new Given(supplier, kind, network));
    }

    static Evaluator newEvaluator(Supplier<? extends Evaluator> supplier) {
        return Objects.requireNonNull(supplier.get(), "the evaluator supplier returned null");
    }

    Evaluator newEvaluator() {
        if (kind.equals(given.kind) && (!kind.equals(NEURAL) || Objects.equals(network, given.network))) {
            return newEvaluator(given.supplier);
        } else if (kind.equals(CLASSICAL)) {
            return new ClassicalEvaluator();
        }
        return (network == null ? LoadedNetwork.builtIn() : network).newEvaluator();
    }

    SearchOption kindOption() {
        List<String> kinds = new ArrayList<>(List.of(NEURAL, CLASSICAL));
        if (given.kind.equals(CUSTOM)) {
            kinds.add(CUSTOM);
        }
        return SearchOption.combo("Evaluator", NEURAL, kinds).withValue(kind);
    }

    SearchOption fileOption() {
        return FILE.withValue(network == null ? "" : network.file());
    }

    EvaluationChoice with(SearchOption option) {
        if (!option.hasName(FILE.name())) {
            return new EvaluationChoice(option.value(), network, given);
        }
        String path = option.value();
        return new EvaluationChoice(
                kind, path.isBlank() ? null : OptionFile.read("network", path, LoadedNetwork::read), given);
    }
}
