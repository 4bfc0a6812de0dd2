package io.github.plyglass.shell.core;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Termination;
import io.github.plyglass.play.HostedGame.State;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.command.GameView;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.time.Durations;
import io.github.plyglass.time.TimeLeft;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** What the shell says during a game against the engine. */
final class PlayReports {
    private static final Duration SHOW_TENTHS_BELOW = Duration.ofSeconds(10);

    private PlayReports() {}

    static Result greeting(Searcher engine, Color user) {
        String strength = engine.handicap()
                .map(handicap -> " against " + handicap + ", seed " + handicap.seed())
                .orElse("");
        return Result.of(
                "You play " + user.displayName() + strength + ". Type a move, or hint, takeback, draw or resign.");
    }

    static Result strength(Searcher engine) {
        return engine.handicap()
                .map(handicap -> Result.ofFields(
                        "rating", handicap.rating(), "skill", handicap.skill(), "seed", handicap.seed()))
                .orElse(Result.none());
    }

    static Result engineMove(Searcher engine, Position before, Move move) {
        String name = Text.printable(engine.name());
        return Result.ofText(
                        page -> page.line(name + " plays " + page.styled(Style.BOLD, before.sanLine(List.of(move)))))
                .and(Result.ofFields("reply", move));
    }

    static Result drawAnswer(Searcher engine, boolean accepted) {
        return Result.of(
                engine.name() + (accepted ? " accepts the draw." : " declines the draw. It is still your move."),
                "accepted",
                accepted);
    }

    static Result flagFall() {
        return Result.ofText(
                page -> page.line(Style.NOTICE, "Your flag has fallen. 'takeback' gives you the time again."));
    }

    static Result takeback(Game earlier, Game later) {
        List<Move> moves = later.moves().subList(earlier.plies(), later.plies());
        return Result.of(
                moves.isEmpty()
                        ? "You have the time for this move again."
                        : "Took back " + earlier.position().sanLine(moves));
    }

    static Result ending(Session session, Outcome outcome, Color user) {
        String verdict = outcome.winner()
                .map(winner -> winner == user ? "You win" : "You lose")
                .orElse("Draw");
        boolean isSpared = outcome.isDraw()
                && List.of(Termination.RESIGNATION, Termination.TIME_FORFEIT).contains(outcome.termination());
        String reason = isSpared ? ", since the other side could never mate" : "";
        return GameView.boardIfInteractive(session)
                .and(Result.ofText(page -> page.line(Style.BOLD, verdict + ": " + outcome + reason)))
                .and(GameView.fields(session.game()))
                .and(Result.ofFields("result", outcome.result(), "ending", outcome.termination()));
    }

    static Result clocks(State state) {
        return isTimed(state)
                ? Result.of("White " + reading(state.timeLeft(Color.WHITE)) + "   Black "
                        + reading(state.timeLeft(Color.BLACK)))
                : Result.none();
    }

    /** Returns the line above the prompt. */
    static String status(State state, Color user) {
        if (state.outcome().isPresent()) {
            String whose = state.timeLeft(user).flagFell() ? "your" : "the engine's";
            return whose + " flag has fallen: " + state.outcome().get();
        }
        String clocks = "you " + reading(state.timeLeft(user)) + ", engine " + reading(state.timeLeft(user.opposite()));
        if (state.game().position().sideToMove() == user) {
            return isTimed(state) ? clocks : "";
        }
        return (isTimed(state) ? clocks + "; " : "") + "the engine is thinking (Ctrl-C makes it move)";
    }

    static boolean isTimed(State state) {
        return !state.timeLeft(Color.WHITE).isUnlimited()
                || !state.timeLeft(Color.BLACK).isUnlimited();
    }

    /** Shows whole seconds, and tenths when time is short, as a chess clock does. */
    static String reading(TimeLeft left) {
        if (left.isUnlimited()) {
            return left.toString();
        }
        Duration time = left.remaining();
        boolean isShort = time.compareTo(SHOW_TENTHS_BELOW) < 0;
        String seconds = Durations.clock(time.truncatedTo(ChronoUnit.SECONDS));
        return (isShort ? seconds + "." + time.toMillisPart() / 100 : seconds)
                + (left.movesToGo().isPresent()
                        ? " for " + Text.count(left.movesToGo().getAsInt(), "move")
                        : "");
    }
}
