package io.github.plyglass.impl;

import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Chances;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.eval.Network;
import io.github.plyglass.eval.Score;
import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.eval.TablebaseFile;
import io.github.plyglass.impl.chances.ScoreChances;
import io.github.plyglass.impl.classical.ClassicalEvaluator;
import io.github.plyglass.impl.neural.LoadedNetwork;
import io.github.plyglass.impl.syzygy.SyzygyTablebase;
import io.github.plyglass.impl.syzygy.TableFolders;
import io.github.plyglass.spi.EvalProvider;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Makes what the static factories of the API's eval package ask for. */
final class EvalFactory implements EvalProvider {
    @Override
    public Evaluator classicalEvaluator() {
        return new ClassicalEvaluator();
    }

    @Override
    public Chances chances(Score score, Position position) {
        return ScoreChances.of(score, position);
    }

    @Override
    public Network builtInNetwork() {
        return LoadedNetwork.builtIn();
    }

    @Override
    public Network readNetwork(Path file) throws IOException {
        return LoadedNetwork.read(file);
    }

    @Override
    public Tablebase openTablebase(List<Path> folders) throws IOException {
        return TableFolders.open(folders);
    }

    @Override
    public Tablebase tablebaseOf(List<TablebaseFile> files) {
        return new SyzygyTablebase(files, List.of());
    }
}
