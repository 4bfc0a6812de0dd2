package io.github.plyglass.lab.tactics;

import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.lab.data.PuzzleHalves;
import io.github.plyglass.puzzles.Puzzle;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Holds the motifs that the rules find against the themes of Lichess's puzzles. A checksum of the FEN splits the puzzles
 * in two: work on the rules with the tuning half, and report the other.
 */
@Command(name = "motifs", description = "Measure how well and how fast tactics are named, on Lichess's puzzles.")
public final class MotifTrial implements Callable<Integer> {
    /** The motifs that take judgement, and so count in the mean. */
    private static final List<Motif> JUDGED = List.of(
            Motif.FORK,
            Motif.PIN,
            Motif.SKEWER,
            Motif.DISCOVERED_ATTACK,
            Motif.HANGING_PIECE,
            Motif.TRAPPED_PIECE,
            Motif.DEFLECTION,
            Motif.ATTRACTION,
            Motif.SACRIFICE,
            Motif.BACK_RANK_MATE);

    private static final List<Motif> PLAIN = List.of(Motif.DOUBLE_CHECK, Motif.SMOTHERED_MATE, Motif.PROMOTION);

    /** How many puzzles have a motif by the rules, by their themes, and by both. */
    record Agreement(int found, int tagged, int both) {
        double f1() {
            return 2.0 * both / (found + tagged);
        }
    }

    @Parameters(paramLabel = "FILE", description = "Puzzles as CSV, with the columns FEN, Moves and Themes.")
    @SuppressWarnings("NullAway.Init")
    Path file;

    @Option(names = "--tuning", description = "Use the half of the puzzles that the rules were tuned on.")
    boolean tuning;

    @Override
    public Integer call() throws IOException {
        List<Puzzle> puzzles = read();
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long began = threads.getCurrentThreadCpuTime();
        List<List<Tactic>> found = puzzles.stream()
                .map(puzzle -> Tactic.find(puzzle.game(), puzzle.solution()))
                .toList();
        double seconds = (threads.getCurrentThreadCpuTime() - began) / 1e9;

        System.out.printf(Locale.ROOT, "%-18s%8s%11s%8s%6s%n", "motif", "tagged", "precision", "recall", "F1");
        double sum = 0;
        for (Motif motif : JUDGED) {
            sum += print(motif, agreement(motif, puzzles, found));
        }
        PLAIN.forEach(motif -> print(motif, agreement(motif, puzzles, found)));
        System.out.printf(
                Locale.ROOT,
                "Mean F1 of the first ten: %.3f, on %,d %s puzzles%n",
                sum / JUDGED.size(),
                puzzles.size(),
                tuning ? "tuning" : "held-out");
        System.out.printf(
                Locale.ROOT,
                "%,.0f lines a second of CPU time, in one pass with no warm-up%n",
                puzzles.size() / seconds);
        return 0;
    }

    List<Puzzle> read() throws IOException {
        return PuzzleHalves.read(file, tuning);
    }

    static Agreement agreement(Motif motif, List<Puzzle> puzzles, List<List<Tactic>> tactics) {
        int found = 0;
        int tagged = 0;
        int both = 0;
        for (int i = 0; i < puzzles.size(); i++) {
            boolean isFound =
                    tactics.get(i).stream().anyMatch(tactic -> tactic.motif().equals(motif));
            boolean isTagged = puzzles.get(i).themes().contains(motif.name());
            found += isFound ? 1 : 0;
            tagged += isTagged ? 1 : 0;
            both += isFound && isTagged ? 1 : 0;
        }
        return new Agreement(found, tagged, both);
    }

    private static double print(Motif motif, Agreement counts) {
        double precision = (double) counts.both() / counts.found();
        double recall = (double) counts.both() / counts.tagged();
        System.out.printf(
                Locale.ROOT, "%-18s%8d%11.2f%8.2f%6.2f%n", motif, counts.tagged(), precision, recall, counts.f1());
        return counts.f1();
    }
}
