package io.github.plyglass.lab.neural;

import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.eval.Network;
import io.github.plyglass.impl.io.AtomicFile;
import io.github.plyglass.impl.neural.NetworkFormat;
import io.github.plyglass.lab.Program;
import io.github.plyglass.lab.Settings;
import io.github.plyglass.lab.data.Starts;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** From nothing to a network: generates games, filters, shuffles, trains, quantises and validates. It resumes if run again. */
public final class Training {
    /** Starts one teacher. */
    interface Teachers {
        Teacher start() throws IOException;
    }

    private static final String USAGE = "network FOLDER STARTS.epd[.zip]... [SETTING=VALUE...]";

    private final Path folder;
    private final int rounds;
    private final int width;
    private final int buckets;
    private final String earlier;
    private final Trainer.Plan plan;
    private final Consumer<String> log;

    Training(Path folder, Settings settings, Consumer<String> log) {
        this.folder = folder;
        this.log = log;
        rounds = settings.count("rounds", 280);
        width = settings.count("width", 512);
        buckets = settings.count("buckets", 8);
        earlier = settings.text("from", "");
        plan = new Trainer.Plan(
                settings.count("epochs", 12),
                settings.count("batch", 1024),
                settings.number("rate", 0.002),
                settings.number("decay", 0.02),
                settings.number("discount", 0.7),
                settings.count("threads", 2),
                settings.count("seed", 1));
        if (!NetworkFormat.isShape(width, buckets)) {
            throw new IllegalArgumentException("a network has " + NetworkFormat.shapes());
        }
    }

    public static void main(String[] args) {
        Program.run(() -> {
            Settings settings = new Settings(args);
            List<String> files = settings.words(2, USAGE);
            String teacher = settings.text("teacher", "/usr/games/stockfish");
            Training training = new Training(Path.of(files.get(0)), settings, System.out::println);
            settings.requireAllKnown();
            training.run(Starts.read(files.subList(1, files.size())), () -> new UciTeacher(teacher));
        });
    }

    /** Returns the file of the network. */
    Path run(Starts starts, Teachers teachers) throws IOException {
        Model model = earlier.isEmpty() ? Model.random(width, buckets, plan.seed()) : read(earlier);
        Files.createDirectories(folder);
        List<Path> files = IntStream.range(0, plan.threads())
                .parallel()
                .mapToObj(thread -> generate(plan.seed() + thread, starts, teachers))
                .toList();
        Dataset data = Dataset.read(files, rounds);
        log.accept(String.format(
                Locale.ROOT,
                "%,d games gave %,d families to train on, and %,d held out",
                (long) files.size() * rounds * Generator.GAMES_PER_ROUND,
                data.training().size(),
                data.heldOut().size()));
        new Trainer(model, data, plan).train(folder.resolve("checkpoint"), log);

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

    private Path generate(long seed, Starts starts, Teachers teachers) {
        Path file = folder.resolve("games-" + seed);
        try (Teacher teacher = teachers.start()) {
            Generator.fill(file, rounds, seed, starts, teacher, log);
            return file;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Model read(String network) throws IOException {
        try (InputStream in = Files.newInputStream(Path.of(network))) {
            return Model.of(NetworkFormat.read(in, network));
        }
    }
}
