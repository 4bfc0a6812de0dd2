package io.github.plyglass.lab.deadline;

import io.github.plyglass.impl.PlyglassProvider;
import io.github.plyglass.search.Searcher;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The library in a program of its own, {@link EmbeddingProgram}, on a JVM with no options. */
final class LibrarySubject implements Subject {
    @Override
    public String name() {
        return "library";
    }

    @Override
    public void measureLaunch(Samples samples) throws IOException {
        try (Child program = launch(0)) {
            program.await("ready");
            double ready = program.millisSinceLaunch();
            double move = millis(program.read());
            samples.addLaunch(name(), ready, move, Integer.parseInt(program.read()));
        }
    }

    @Override
    public void measureStops(int count, Samples samples) throws IOException {
        try (Child program = launch(count)) {
            program.await("ready");
            for (int i = 0; i < count; i++) {
                samples.addStop(name(), millis(program.read()));
            }
        }
    }

    private static double millis(String nanos) {
        return Long.parseLong(nanos) / 1e6;
    }

    /** Leaves out the lab's libraries, which a user's program would not have to search through. */
    private static String classPath() {
        return Stream.of(Searcher.class, PlyglassProvider.class, EmbeddingProgram.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .map(location -> Path.of(URI.create(location.toString())).toString())
                .collect(Collectors.joining(File.pathSeparator));
    }

    private static Child launch(int stops) throws IOException {
        return new Child(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                classPath(),
                EmbeddingProgram.class.getName(),
                Integer.toString(stops)));
    }
}
