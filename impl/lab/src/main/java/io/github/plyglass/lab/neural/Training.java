package io.github.plyglass.lab.neural;

import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.eval.Network;
import io.github.plyglass.impl.io.AtomicFile;
import io.github.plyglass.impl.io.Fingerprint;
import io.github.plyglass.impl.neural.KingZones;
import io.github.plyglass.impl.neural.NetworkFormat;
import io.github.plyglass.lab.data.Starts;
import io.github.plyglass.lab.option.Count;
import io.github.plyglass.lab.option.Share;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** From nothing to a network: generates games, filters, shuffles, trains, quantises and validates. It resumes if run again. */
@Command(name = "network", description = "Train a network with no GPU. Run it again to resume.")
public final class Training implements Callable<Integer> {
    private static final int USUAL_WIDTH = 512;

    /** Starts one teacher. */
    interface Teachers {
        Teacher start() throws IOException;
    }

    @Parameters(index = "0", paramLabel = "FOLDER", description = "Where the games and the result are kept.")
    @SuppressWarnings("NullAway.Init")
    Path folder;

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "STARTS",
            description = "EPD or PGN files of start positions, plain, gzipped or zipped.")
    @SuppressWarnings("NullAway.Init")
    List<String> startFiles;

    @Option(names = "--teacher", paramLabel = "PROGRAM", description = "The UCI engine that labels the games.")
    String teacher = "/usr/games/stockfish";

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = Count.class,
            description = "Each has its own teacher and file of games.")
    int threads = 2;

    @Option(
            names = "--rounds",
            paramLabel = "N",
            converter = Count.class,
            description = "Rounds of 500 games in each file. One takes about 0.5 MB of disk and 1.5 MB of heap.")
    int rounds = 280;

    @Option(
            names = "--width",
            paramLabel = "N",
            converter = Count.class,
            description = "The width of the hidden layer: 512, or that of the earlier network.")
    @Nullable
    Integer width;

    @Option(
            names = "--buckets",
            paramLabel = "N",
            converter = Count.class,
            description = "Outputs, chosen by the number of men.")
    int buckets = 8;

    @Option(
            names = "--zones",
            paramLabel = "N",
            converter = Count.class,
            description = "King zones, 1 or 8: 1, or those of the earlier network.")
    @Nullable
    Integer zones;

    @Option(
            names = "--from",
            paramLabel = "FILE",
            description = "A network to go on from. It keeps its buckets, and grows to the width and zones.")
    @Nullable
    Path earlier;

    @Option(
            names = "--games",
            paramLabel = "FILE",
            description = "A file of games from another run to learn from too. Repeat it for more.")
    List<Path> otherGames = new ArrayList<>();

    @Option(names = "--epochs", paramLabel = "N", converter = Count.class, description = "Passes over the games.")
    int epochs = 12;

    @Option(
            names = "--batch",
            paramLabel = "N",
            converter = Count.class,
            description = "Families of positions in one step.")
    int batch = 1024;

    @Option(
            names = "--rate",
            paramLabel = "X",
            converter = Share.class,
            description = "The first step size, which falls to nothing.")
    double rate = 0.002;

    @Option(names = "--decay", paramLabel = "X", converter = Share.class, description = "The weight decay.")
    double decay = 0.02;

    @Option(
            names = "--discount",
            paramLabel = "X",
            converter = Share.class,
            description = "How much of the error that a family has in common is forgiven.")
    double discount = 0.7;

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = Count.class,
            description = "The same seed and options give the same network.")
    int seed = 1;

    @Override
    public Integer call() throws IOException {
        if (!NetworkFormat.isShape(Objects.requireNonNullElse(width, USUAL_WIDTH), buckets)) {
            throw new IllegalArgumentException("a network has " + NetworkFormat.shapes());
        } else if (zones != null && zones != 1 && zones != KingZones.EIGHT.count()) {
            throw new IllegalArgumentException("a network has 1 or 8 zones");
        }
        run(Starts.read(startFiles), () -> new UciTeacher(teacher), System.out::println);
        return 0;
    }

    /** Returns the file of the network. */
    Path run(Starts starts, Teachers teachers, Consumer<String> log) throws IOException {
        Trainer.Plan plan = new Trainer.Plan(epochs, batch, rate, decay, discount, threads, seed);
        Model model = firstModel();
        for (Path games : otherGames) {
            if (!Files.isRegularFile(games)) {
                throw new NoSuchFileException(games.toString());
            }
        }
        Files.createDirectories(folder);
        List<Path> files = IntStream.range(0, plan.threads())
                .parallel()
                .mapToObj(thread -> generate(plan.seed() + thread, starts, teachers, log))
                .toList();
        Dataset data = Dataset.read(files, rounds, otherGames);
        log.accept(String.format(
                Locale.ROOT,
                "the games gave %,d families to train on, and %,d held out",
                data.training().size(),
                data.heldOut().size()));
        String origin = earlier == null ? "random" : Fingerprint.of(earlier);
        new Trainer(model, data, plan).train(folder.resolve("checkpoint"), origin, log);

        Path network = folder.resolve("plyglass.net");
        AtomicFile.write(network, NetworkFormat.write(model.quantised()));
        log.accept(String.format(
                Locale.ROOT,
                "%s: in the engine, its error on the held-out games is %.6f; the built-in network's is %.6f",
                network,
                Validation.error(Network.read(network).newEvaluator(), data.heldOutGames()),
                Validation.error(Evaluator.neural(), data.heldOutGames())));
        return network;
    }

    private Model firstModel() throws IOException {
        KingZones asked = zones == null || zones == 1 ? KingZones.ONE : KingZones.EIGHT;
        if (earlier == null) {
            return Model.random(Objects.requireNonNullElse(width, USUAL_WIDTH), buckets, asked, seed);
        }
        Model model = read(earlier);
        return model.grown(Objects.requireNonNullElse(width, model.width), zones == null ? model.zones : asked, seed);
    }

    private Path generate(long fileSeed, Starts starts, Teachers teachers, Consumer<String> log) {
        Path file = folder.resolve("games-" + fileSeed);
        try (Teacher started = teachers.start()) {
            Generator.fill(file, rounds, fileSeed, starts, started, log);
            return file;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Model read(Path network) throws IOException {
        if (Files.isDirectory(network)) {
            throw new IOException(network + " is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(network)) {
            return Model.of(NetworkFormat.read(in, network.toString()));
        }
    }
}
