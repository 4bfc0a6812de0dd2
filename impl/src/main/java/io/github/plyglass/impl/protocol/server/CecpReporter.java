package io.github.plyglass.impl.protocol.server;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.protocol.wire.CecpText;
import io.github.plyglass.search.Search;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Variation;
import io.github.plyglass.time.Usage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes what one search tells a CECP GUI. */
final class CecpReporter implements SearchListener {
    private record RootMove(int depth, Move move, int number) {}

    private final Output output;

    /** Under {@code nps} each thinking line sets the engine's clock, so none may hold what pondering has spent. */
    private final boolean charged;

    private final boolean beganAsPonder;
    private volatile boolean posting;
    private volatile boolean hit;
    private volatile long hitTime;
    private volatile @Nullable RootMove current;

    CecpReporter(Output output, boolean charged, boolean pondering) {
        this.output = output;
        this.charged = charged;
        this.beganAsPonder = pondering;
    }

    /** Returns the one thinking line of a position with no move to search. */
    static String nothingToAnalyse(Position position) {
        if (position.isCheckmate()) {
            return "0 " + CecpText.score(Score.ofMate(0)) + " 0 0 (checkmate)";
        }
        return position.isStalemate() ? "0 0 0 0 (stalemate)" : "0 0 0 0 (all moves are excluded)";
    }

    void setPosting(boolean on) {
        posting = on;
    }

    void ponderHit() {
        hitTime = System.nanoTime();
        hit = true;
    }

    @Override
    public void onIteration(SearchResult result) {
        if (posting && !(charged && beganAsPonder && !countsFromHit(result.usage()))) {
            output.send(thinking(result));
        }
    }

    @Override
    public void onRootMove(int depth, Move move, int number) {
        current = new RootMove(depth, move, number);
    }

    /** An iteration that ended just before the hit may be reported just after it. */
    private boolean countsFromHit(Usage usage) {
        return hit && usage.wallTime().minusMillis(1).toNanos() <= System.nanoTime() - hitTime;
    }

    /** Answers {@code .} in analysis. If the searcher does not say which move it is on, all of them count as left. */
    void showStatus(Search search) {
        SearchResult latest = search.latest();
        Usage usage = search.usage();
        int moves = latest.limits().rootMoves().size();
        RootMove now = current;
        String progress = now == null
                ? latest.depth() + " " + moves + " " + moves
                : now.depth + " " + (moves - now.number) + " " + moves + " "
                        + CecpText.move(latest.position(), now.move);
        output.send("stat01: " + centiseconds(usage) + " " + usage.nodes() + " " + progress);
    }

    /** Sends the final totals and the move, if there is one, and the result if the game after it is over. */
    void finish(SearchResult result, Game after) {
        List<String> lines = new ArrayList<>();
        if (result.bestMove().isPresent()) {
            if (result.score().value() <= 0 && after.claimableDraw().isPresent()) {
                lines.add("offer draw");
            }
            if (posting || charged) {
                lines.addAll(thinking(result));
            }
            lines.add(
                    "move " + CecpText.move(result.position(), result.bestMove().get()));
        }
        Outcome outcome = after.outcome().orElse(null);
        if (outcome != null) {
            String why = outcome.isDraw()
                    ? "Draw by " + outcome.termination()
                    : outcome.winner().orElseThrow().displayName() + " mates";
            lines.add(outcome.result() + " {" + why + "}");
        }
        output.send(lines);
    }

    /** Returns the best line last, which is the one that clients keep. */
    private List<String> thinking(SearchResult result) {
        List<String> lines = new ArrayList<>();
        for (Variation variation : result.variations()) {
            StringBuilder line = new StringBuilder().append(result.depth());
            line.append(' ').append(CecpText.score(variation.score()));
            line.append(' ').append(centiseconds(result.usage()));
            line.append(' ').append(result.usage().nodes());
            Position position = result.position();
            for (Move move : variation.moves()) {
                line.append(' ').append(CecpText.move(position, move));
                position = position.play(move);
            }
            lines.add(0, line.toString());
        }
        return lines;
    }

    private long centiseconds(Usage usage) {
        Duration time = charged ? usage.cpuTime().orElse(usage.wallTime()) : usage.wallTime();
        return time.toMillis() / 10;
    }
}
