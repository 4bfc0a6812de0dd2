package io.github.plyglass.impl.protocol.server;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Chances;
import io.github.plyglass.eval.Score;
import io.github.plyglass.search.Search;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Variation;
import io.github.plyglass.time.Usage;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.LongSupplier;

/** Writes what one search tells a UCI GUI. */
final class UciReporter implements SearchListener {
    private static final long LONGEST_SILENCE_NANOS = 1_000_000_000;

    /** Before this, the root moves change faster than anyone could read them. */
    private static final long CURRENT_MOVE_DELAY_NANOS = 1_000_000_000;

    private final Output output;
    private final Position root;
    private final boolean showsWdl;
    private final LongSupplier nanoTime;
    private final long start;
    private volatile long lastSpoke;

    UciReporter(Output output, Position root, boolean showsWdl, LongSupplier nanoTime) {
        this.output = output;
        this.root = root;
        this.showsWdl = showsWdl;
        this.nanoTime = nanoTime;
        this.start = nanoTime.getAsLong();
        this.lastSpoke = start;
    }

    static String declaration(SearchOption option) {
        StringBuilder line = new StringBuilder("option name ").append(option.name());
        line.append(" type ").append(option.kind().name().toLowerCase(Locale.ROOT));
        if (option.kind() != SearchOption.Kind.BUTTON) {
            // To a GUI the default is what holds if it sends nothing.
            line.append(" default ").append(option.value().isEmpty() ? "<empty>" : option.value());
        }
        if (option.kind() == SearchOption.Kind.SPIN) {
            line.append(" min ").append(option.minimum()).append(" max ").append(option.maximum());
        }
        for (String choice : option.choices()) {
            line.append(" var ").append(choice);
        }
        return line.toString();
    }

    @Override
    public void onIteration(SearchResult result) {
        lastSpoke = nanoTime.getAsLong();
        output.send(info(result));
    }

    @Override
    public void onRootMove(int depth, Move move, int number) {
        if (nanoTime.getAsLong() - start >= CURRENT_MOVE_DELAY_NANOS) {
            // A builder, since the first + of each shape costs milliseconds, and no warm-up lasts until here.
            StringBuilder line = new StringBuilder("info depth ").append(depth);
            output.send(line.append(" currmove ")
                    .append(root.uci(move))
                    .append(" currmovenumber ")
                    .append(number)
                    .toString());
        }
    }

    @Override
    public void onNarration(String sentence) {
        output.send("info string " + sentence);
    }

    /** Keeps the GUI's counters moving during a long iteration. */
    void showProgress(Search search) {
        long now = nanoTime.getAsLong();
        if (now - lastSpoke >= LONGEST_SILENCE_NANOS) {
            lastSpoke = now;
            output.send(appendUsage(new StringBuilder("info"), search.usage()).toString());
        }
    }

    void finish(SearchResult result) {
        List<String> lines = info(result);
        List<Move> moves = result.principalVariation();
        StringBuilder answer = new StringBuilder("bestmove ");
        answer.append(moves.isEmpty() ? "0000" : result.position().uci(moves.get(0)));
        if (moves.size() > 1) {
            answer.append(" ponder ")
                    .append(result.position().play(moves.get(0)).uci(moves.get(1)));
        }
        lines.add(answer.toString());
        output.send(lines);
    }

    /** Sends no score, which the GUI would show as the value of a position that was refused. */
    void finishWithoutSearch() {
        output.send("bestmove 0000");
    }

    private List<String> info(SearchResult result) {
        List<String> lines = new ArrayList<>();
        for (Variation variation : result.variations()) {
            StringBuilder line = new StringBuilder(200).append("info depth ").append(result.depth());
            line.append(" seldepth ").append(result.selectiveDepth());
            line.append(" multipv ").append(lines.size() + 1);
            appendScore(line, variation, result.position());
            appendUsage(line, result.usage());
            if (result.tableFill().isPresent()) {
                line.append(" hashfull ")
                        .append(Math.round(1000 * result.tableFill().getAsDouble()));
            }
            result.tablebaseHits().ifPresent(hits -> line.append(" tbhits ").append(hits));
            line.append(variation.moves().isEmpty() ? "" : " pv");
            Position position = result.position();
            for (Move move : variation.moves()) {
                line.append(' ').append(position.uci(move));
                position = position.play(move);
            }
            lines.add(line.toString());
        }
        return lines;
    }

    private void appendScore(StringBuilder line, Variation variation, Position position) {
        Score score = variation.score();
        line.append(score.isMate() ? " score mate " : " score cp ");
        line.append(score.mateInMoves().orElse(score.value()));
        if (showsWdl) {
            Chances chances = Chances.of(score, position);
            long wins = Math.round(1000 * chances.win());
            long losses = Math.round(1000 * chances.loss());
            line.append(" wdl ").append(wins).append(' ').append(1000 - wins - losses);
            line.append(' ').append(losses);
        }
    }

    private static StringBuilder appendUsage(StringBuilder line, Usage usage) {
        line.append(" nodes ").append(usage.nodes()).append(" nps ").append(usage.nodesPerSecond());
        return line.append(" time ").append(usage.wallTime().toMillis());
    }
}
