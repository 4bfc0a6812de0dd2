package io.github.plyglass.lab.strength;

import io.github.plyglass.eval.Score;
import io.github.plyglass.format.Epd;
import io.github.plyglass.format.EpdReader;
import io.github.plyglass.lab.option.Count;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Counts the problems in which an ordinary search, which is not told to look for a mate, reports one. */
@Command(name = "problems", description = "Count the mates that a search finds in a file of problems.")
public final class MateProblemTrial implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "An EPD file that gives each shortest mate, as in bm #3.")
    @SuppressWarnings("NullAway.Init")
    Path file;

    @Option(names = "--nodes", paramLabel = "N", converter = Count.class, description = "Nodes for each problem.")
    int nodes = 100_000;

    @Option(
            names = "--disable",
            paramLabel = "LIST",
            description = "Techniques to switch off, with commas between them.")
    String disabled = "";

    @Override
    public Integer call() throws IOException {
        return run(System.out::println) == 0 ? 0 : 1;
    }

    /** Returns the number of false mates: those for the wrong side, or shorter than the shortest. */
    int run(Consumer<String> out) throws IOException {
        List<Epd> problems = EpdReader.readAll(file);
        int found = 0;
        int shortest = 0;
        int wrong = 0;
        try (Searcher searcher =
                Searcher.builder().option("Disabled Techniques", disabled).build()) {
            for (Epd problem : problems) {
                int known = problem.mateInMoves()
                        .orElseThrow(() -> new IOException(file + " gives no mate for " + problem));
                searcher.reset();
                Score score = searcher.search(problem.position(), SearchLimits.nodes(nodes))
                        .score();
                int claimed = score.mateInMoves().orElse(0);
                if (claimed * known > 0 && Math.abs(claimed) >= Math.abs(known)) {
                    found++;
                    shortest += claimed == known ? 1 : 0;
                } else if (score.isMate()) {
                    wrong++;
                    out.accept("false mate " + score + " in " + problem);
                }
            }
        }
        out.accept(String.format(
                Locale.ROOT,
                "%d mates in %d problems (%.1f%%), of which %d are the shortest; %d false mates",
                found,
                problems.size(),
                100.0 * found / Math.max(1, problems.size()),
                shortest,
                wrong));
        return wrong;
    }
}
