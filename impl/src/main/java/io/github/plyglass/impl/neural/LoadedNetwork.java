package io.github.plyglass.impl.neural;

import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.eval.Network;
import io.github.plyglass.impl.platform.Lazy;
import io.github.plyglass.impl.platform.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A network in memory. Its weights never change, so all evaluators share them. */
public final class LoadedNetwork implements Network {
    private static final String RESOURCE = "neural/plyglass.net";
    private static final Lazy<LoadedNetwork> BUILT_IN = new Lazy<>(LoadedNetwork::readBuiltIn);

    private final PackedLayers layers;
    private final String file;

    /** Takes the weights and the file that they came from, which is empty for the built-in network. */
    public LoadedNetwork(Layers layers, String file) {
        this(new PackedLayers(layers), file);
    }

    private LoadedNetwork(PackedLayers layers, String file) {
        this.layers = layers;
        this.file = file;
    }

    public static LoadedNetwork builtIn() {
        return BUILT_IN.get();
    }

    public static LoadedNetwork read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FileSystemException(file.toString(), null, "is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new LoadedNetwork(NetworkFormat.readPacked(in, file.toString(), true), file.toString());
        }
    }

    PackedLayers layers() {
        return layers;
    }

    public String file() {
        return file;
    }

    @Override
    public Evaluator newEvaluator() {
        return new NeuralEvaluator(this);
    }

    @Override
    public boolean usesVectorApi() {
        return VectorApi.isAvailable();
    }

    @Override
    public String toString() {
        String zones = layers.zones.count() == 1 ? "" : " x " + layers.zones.count();
        String shape = Inputs.COUNT + zones + " -> " + layers.width() + " x 2 -> 1";
        String buckets = layers.buckets() == 1 ? "" : " of " + layers.buckets();
        return (file.isEmpty() ? "built-in network" : file) + " (" + shape + buckets + ")";
    }

    private static LoadedNetwork readBuiltIn() {
        try (InputStream in = Resources.open(RESOURCE)) {
            return new LoadedNetwork(NetworkFormat.readPacked(in, RESOURCE, false), "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
