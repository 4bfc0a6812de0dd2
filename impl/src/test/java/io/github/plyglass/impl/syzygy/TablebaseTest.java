package io.github.plyglass.impl.syzygy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.eval.TablebaseMove;
import io.github.plyglass.eval.TablebaseVerdict;
import io.github.plyglass.eval.Wdl;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TablebaseTest {
    private final Tablebase tables = TinyTables.open();

    private static TablebaseVerdict probe(Tablebase tables, String fen) {
        return tables.probe(Position.fromFen(fen)).orElseThrow();
    }

    private static Tablebase tinyTablesAnd(MemoryFile... more) {
        List<MemoryFile> files = new ArrayList<>(List.of(more));
        files.addAll(TinyTables.FILES);
        return Tablebase.of(files);
    }

    @ParameterizedTest
    @CsvSource({
        // The longest mates: in 10 moves with the queen, and in 16 with the rook.
        "8/8/8/5k2/8/8/1Q6/K7 w - - 0 1, WIN, 19",
        "k7/1q6/8/8/5K2/8/8/8 b - - 0 1, WIN, 19",
        "8/8/8/8/8/2k5/1R6/K7 w - - 0 1, WIN, 31",
        // The counter leaves exactly enough time, and then one ply too little.
        "8/8/8/8/8/2k5/1R6/K7 w - - 69 90, WIN, 31",
        "8/8/8/8/8/2k5/1R6/K7 w - - 70 90, CURSED_WIN, 31",
        "7k/8/6K1/8/8/8/8/R7 b - - 98 90, LOSS, -2",
        "7k/8/6K1/8/8/8/8/R7 b - - 99 90, BLESSED_LOSS, -2",
        "7k/8/6K1/8/8/8/8/R7 w - - 120 90, WIN, 1",
        "R6k/8/6K1/8/8/8/8/8 b - - 100 90, LOSS, 0",
        "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1, DRAW, 0",
        "8/8/8/8/8/8/1kR5/7K b - - 0 1, DRAW, 0",
        // Who has the opposition decides, for either colour and on either wing.
        "8/4k3/8/4K3/4P3/8/8/8 w - - 0 1, DRAW, 0",
        "8/4k3/8/4K3/4P3/8/8/8 b - - 0 1, LOSS, -4",
        "8/8/8/3p4/3k4/8/3K4/8 w - - 0 1, LOSS, -4",
        "8/8/8/8/8/1k6/8/K7 w - - 0 1, DRAW, 0",
    })
    void knowsThePosition(String fen, Wdl wdl, int dtz) {
        TablebaseVerdict verdict = probe(tables, fen);
        assertEquals(wdl, verdict.wdl());
        assertEquals(OptionalInt.of(dtz), verdict.dtz());
        assertEquals(verdict.position().legalMoves().size(), verdict.moves().size());
        verdict.moves().stream().findFirst().ifPresent(best -> {
            assertEquals(wdl, best.wdl());
            assertEquals(OptionalInt.of(dtz), best.dtz());
        });
    }

    @Test
    void ranksAnUnderpromotionAboveStalemate() {
        TablebaseVerdict verdict = probe(tables, "8/k1P5/8/1K6/8/8/8/8 w - - 0 1");
        assertEquals("c7c8r: WIN, DTZ 1", verdict.moves().get(0).toString());
        TablebaseMove queening =
                verdict.move(verdict.position().parseMove("c8=Q")).orElseThrow();
        assertEquals(Wdl.DRAW, queening.wdl());
    }

    @Test
    void hasNoAnswerWithoutATableOrWithCastlingRights() {
        for (String fen : List.of(Position.start().fen(), "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1")) {
            Position position = Position.fromFen(fen);
            assertEquals(Optional.empty(), tables.probe(position));
            assertEquals(OptionalInt.empty(), tables.dtz(position));
        }
        assertEquals(Optional.empty(), TinyTables.only("KQ.*").wdl(Position.fromFen("4k3/8/8/8/8/8/8/R3K3 w - - 0 1")));
    }

    @Test
    void withoutDtzFilesGivesResultsAndPutsZeroingMovesFirst() {
        TablebaseVerdict verdict = probe(TinyTables.only(".*w"), "7k/8/8/8/8/8/P7/K7 w - - 0 1");
        assertEquals(Wdl.WIN, verdict.wdl());
        assertEquals("a2a3: WIN, DTZ 1", verdict.moves().get(0).toString());
        assertEquals(
                "WIN, not proved",
                probe(TinyTables.only(".*w"), "4k3/8/8/8/8/8/8/R3K3 w - - 50 90")
                        .toString());
    }

    @Test
    void leavesOutMovesIntoMissingTables() {
        TablebaseVerdict verdict = probe(TinyTables.only("K[PQ]v.*"), "8/2P5/8/8/8/8/k7/7K w - - 0 1");
        assertEquals("WIN, DTZ 1", verdict.toString());
        assertEquals(verdict.position().legalMoves().size() - 3, verdict.moves().size());
    }

    @Test
    void aCaptureOverridesAStoredResultThatIsTooLow() {
        Tablebase withLowValues = tinyTablesAnd(TableWriter.uniform("KQvKR", -2, -2));
        assertEquals(
                "WIN, DTZ 1",
                probe(withLowValues, "6k1/8/8/8/8/8/r7/Q6K w - - 0 1").toString());
        assertEquals(
                Wdl.LOSS, probe(withLowValues, "7k/8/8/8/r7/8/8/1Q5K w - - 0 1").wdl());
    }

    @Test
    void enPassantCountsWhenItWinsAndWhenItIsForced() {
        Tablebase drawn = tinyTablesAnd(TableWriter.uniform("KPvKP", 0), TableWriter.uniform("KPPvKP", 0, 0));
        assertEquals(
                "WIN, DTZ 1", probe(drawn, "7k/8/8/Pp6/8/8/8/K7 w - b6 0 1").toString());
        assertEquals(
                "DRAW, DTZ 0", probe(drawn, "7k/8/8/Pp6/8/8/8/K7 w - - 0 1").toString());

        // But for en passant, Black is stalemated.
        Tablebase forced =
                Tablebase.of(List.of(TableWriter.uniform("KPPPvKP", 0, 0), TableWriter.uniform("KPPvKP", 2, -2)));
        assertEquals(
                "LOSS, DTZ -1",
                probe(forced, "k7/P7/1K6/8/6Pp/7P/8/8 b - g3 0 1").toString());
        assertEquals(Wdl.DRAW, probe(forced, "k7/P7/1K6/8/6Pp/7P/8/8 b - - 0 1").wdl());
    }

    @Test
    void aCursedWinHasADistanceOfOverAHundredFromAWideMap() {
        int[] values = new int[SquareCodes.TRIPLE_PLACEMENTS];
        Tablebase cursed = Tablebase.of(List.of(
                TableWriter.uniform("KRvK", 1, -1),
                TableWriter.compressed("KRvK.rtbz", TableWriter.IN_PLIES, List.of(values), 300)));
        assertEquals(
                "CURSED_WIN, DTZ 701",
                probe(cursed, "4k3/8/8/8/8/8/8/R3K3 w - - 0 1").toString());
        assertEquals(
                "BLESSED_LOSS, DTZ -702",
                probe(cursed, "4k3/8/8/8/8/8/8/R3K3 b - - 0 1").toString());
    }

    @Test
    void aClosedTablebaseHasNoAnswers() {
        Position position = Position.fromFen("4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
        assertTrue(tables.wdl(position).isPresent());
        tables.close();
        tables.close();
        assertEquals(Optional.empty(), tables.wdl(position));
        assertEquals(List.of(), tables.files());
        assertEquals(List.of(), tables.problems());
    }
}
