package io.github.plyglass.shell.core;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.NotationException;
import io.github.plyglass.eval.Score;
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
import io.github.plyglass.time.TimeControl;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;

/** The commands of a game against the engine. */
public final class PlayCommands {
    private static final String GROUP = "Playing";
    private static final SearchLimits HINT = SearchLimits.moveTime(Duration.ofMillis(500));

    private PlayCommands() {}

    public static void register(CommandTable table) {
        table.add(GROUP, "play")
                .parameters("[white | black] [CONTROL] [skill LEVEL] [LIMIT...] | off")
                .summary("Play a game against the engine")
                .help("""
                        You take the side named, or else the side to move, and the game goes on from the current \
                        position. Type your moves, such as `e4` or `Nf3`, and the engine answers each. Ctrl-C makes it \
                        move at once.

                        CONTROL is any time control of `time`, such as `5+3`; without one, the clocks run on as they \
                        stand. Your time is real time, and the engine's is measured on the chosen `clock`. A `skill` \
                        from 1 to 12 weakens the engine, and stays set. With neither control nor limit it takes up to a \
                        second a move.

                        Threefold repetition and the 50-move rule end the game with no claim. `play off`, or setting \
                        up another position, leaves it. The fields are those of `position`, and `reply`, the engine's \
                        move.""")
                .example("play white 5+3 skill 4\ne4\nhint\ntakeback\nresign")
                .completer(Completer.first("white", "black", "off")
                        .or(Completer.words("skill"))
                        .or(Completer.limits()))
                .runs(PlayCommands::play);
        StrengthCommands.register(table, GROUP);
        table.add(GROUP, "hint")
                .parameters("[LIMIT...]")
                .summary("Suggest a move")
                .help(
                        "Searches at full skill for half a second, or to the limits given. Fields: `bestmove`, `san`, `score`.")
                .example("hint depth 6")
                .completer(Completer.limits())
                .runs(PlayCommands::hint);
        table.add(GROUP, "takeback")
                .summary("Take back your last move and the engine's answer")
                .help("Both clocks go back too. It also works when the game has just ended.")
                .example("play depth 2; e4; takeback")
                .runs((session, arguments) -> {
                    arguments.end();
                    return Opponent.of(session).takeBack();
                });
        table.add(GROUP, "resign")
                .summary("Give up the game")
                .help("The game stays on the board. `save` writes it with the players, the date and the result.")
                .example("play depth 2; f3; resign")
                .runs((session, arguments) -> {
                    arguments.end();
                    return Opponent.of(session).resign();
                });
    }

    /** Returns both clocks, with the user's running, while a game against the engine is timed. Any thread may ask. */
    public static Supplier<String> clocks(Session session) {
        return Opponent.of(session)::clocks;
    }

    /** Returns the latest game against the engine, whether or not it is still on the board. */
    public static Optional<PlayedGame> lastGame(Session session) {
        return Opponent.of(session).lastGame();
    }

    private static Result play(Session session, Arguments arguments) {
        if (arguments.accept("off")) {
            arguments.end();
            Opponent.of(session).leave();
            return Result.none();
        }
        Color side = session.position().sideToMove();
        TimeControl control = null;
        OptionalInt skill = OptionalInt.empty();
        LimitsReader reader = new LimitsReader(session);
        while (arguments.hasNext()) {
            if (arguments.accept("white")) {
                side = Color.WHITE;
            } else if (arguments.accept("black")) {
                side = Color.BLACK;
            } else if (arguments.accept("skill")) {
                skill = OptionalInt.of(Strength.readLevel(arguments));
            } else if (reader.read(arguments)) {
                if (reader.wasGiven() && reader.limits().isInfinite()
                        || !reader.limits().rootMoves().isEmpty()) {
                    throw arguments.error("the engine takes limits of depth, nodes or time");
                }
            } else if (control == null) {
                control = control(arguments);
            } else {
                throw arguments.unexpected(LimitsReader.KEYWORDS);
            }
        }
        skill.ifPresent(level -> Strength.setLevel(session, level));
        return Opponent.of(session)
                .begin(side, Optional.ofNullable(control), reader.limits().withMultiPv(1));
    }

    private static TimeControl control(Arguments arguments) {
        try {
            TimeControl control = TimeControl.parse(arguments.peek());
            arguments.next("a time control");
            return control;
        } catch (NotationException e) {
            if (!arguments.peek().isEmpty()
                    && Character.isDigit(arguments.peek().charAt(0))) {
                throw e;
            }
            throw arguments.unexpected(List.of("white", "black", "off", "skill", "depth", "nodes", "movetime"));
        }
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
