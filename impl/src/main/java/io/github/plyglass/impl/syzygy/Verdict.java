package io.github.plyglass.impl.syzygy;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.TablebaseMove;
import io.github.plyglass.eval.TablebaseVerdict;
import io.github.plyglass.eval.Wdl;
import java.util.List;
import java.util.OptionalInt;

/** The API's view of a position in the tables. */
record Verdict(Position position, Wdl wdl, OptionalInt dtz, List<TablebaseMove> moves) implements TablebaseVerdict {
    /** The API's view of a move. */
    record Entry(Move move, Wdl wdl, OptionalInt dtz) implements TablebaseMove {
        @Override
        public String toString() {
            return move + ": " + describe(wdl, dtz);
        }
    }

    private static String describe(Wdl wdl, OptionalInt dtz) {
        return dtz.isPresent() ? wdl + ", DTZ " + dtz.getAsInt() : wdl.toString();
    }

    @Override
    public String toString() {
        return describe(wdl, dtz);
    }
}
