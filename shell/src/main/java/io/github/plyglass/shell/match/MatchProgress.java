package io.github.plyglass.shell.match;

import io.github.plyglass.play.MatchGame;
import io.github.plyglass.play.MatchListener;
import io.github.plyglass.play.MatchResult;
import io.github.plyglass.shell.command.Output;
import io.github.plyglass.shell.command.Progress;
import io.github.plyglass.shell.command.Text;
import java.util.Optional;

/** Shows a match as it goes: a bar on a terminal, and elsewhere a line on standard error now and then. */
final class MatchProgress implements MatchListener, AutoCloseable {
    private static final long LINE_NANOS = 10_000_000_000L;

    private final Output output;
    private final boolean verbose;
    private Optional<Progress> bar = Optional.empty();
    private long lastLine = System.nanoTime();

    MatchProgress(Output output, boolean verbose) {
        this.output = output;
        this.verbose = verbose;
    }

    @Override
    public void onNotice(String notice) {
        output.warning(notice);
    }

    @Override
    public void onStart(MatchResult resumed) {
        if (resumed.games() > 0) {
            output.warning("Resuming after " + Text.count(resumed.games(), "recorded game") + ".");
        }
        boolean endless = resumed.plannedGames() == MatchReader.ENDLESS;
        Progress progress = output.progress("match", endless ? 0 : resumed.plannedGames());
        progress.update(resumed.games(), MatchSummary.brief(resumed));
        bar = Optional.of(progress);
    }

    @Override
    public void onGame(MatchGame game, MatchResult result) {
        if (game.isResumed()) {
            return;
        }
        if (verbose) {
            output.line(game.toString());
        }
        game.fault().ifPresent(fault -> output.warning("Game " + game.number() + ": " + fault));
        bar.ifPresent(progress -> progress.update(result.games(), MatchSummary.brief(result)));
        if (!output.showsProgress() && System.nanoTime() - lastLine >= LINE_NANOS) {
            lastLine = System.nanoTime();
            output.warning(Text.count(result.games(), "game") + ": " + MatchSummary.brief(result));
        }
    }

    @Override
    public void close() {
        bar.ifPresent(Progress::close);
    }
}
