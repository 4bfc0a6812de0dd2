package io.github.plyglass.lab.tactics;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.NotationException;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Tactic;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.zip.CRC32;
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

    /** The game holds the opponent's error, and the line is the solution. */
    record Puzzle(Game game, List<Move> line, List<String> themes) {
        static Puzzle of(String fen, String moves, String themes) {
            List<Move> all =
                    Game.from(Position.fromFen(fen)).playAll(moves.split(" ")).moves();
            Game game = Game.from(Position.fromFen(fen)).play(all.get(0));
            return new Puzzle(game, all.subList(1, all.size()), List.of(themes.split(" ")));
        }
    }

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
                .map(puzzle -> Tactic.find(puzzle.game(), puzzle.line()))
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
        List<String> rows = Files.readAllLines(file);
        List<String> header = rows.isEmpty() ? List.of() : List.of(rows.get(0).split(","));
        if (!header.containsAll(List.of("FEN", "Moves", "Themes"))) {
            throw new IllegalArgumentException(file + " has no header with the columns FEN, Moves and Themes");
        }
        List<Puzzle> puzzles = new ArrayList<>();
        for (int i = 1; i < rows.size(); i++) {
            String[] cells = rows.get(i).split(",", -1);
            if (rows.get(i).isBlank()) {
                continue;
            } else if (cells.length != header.size()) {
                throw new IllegalArgumentException(
                        file + ", line " + (i + 1) + ": expected " + header.size() + " columns");
            }
            String fen = cells[header.indexOf("FEN")];
            try {
                if (isForTuning(fen) == tuning) {
                    puzzles.add(Puzzle.of(fen, cells[header.indexOf("Moves")], cells[header.indexOf("Themes")]));
                }
            } catch (NotationException e) {
                throw new IllegalArgumentException(file + ", line " + (i + 1) + ": " + e.getMessage(), e);
            }
        }
        return puzzles;
    }

    private static boolean isForTuning(String fen) {
        CRC32 checksum = new CRC32();
        checksum.update(fen.getBytes(StandardCharsets.UTF_8));
        return checksum.getValue() % 2 == 0;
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
