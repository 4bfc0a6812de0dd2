package io.github.plyglass.impl.puzzles;

import io.github.plyglass.chess.Move;
import io.github.plyglass.format.Epd;
import io.github.plyglass.format.EpdReader;
import io.github.plyglass.format.EpdWriter;
import io.github.plyglass.puzzles.Puzzle;
import io.github.plyglass.puzzles.PuzzleReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A record for each puzzle, at the solver's turn. So the file is also a test suite for engines. */
final class EpdPuzzles implements PuzzleFormat {
    /** The facts that have standard opcodes. The others keep their names, as private opcodes. */
    private static final Map<String, String> OPCODES =
            Map.of(StoredPuzzle.ID, "id", StoredPuzzle.SOURCE, "c0", StoredPuzzle.PLAYED, "sm");

    private static final Pattern PRIVATE_OPCODE = Pattern.compile("[A-Z]\\w*");

    @Override
    public void write(Iterable<Puzzle> puzzles, Appendable out) throws IOException {
        for (Puzzle puzzle : puzzles) {
            Epd record = Epd.of(puzzle.position())
                    .withMoves("bm", puzzle.solution().subList(0, 1))
                    .withMoves("pv", puzzle.solution());
            for (Map.Entry<String, String> fact : StoredPuzzle.allFacts(puzzle).entrySet()) {
                if (PRIVATE_OPCODE.matcher(fact.getKey()).matches()) {
                    record = record.with(OPCODES.getOrDefault(fact.getKey(), fact.getKey()), fact.getValue());
                }
            }
            EpdWriter.standard().write(record, out);
        }
    }

    @Override
    public PuzzleReader reader(InputStream bytes, String name) {
        EpdReader records = EpdReader.from(bytes, name);
        return new PuzzleReader() {
            @Override
            public Optional<Puzzle> next() throws IOException {
                Optional<Epd> record = records.next();
                try {
                    return record.map(EpdPuzzles::puzzle);
                } catch (IllegalArgumentException e) {
                    throw PuzzleFormat.fault(name, records.line(), e);
                }
            }

            @Override
            public void close() throws IOException {
                records.close();
            }
        };
    }

    private static Puzzle puzzle(Epd record) {
        Map<String, String> facts = new LinkedHashMap<>();
        for (String opcode : record.operations().keySet()) {
            if (Character.isUpperCase(opcode.charAt(0))) {
                facts.put(opcode, record.text(opcode).orElseThrow());
            }
        }
        OPCODES.forEach((fact, opcode) -> record.text(opcode).ifPresent(text -> facts.put(fact, text)));
        List<Move> best = record.moves("bm");
        List<Move> line = record.moves("pv");
        if (!best.isEmpty() && (line.isEmpty() || !best.contains(line.get(0)))) {
            line = best.subList(0, 1);
        } else if (line.isEmpty()) {
            throw new IllegalArgumentException("the position has no solution, which is a move in bm or a line in pv");
        }
        return StoredPuzzle.fromSolversTurn(record.position(), line, facts);
    }
}
