package io.github.plyglass.lab.report;

import io.github.plyglass.chess.Color;
import io.github.plyglass.format.OpeningNames;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.impl.io.AtomicFile;
import io.github.plyglass.impl.report.AnalysedGame;
import io.github.plyglass.impl.report.Peers;
import io.github.plyglass.impl.report.PlayedGame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Makes the table with which a report compares a player. It searches nothing, so run {@code analyse} on the games first. */
@Command(name = "peer-table", description = "Count what players of each rating do, for the report on a player.")
public final class PeersFit implements Callable<Integer> {
    static final String GAMES = "PGN files of rated games that analyse has written. Games with another program's"
            + " %%eval count for all but the reasons, and others are skipped.";

    @Parameters(arity = "1..*", paramLabel = "GAMES", description = GAMES)
    @SuppressWarnings("NullAway.Init")
    List<Path> files;

    @Option(names = "--out", description = "Where to write the table.")
    Path out = Path.of("peers.tsv");

    /** Returns each game from both sides. */
    static List<PlayedGame> read(List<Path> files) throws IOException {
        List<PlayedGame> sides = new ArrayList<>();
        for (Path file : files) {
            try (PgnReader reader = PgnReader.open(file)) {
                for (PgnEntry entry : reader) {
                    if (entry.text().contains("%eval") && !entry.moves().isEmpty()) {
                        AnalysedGame game = new AnalysedGame(entry, sides.size() / 2);
                        sides.add(game.of(Color.WHITE, OpeningNames.builtIn()));
                        sides.add(game.of(Color.BLACK, OpeningNames.builtIn()));
                    }
                }
            }
        }
        sides.removeIf(side -> side.rating().isEmpty());
        if (sides.isEmpty()) {
            throw new IllegalArgumentException("there is no game with %eval and a rating in " + files);
        }
        return sides;
    }

    @Override
    public Integer call() throws IOException {
        List<PlayedGame> sides = read(files);
        AtomicFile.write(out, Peers.fit(sides).toString());
        System.out.println("Counted " + sides.size() + " sides of games, and wrote " + out);
        return 0;
    }
}
