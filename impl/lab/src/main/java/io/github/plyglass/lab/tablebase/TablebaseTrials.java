package io.github.plyglass.lab.tablebase;

import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.lab.option.Count;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Checks the tablebase reader on real tables. */
@Command(name = "syzygy", description = "Check the tablebase reader. It needs cc and libfathom.")
public final class TablebaseTrials implements Callable<Integer> {
    enum Part {
        ORACLE,
        GAMES,
        DAMAGE,
        LONE,
        RULES
    }

    @Parameters(index = "0", paramLabel = "FOLDER", description = "The tables, with all those of 3 and 4 men.")
    Path folder = Path.of("");

    @Parameters(
            index = "1..*",
            paramLabel = "PART",
            description = "oracle, games, damage, lone or rules; all unless given.")
    List<Part> parts = List.of(Part.values());

    @Option(names = "--positions", paramLabel = "N", converter = Count.class, description = "For oracle and lone.")
    int positions = 100_000;

    @Option(names = "--games", paramLabel = "N", converter = Count.class, description = "Games of each ending.")
    int games = 100;

    @Option(
            names = "--defender",
            paramLabel = "PROGRAM",
            description = "The UCI engine that defends the games, and judges rules beyond the tables.")
    String defender = "/usr/games/stockfish";

    @Override
    public Integer call() throws IOException, InterruptedException {
        boolean passed = true;
        for (Part part : parts) {
            try (Tablebase tables = Tablebase.open(folder)) {
                passed &= passes(part, tables);
            }
        }
        return passed ? 0 : 1;
    }

    private boolean passes(Part part, Tablebase tables) throws IOException, InterruptedException {
        if (part == Part.GAMES) {
            return Conversions.areAllWon(tables, folder, defender, games);
        } else if (part == Part.DAMAGE) {
            return DamageCheck.passes(tables, folder);
        } else if (part == Part.LONE) {
            return LoneKingCheck.passes(tables, positions / 10);
        } else if (part == Part.RULES) {
            return EndingRulesCheck.passes(tables, defender);
        }
        try (Fathom fathom = Fathom.start(folder)) {
            return new OracleCheck(tables, fathom).passes(positions);
        }
    }
}
