package io.github.plyglass.shell.core;

import io.github.plyglass.chess.Move;
import io.github.plyglass.eval.Score;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.LimitsReader;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.puzzles.Trainer;
import java.time.Duration;

/** The commands of a game against the engine. */
public final class PlayCommands {
    public static final String GROUP = "Playing";
    private static final SearchLimits HINT = SearchLimits.moveTime(Duration.ofMillis(500));

    private PlayCommands() {}

    public static void register(Opponent opponent, Trainer trainer, CommandTable table) {
        table.add(GROUP, "play")
                .parameters(PlayOptions.PARAMETERS + " | off")
                .summary("Play a game against the engine")
                .help("""
                        You take the side named, or else the side to move, and the game goes on from the current \
                        position. Type your moves, such as `e4` or `Nf3`, and the engine answers each. Ctrl-C makes it \
                        move at once.

                        CONTROL is any time control of `time`, such as `5+3`; without one, the clocks run on as they \
                        stand. Your time is real time, and the engine's is measured on the chosen `clock`. With neither \
                        control nor limit it takes up to a second a move.

                        A `rating` from 800 to 2600 makes the engine play like a person, and a `skill` from 1 to 12 \
                        weakens it by levels. Either stays set. At the prompt each such game gets a fresh `seed`, which \
                        is printed, unless you give one here or gave one to `rating` or `skill`. A script keeps the \
                        seed that is set, so it repeats.

                        At the prompt a rated opponent also takes a person's time over its moves, and may resign a lost \
                        game. With a limit, such as `movetime 1s`, it does neither.

                        Threefold repetition and the 50-move rule end the game with no claim. `play off`, or setting \
                        up another position, stops the clocks and leaves the game until `resume`. The fields are those \
                        of `position`; `reply`, the engine's move; and a weakened engine's `rating`, `skill` and `seed`.""")
                .example("play white 5+3 rating 1500\ne4\nhint\ntakeback\nresign")
                .completer(Completer.first("off").or(options()))
                .runs(opponent, PlayCommands::play);
        StrengthCommands.register(opponent.strength(), table, GROUP);
        table.add(GROUP, "hint")
                .parameters("[LIMIT...]")
                .summary("Suggest a move")
                .help(
                        "Searches at full skill for half a second, or to the limits given. Fields: `bestmove`, `san`, `score`."
                                + " In a puzzle of `train`, a bare `hint` gives the next of three hints. Its fields are `hint` and `step`.")
                .example("hint depth 6")
                .completer(Completer.limits())
                .runs((session, arguments) -> trainer.isAsking() && !opponent.isPlaying() && !arguments.hasNext()
                        ? trainer.hint()
                        : hint(session, arguments));
        table.add(GROUP, "takeback")
                .summary("Take back your last move and the engine's answer")
                .help("Both clocks go back too. It also works when the game has just ended. If your flag has fallen, it"
                        + " gives you the time for that move again.")
                .example("play depth 2; e4; takeback")
                .runs((session, arguments) -> {
                    arguments.end();
                    return opponent.takeBack();
                });
        table.add(GROUP, "draw")
                .summary("Offer the engine a draw")
                .help("It accepts if it is clearly worse or could never mate. From move 30, or with ten men or fewer"
                        + " on the board, it also accepts in a level position. The fields are those of `position`, and"
                        + " `accepted`.")
                .example("play depth 2; e4; draw")
                .runs((session, arguments) -> {
                    arguments.end();
                    return opponent.offerDraw();
                });
        table.add(GROUP, "resign")
                .summary("Give up the game")
                .help("The game stays on the board. `save` writes it with the players, the date and the result.")
                .example("play depth 2; f3; resign")
                .runs((session, arguments) -> {
                    arguments.end();
                    return opponent.resign();
                });
    }

    /** Completes the options of {@code play}. */
    public static Completer options() {
        return Completer.words("white", "black", "rating", "skill", "seed").or(Completer.limits());
    }

    /** Tells whether a game was saved in the middle of {@code play}. */
    public static boolean isAdjourned(PgnGame game) {
        return game.result().equals("*") && game.tag(PlayOptions.TAG).isPresent();
    }

    private static Result play(Opponent opponent, Session session, Arguments arguments) {
        if (arguments.accept("off")) {
            arguments.end();
            boolean wasPlaying = opponent.isPlaying();
            opponent.leave();
            return wasPlaying ? Result.of("The game is on hold; 'resume' goes back to it.") : Result.none();
        }
        return opponent.begin(new PlayOptions().read(session, arguments));
    }

    private static Result hint(Session session, Arguments arguments) {
        SearchLimits limits = arguments.hasNext()
                ? LimitsReader.readAll(session, arguments)
                : HINT.withClock(session.timing().clock());
        if (limits.isInfinite() || limits.timeLeft().isPresent()) {
            throw arguments.error("a hint takes limits of depth, nodes or time");
        }
        SearchResult result = Strength.atFull(session, () -> session.searches().silently(limits));
        Move move = result.bestMove().orElseThrow(() -> new CommandException("there is no legal move"));
        return new Hint(move, result.position().san(move), result.score());
    }

    private record Hint(Move move, String san, Score score) implements Result {
        @Override
        public void text(Page page) {
            page.line("Hint: " + page.styled(Style.BOLD, san) + " (" + score + ")");
        }

        @Override
        public void fields(Fields fields) {
            fields.put("bestmove", move).put("san", san).put("score", score);
        }
    }
}
