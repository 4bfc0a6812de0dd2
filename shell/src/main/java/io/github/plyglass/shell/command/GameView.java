package io.github.plyglass.shell.command;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.chess.Position;
import java.util.Locale;
import java.util.Optional;

/** Shows the session's game, from the side that the user chose. */
public final class GameView {
    private volatile boolean flipped;
    private volatile boolean alwaysInView;
    private volatile boolean fullScreen;
    private volatile Runnable redraw = () -> {};

    GameView() {}

    public void setFlipped(boolean value) {
        flipped = value;
    }

    public boolean isFlipped() {
        return flipped;
    }

    /** Says whether the board stands above the prompt anyway, so that commands need not draw it after a move. */
    public void setAlwaysInView(boolean value) {
        alwaysInView = value;
    }

    public boolean isFullScreen() {
        return fullScreen;
    }

    public void setFullScreen(boolean value) {
        fullScreen = value;
    }

    /** Sets what shows a change at once, in the middle of a command. */
    public void onChange(Runnable action) {
        redraw = action;
    }

    public void showChange() {
        redraw.run();
    }

    public void flip() {
        flipped = !flipped;
    }

    /** Returns a picture of the game's board, with the last move marked. */
    public Result board(Game game) {
        boolean fromBlack = flipped;
        return Result.ofText(
                page -> page.line(BoardPicture.of(game.position(), game.lastMove(), fromBlack, page.screen())));
    }

    /** Returns a picture of the session's board in the REPL, and nothing in a script. */
    public static Result boardIfInteractive(Session session) {
        return session.isInteractive() && !session.view().alwaysInView && !session.view().fullScreen
                ? session.view().board(session.game())
                : Result.none();
    }

    /** Follows a change of the game: the REPL gets the board, and a script only an ending. */
    public static Result changed(Session session) {
        Game game = session.game();
        Optional<Outcome> outcome = game.outcome();
        Optional<Outcome> claim = game.claimableDraw();
        return boardIfInteractive(session)
                .and(outcome.isPresent() || claim.isPresent() ? Result.of(state(game)) : Result.none())
                .and(fields(game, outcome, claim));
    }

    /** Says whose move it is, or how the game has ended. */
    public static String state(Game game) {
        if (game.outcome().isPresent()) {
            return "Game over: " + game.outcome().get();
        }
        Position position = game.position();
        return position.sideToMove().displayName() + " to move" + (position.isCheck() ? ", in check" : "")
                + game.claimableDraw()
                        .map(draw -> "; a draw can be claimed (" + draw.termination() + ")")
                        .orElse("");
    }

    /** Returns the fields of {@code position}. */
    public static Result fields(Game game) {
        return fields(game, game.outcome(), game.claimableDraw());
    }

    private static Result fields(Game game, Optional<Outcome> outcome, Optional<Outcome> claim) {
        Position position = game.position();
        return Result.ofFields(
                "fen", position.fen(),
                "side", position.sideToMove().name().toLowerCase(Locale.ROOT),
                "plies", game.plies(),
                "check", position.isCheck(),
                "result", outcome.map(Outcome::result).orElse("*"),
                "ending", outcome.map(Outcome::termination),
                "claim", claim.map(Outcome::termination));
    }
}
