package io.github.plyglass.lab.tablebase;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.ImpossiblePositionException;
import io.github.plyglass.chess.Position;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.zip.GZIPInputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Holds {@link Position#canNeverMate} against positions for which the answers are known. */
@Command(name = "unwinnable", description = "Check and time the test of whether a side can never mate.")
public final class UnwinnableTrial implements Callable<Integer> {
    private static final int TIMINGS = 3;

    @Parameters(paramLabel = "FILE", description = "Gzipped lines such as 'W- FEN', in which only White can mate.")
    Path file = Path.of("");

    @Option(names = "--all", description = "Fail unless every side that cannot mate is found.")
    boolean mustFindAll;

    private int unwinnable;
    private int found;
    private int falseClaims;
    private long slowestNanos;

    @Override
    public Integer call() throws IOException {
        List<String> lines;
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            lines = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        }
        int impossible = 0;
        for (String line : lines) {
            try {
                Position position = Position.readFen(line.substring(3)).position();
                for (Color side : Color.values()) {
                    check(position, side, line.charAt(side == Color.WHITE ? 0 : 1) == '-');
                }
            } catch (ImpossiblePositionException e) {
                impossible++;
            }
        }
        System.out.printf(
                Locale.ROOT,
                "%,d positions (%,d unreadable): found %,d of %,d sides that cannot mate, with %d false claims;"
                        + " %.2f ms at worst%n",
                lines.size(),
                impossible,
                found,
                unwinnable,
                falseClaims,
                slowestNanos / 1e6);
        return falseClaims == 0 && found > 0 && (found == unwinnable || !mustFindAll) ? 0 : 1;
    }

    private void check(Position position, Color side, boolean truth) {
        boolean claim = false;
        long nanos = Long.MAX_VALUE;
        for (int i = 0; i < TIMINGS; i++) {
            long start = System.nanoTime();
            claim = position.canNeverMate(side);
            nanos = Math.min(nanos, System.nanoTime() - start);
        }
        slowestNanos = Math.max(slowestNanos, nanos);
        unwinnable += truth ? 1 : 0;
        found += truth && claim ? 1 : 0;
        if (claim && !truth) {
            falseClaims++;
            System.out.println(side.displayName() + " can mate in " + position.fen());
        }
    }
}
