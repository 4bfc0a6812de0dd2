package io.github.plyglass.impl.match;

import io.github.plyglass.impl.io.AtomicFile;
import io.github.plyglass.impl.platform.Backports;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** The settings of one run of a match, which may differ when it resumes. */
record RunSettings(
        int games,
        int concurrency,
        Duration hangTimeout,
        Optional<Path> openingsFile,
        Optional<Path> stateFile,
        Optional<Path> pgnFile,
        Optional<Path> plotFile,
        OptionalInt plottedGame,
        boolean restart) {

    /** Fails now, rather than after the games, if an output cannot be written or would destroy another file. */
    void checkFiles() throws IOException {
        List<Path> earlier = new ArrayList<>(openingsFile.stream().collect(Backports.toList()));
        for (Path file : Stream.of(pgnFile, stateFile, plotFile)
                .flatMap(Optional::stream)
                .collect(Backports.toList())) {
            AtomicFile.writableTarget(file);
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                throw new FileSystemException(file.toString(), null, "a match needs an ordinary file here");
            }
            for (Path other : earlier) {
                if (AtomicFile.isSameFile(other, file)) {
                    throw new IllegalArgumentException(
                            file
                                    + " is given twice: the openings, the state, the PGN and the plot each need their own file");
                }
            }
            earlier.add(file);
        }
    }
}
