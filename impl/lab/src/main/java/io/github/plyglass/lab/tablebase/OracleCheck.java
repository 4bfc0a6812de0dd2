package io.github.plyglass.lab.tablebase;

import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.eval.TablebaseMove;
import io.github.plyglass.eval.TablebaseVerdict;
import io.github.plyglass.eval.Wdl;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;

/** Holds the values of random positions, and of all their moves, against Fathom's and against each other. */
final class OracleCheck {
    private final Tablebase tables;
    private final Fathom fathom;
    private long moves;
    private int withDistance;
    private int enPassant;
    private int faults;

    OracleCheck(Tablebase tables, Fathom fathom) {
        this.tables = tables;
        this.fathom = fathom;
    }

    boolean passes(int positions) throws IOException {
        List<String> endings = RandomEndings.namesIn(tables);
        RandomEndings random = new RandomEndings(1);
        for (int i = 0; i < positions; i++) {
            String ending = endings.get(i % endings.size());
            int kind = i / endings.size() % 4;
            if (kind == 0 && ending.matches(".*PvK.*P")) {
                enPassant++;
                check(random.withEnPassant(ending));
            } else {
                check(kind == 1 ? random.withCounter(ending) : random.of(ending));
            }
        }
        tables.problems().forEach(System.out::println);
        System.out.printf(
                "%,d positions of %d endings (%,d with a distance, %,d with en passant) and %,d moves: %,d faults%n",
                positions, endings.size(), withDistance, enPassant, moves, faults);
        return faults == 0 && tables.problems().isEmpty();
    }

    private void check(Position position) throws IOException {
        TablebaseVerdict verdict = tables.probe(position).orElse(null);
        if (verdict == null) {
            expect(false, position, "no answer");
            return;
        }
        List<String> oracle = fathom.probe(position);
        Position fresh = position.toBuilder().halfmoveClock(0).build();
        expect(tables.wdl(fresh).orElseThrow().value() == Integer.parseInt(oracle.get(0)), position, "the result");
        if (oracle.size() > 1) {
            withDistance++;
            expect(
                    agree(position, verdict.wdl(), verdict.dtz(), oracle.subList(1, 3)),
                    position,
                    verdict + " but " + oracle);
            expect(oracle.size() == 3 + 3 * verdict.moves().size(), position, "the number of moves");
            for (int i = 3; i < oracle.size(); i += 3, moves++) {
                TablebaseMove move =
                        verdict.move(position.parseUci(oracle.get(i))).orElseThrow();
                expect(
                        agree(position, move.wdl(), move.dtz(), oracle.subList(i + 1, i + 3)),
                        position,
                        move + " but " + oracle);
            }
        }
        checkAgainstMoves(fresh.equals(position) ? verdict : tables.probe(fresh).orElseThrow());
    }

    /** Fathom takes a rounded distance as it is, and so may see a win where the odd ply draws. */
    private static boolean agree(Position position, Wdl wdl, OptionalInt dtz, List<String> oracle) {
        int result = Integer.parseInt(oracle.get(0));
        boolean isOnTheEdge = Math.abs(dtz.orElse(0)) + position.halfmoveClock() == 100;
        return (wdl.value() == result || (isOnTheEdge && wdl.value() == Integer.signum(result)))
                && dtz.equals(OptionalInt.of(Integer.signum(result) * Integer.parseInt(oracle.get(1))));
    }

    /** A position is worth what its best move is. Rounding in the files may put their distances a ply apart. */
    private void checkAgainstMoves(TablebaseVerdict verdict) {
        Position position = verdict.position();
        if (verdict.moves().isEmpty()) {
            expect(position.legalMoves().isEmpty(), position, "no moves");
            expect(verdict.wdl() == (position.isCheckmate() ? Wdl.LOSS : Wdl.DRAW), position, "the end of the game");
            return;
        }
        TablebaseMove best = verdict.moves().get(0);
        boolean mayBeCursed = verdict.dtz().isEmpty() && Math.abs(verdict.wdl().value()) == 1;
        int result = best.wdl().value();
        expect(verdict.wdl().value() == (mayBeCursed ? Integer.signum(result) : result), position, "best " + best);
        if (verdict.dtz().isPresent() && best.dtz().isPresent()) {
            expect(Math.abs(verdict.dtz().getAsInt() - best.dtz().getAsInt()) <= 1, position, verdict + ", " + best);
        }
    }

    private void expect(boolean holds, Position position, String what) {
        if (!holds && faults++ < 20) {
            System.out.println(position.fen() + ": " + what);
        }
    }
}
