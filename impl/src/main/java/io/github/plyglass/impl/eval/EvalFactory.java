package io.github.plyglass.impl.eval;

import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.eval.Network;
import io.github.plyglass.impl.neural.LoadedNetwork;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** Makes what the static factories of the API's eval package ask for. */
public final class EvalFactory {
    private EvalFactory() {}

    /** Returns an instance of the type, given the arguments of its static factory. */
    public static Object create(Class<?> type, Object... arguments) {
        if (type == Evaluator.class && arguments[0].equals("classical")) {
            return new ClassicalEvaluator();
        } else if (type == Network.class) {
            return arguments.length == 0 ? LoadedNetwork.builtIn() : read((Path) arguments[0]);
        }
        throw new IllegalArgumentException("plyglass-impl does not provide " + type.getName());
    }

    private static Network read(Path file) {
        try {
            return LoadedNetwork.read(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
