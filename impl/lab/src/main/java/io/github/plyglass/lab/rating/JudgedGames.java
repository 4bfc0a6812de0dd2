package io.github.plyglass.lab.rating;

import io.github.plyglass.lab.option.Count;
import io.github.plyglass.play.ExternalEngine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that the fit and the trial share: people's games, and the engine that judges moves. */
final class JudgedGames {
    @Parameters(arity = "1..*", paramLabel = "GAMES", description = "PGN files of people's games, with their ratings.")
    @SuppressWarnings("NullAway.Init")
    List<Path> files;

    @Option(names = "--judge", paramLabel = "PROGRAM", description = "The UCI engine that scores moves.")
    String engine = "/usr/games/stockfish";

    @Option(names = "--depth", paramLabel = "N", converter = Count.class, description = "The judge's depth.")
    int depth = 8;

    @Option(names = "--cache", paramLabel = "FILE", description = "Keeps the judge's scores for the next run.")
    @Nullable
    Path cache;

    List<Decision> read(RatedGames.Part part) throws IOException {
        return RatedGames.read(files, part);
    }

    Judge startJudge() throws IOException {
        return new Judge(ExternalEngine.uci(engine).withOption("Hash", "2").start(), depth, cache);
    }
}
