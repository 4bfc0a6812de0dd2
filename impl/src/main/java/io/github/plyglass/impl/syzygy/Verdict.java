package io.github.plyglass.impl.syzygy;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.TablebaseMove;
import io.github.plyglass.eval.TablebaseVerdict;
import io.github.plyglass.eval.Wdl;
import io.github.plyglass.impl.chess.Moves;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** The API's view of a position in the tables. */
record Verdict(
        Position position,
        Wdl wdl,
        OptionalInt dtz,
        boolean isProved,
        boolean isDrawnByRepetition,
        List<TablebaseMove> moves)
        implements TablebaseVerdict {
    /** The API's view of a move. */
    record Entry(Move move, Wdl wdl, OptionalInt dtz, boolean isProved, boolean isDrawnByRepetition)
            implements TablebaseMove {
        @Override
        public String toString() {
            return move + ": " + describe(wdl, dtz, isProved, isDrawnByRepetition);
        }
    }

    static TablebaseVerdict of(Position position, GameProbe probe) {
        Finding own = probe.position();
        List<TablebaseMove> moves = new ArrayList<>();
        for (RankedMove ranked : probe.moves()) {
            Finding found = ranked.finding();
            moves.add(new Entry(
                    Moves.decode(ranked.move(), position.isChess960()),
                    Wdl.of(found.result()),
                    known(found.distance()),
                    found.isProved(),
                    found.isRepetition()));
        }
        return new Verdict(
                position,
                Wdl.of(own.result()),
                known(own.distance()),
                own.isProved(),
                own.isRepetition(),
                List.copyOf(moves));
    }

    static OptionalInt known(int distance) {
        return distance == Prober.UNKNOWN ? OptionalInt.empty() : OptionalInt.of(distance);
    }

    private static String describe(Wdl wdl, OptionalInt dtz, boolean isProved, boolean isRepetition) {
        if (isRepetition) {
            return "DRAW by repetition";
        }
        return wdl + (dtz.isPresent() ? ", DTZ " + dtz.getAsInt() : "") + (isProved ? "" : ", not proved");
    }

    @Override
    public String toString() {
        return describe(wdl, dtz, isProved, isDrawnByRepetition);
    }
}
