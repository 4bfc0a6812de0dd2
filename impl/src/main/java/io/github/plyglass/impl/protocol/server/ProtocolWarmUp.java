package io.github.plyglass.impl.protocol.server;

import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.protocol.wire.Line;
import io.github.plyglass.impl.protocol.wire.Words;
import io.github.plyglass.search.Handicap;
import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.SearchContext;
import io.github.plyglass.search.Searcher;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.function.BiFunction;

/**
 * Plays a few moves through a protocol with a trivial searcher, so that the JVM loads the code between a request for a
 * move and its answer before any clock runs. Each method returns what the engine said, which no GUI sees.
 */
final class ProtocolWarmUp {
    private ProtocolWarmUp() {}

    static ByteArrayOutputStream uci(Runnable wakeUp) {
        return run(
                (searcher, output) -> new UciDialogue(searcher, "", output, wakeUp),
                List.of(
                        "setoption name UCI_ShowWDL value true",
                        "ucinewgame",
                        "position fen r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1 moves e1g1",
                        "go movetime 100",
                        "position startpos moves e2e4",
                        "go ponder wtime 1000 btime 1000 winc 10 binc 10 movestogo 9",
                        "ponderhit",
                        "stop"));
    }

    static ByteArrayOutputStream cecp(Runnable wakeUp) {
        return run(
                (searcher, output) -> new CecpDialogue(searcher, output, wakeUp),
                List.of(
                        "accepted debug",
                        "post",
                        "level 40 0:30 0.5",
                        "time 3000",
                        "otim 3000",
                        "usermove e2e4",
                        "?",
                        "setboard r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 0 1",
                        "st 1",
                        "nps 1000",
                        "go",
                        "?"));
    }

    private static ByteArrayOutputStream run(BiFunction<Searcher, Output, Dialogue> protocol, List<String> commands) {
        ByteArrayOutputStream answers = new ByteArrayOutputStream();
        try (Searcher searcher = Searcher.of(new FirstMove())) {
            Dialogue dialogue = protocol.apply(searcher, new Output(answers));
            for (String command : commands) {
                dialogue.handle(new Line(command, System.nanoTime(), false), new Words(command));
            }
            dialogue.mention(Handicap.ofRating(Searcher.MIN_RATING, 0));
            dialogue.end();
        }
        return answers;
    }

    private static final class FirstMove implements SearchAlgorithm {
        @Override
        public void search(SearchContext context) {
            context.report(1, Score.DRAW, context.rootMoves().subList(0, 1));
        }
    }
}
