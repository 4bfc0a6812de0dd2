package io.github.plyglass.impl.protocol.server;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.impl.protocol.wire.CecpText;
import io.github.plyglass.impl.protocol.wire.Words;
import io.github.plyglass.search.Search;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.search.SearchResult;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides when a CECP engine thinks, ponders and analyses. Commands change the state and end a search that no longer
 * fits it; {@link #proceed} then starts whichever search the state calls for.
 */
final class CecpPlayer {
    private enum Purpose {
        MOVE,
        PONDER,
        ANALYSIS
    }

    private record RunningSearch(Purpose purpose, Search search, SearchLimits limits, CecpReporter reporter) {}

    private final Dialogue dialogue;
    private final GuiOptions options;
    private final CecpBoard board;
    private final CecpClock clock;
    private final List<String> pongs = new ArrayList<>();

    private @Nullable Color side = Color.BLACK;
    private @Nullable RunningSearch running;
    private @Nullable Move expectedReply;
    private boolean moveWanted;
    private boolean ponders;
    private boolean posts;
    private boolean analyses;
    private boolean saidNothingToAnalyse;
    private long arrival;

    CecpPlayer(Dialogue dialogue, GuiOptions options, CecpBoard board, CecpClock clock) {
        this.dialogue = dialogue;
        this.options = options;
        this.board = board;
        this.clock = clock;
    }

    void noteArrival(long nanoTime) {
        arrival = nanoTime;
    }

    boolean isIdle() {
        return running == null;
    }

    boolean isThinking() {
        return running != null && running.purpose == Purpose.MOVE;
    }

    void newGame() {
        abandonSearch();
        side = analyses ? null : Color.BLACK;
    }

    void play(Color color) {
        if (!isThinking() || color != side) {
            abandonSearch();
            side = color;
            analyses = false;
            moveWanted = color == board.game().position().sideToMove();
        }
    }

    void playNeither() {
        if (!analyses) {
            abandonSearch();
        }
        side = null;
    }

    void setAnalysing(boolean on) {
        if (on != analyses) {
            abandonSearch();
            side = null;
            analyses = on;
        }
    }

    void restartAnalysis() {
        if (analyses) {
            abandonSearch();
        }
    }

    void setPondering(boolean on) {
        ponders = on;
        if (!on && running != null && running.purpose == Purpose.PONDER) {
            abandonSearch();
        }
    }

    void setPosting(boolean on) {
        posts = on;
        if (running != null) {
            running.reporter.setPosting(on || analyses);
        }
    }

    void ping(String token) {
        pongs.add("pong " + token);
    }

    void moveNow() {
        if (running != null && running.purpose == Purpose.MOVE) {
            move(running);
        }
    }

    void showStatus() {
        if (running != null && running.purpose == Purpose.ANALYSIS) {
            running.reporter.showStatus(running.search);
        } else if (analyses) {
            dialogue.output.send("stat01: 0 0 0 0 0");
        }
    }

    void hint() {
        Move move = expectedReply;
        if (running != null && running.purpose == Purpose.ANALYSIS) {
            move = running.search.latest().bestMove().orElse(null);
        }
        if (move != null) {
            dialogue.output.send("Hint: " + CecpText.move(board.game().position(), move));
        }
    }

    /** Takes the opponent's move. A search that pondered on it goes on, unless it was planned with too much time. */
    void takeMove(Move move) {
        board.play(move);
        Game game = board.game();
        RunningSearch guess = running;
        if (guess != null
                && guess.purpose == Purpose.PONDER
                && expectedReply != null
                && move.equals(expectedReply)
                && CecpClock.allows(limits(board.ply(), false), guess.limits)) {
            guess.search.ponderHit();
            guess.reporter.ponderHit();
            running = new RunningSearch(Purpose.MOVE, guess.search, guess.limits, guess.reporter);
            expectedReply = null;
        } else {
            abandonSearch();
            moveWanted = side == game.position().sideToMove();
        }
    }

    /** Ends any search without a move. */
    void abandonSearch() {
        if (running != null) {
            dialogue.resultOf(running.search);
        }
        running = null;
        expectedReply = null;
        moveWanted = false;
        saidNothingToAnalyse = false;
    }

    void proceed() {
        try {
            if (running != null && running.purpose == Purpose.MOVE && running.search.isDone()) {
                move(running);
            }
            if (options.hasWaiting() && !isThinking() && running != null) {
                abandonSearch();
            }
            if (running == null) {
                options.apply(dialogue);
                begin();
            }
        } finally {
            if (!isThinking() && !pongs.isEmpty()) {
                dialogue.output.send(pongs);
                pongs.clear();
            }
        }
    }

    private void begin() {
        if (!board.isSet()) {
            return;
        }
        Game game = board.game();
        if (moveWanted) {
            moveWanted = false;
            SearchLimits limits = limits(board.ply(), false);
            limits = board.excludesAny() ? limits.withRootMoves(board.allowedMoves()) : limits;
            think(Purpose.MOVE, game, limits.withArrival(arrival));
        } else if (analyses && board.allowedMoves().isEmpty()) {
            if (!saidNothingToAnalyse) {
                dialogue.output.send(CecpReporter.nothingToAnalyse(game.position()));
            }
            saidNothingToAnalyse = true;
        } else if (analyses) {
            SearchLimits limits = SearchLimits.infinite().withRootMoves(board.allowedMoves());
            think(Purpose.ANALYSIS, game, limits.withMultiPv(options.number(GuiOptions.MULTI_PV)));
        } else if (ponders && expectedReply != null && game.plies() < Game.MAX_PLIES) {
            Move reply = expectedReply;
            hint();
            think(Purpose.PONDER, game.play(reply), limits(board.ply() + 1, true));
        }
    }

    private void think(Purpose purpose, Game game, SearchLimits limits) {
        CecpReporter reporter = new CecpReporter(dialogue.output, clock.isReported(), purpose == Purpose.PONDER);
        reporter.setPosting(posts || analyses);
        try {
            Search search = dialogue.start(game, limits.withPonder(purpose == Purpose.PONDER), reporter);
            running = new RunningSearch(purpose, search, limits, reporter);
        } catch (RuntimeException e) {
            // It would fail in the same way after every command.
            analyses = false;
            expectedReply = null;
            throw e;
        }
    }

    private SearchLimits limits(int ply, boolean ahead) {
        SearchOption threads = dialogue.searcher.option("Threads").orElse(null);
        long count = threads == null ? 1 : Words.scaled(threads.value(), 0).orElse(1);
        return clock.limits(ply, options.moveOverhead(), count, ahead).withBook(options.isOn(GuiOptions.OWN_BOOK));
    }

    private void move(RunningSearch finished) {
        running = null;
        SearchResult result = dialogue.resultOf(finished.search);
        Move move = result.bestMove().orElse(null);
        if (move != null) {
            clock.charge(board.ply(), result.elapsed());
            board.play(move);
            expectedReply =
                    board.game().outcome().isEmpty() ? result.ponderMove().orElse(null) : null;
        }
        finished.reporter.finish(result, board.game());
    }
}
