package io.github.plyglass.lab.speed;

import io.github.plyglass.chess.Board;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Evaluator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** JMH benchmarks of single steps of the notation and the evaluation. The command {@code calls} times all that is larger. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseSerialGC")
public class Benchmarks {
    private final MoveGenerator generator = MoveGenerator.standard();
    private final Position kiwipete =
            Position.fromFen("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1");
    private final String fen = kiwipete.fen();
    private final List<Move> moves = kiwipete.legalMoves();
    private final List<String> sans = moves.stream().map(kiwipete::san).toList();
    private final Board board = generator.board(kiwipete);
    private final int[] buffer = new int[Board.MAX_MOVES];
    private final Evaluator evaluator = Evaluator.classical();

    @Benchmark
    public String readAndWriteFen() {
        return Position.fromFen(fen).fen();
    }

    @Benchmark
    public void read48SanMoves(Blackhole sink) {
        sans.forEach(san -> sink.consume(kiwipete.parseSan(san)));
    }

    @Benchmark
    public void write48SanMoves(Blackhole sink) {
        moves.forEach(move -> sink.consume(kiwipete.san(move)));
    }

    @Benchmark
    public int makeAndEvaluate48Moves() {
        int sum = 0;
        for (int i = 0, count = board.legalMoves(buffer); i < count; i++) {
            board.make(buffer[i]);
            sum += evaluator.evaluate(board);
            board.unmake();
        }
        return sum;
    }
}
