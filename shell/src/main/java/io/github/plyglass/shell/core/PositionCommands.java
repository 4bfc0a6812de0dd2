package io.github.plyglass.shell.core;

import io.github.plyglass.chess.FenReading;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.IllegalMoveException;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.GameView;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.puzzles.Trainer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;

/** The commands that set up a position, move in it and describe it. */
public final class PositionCommands {
    private static final String GROUP = "Positions";
    private static final List<String> STARTS = List.of("startpos", "fen", "chess960", "moves");

    private PositionCommands() {}

    public static void register(Opponent opponent, Trainer trainer, CommandTable table) {
        table.add(GROUP, "position")
                .parameters("[startpos | fen FEN | chess960 N [N]] [moves MOVE...]")
                .summary("Set up a position, or print its FEN")
                .help("""
                        A FEN may be an X-FEN or a Shredder-FEN, and needs no quotes. What a board editor leaves \
                        wrong, such as a castling right with no rook, is mended with a notice. `chess960` takes a number from 0 \
                        to 959, or one for each side. Moves are in SAN or UCI, with or without move numbers. After an \
                        error the position stays as it was.

                        Fields: `fen`, `side`, `plies`, `check`, `result`, `ending`, `claim`.""")
                .example("position startpos moves e4 c5 Nf3\nposition fen 4k3/8/8/8/8/8/8/R3K3 w Q - 0 1")
                .completer(PositionCommands::completePosition)
                .runs(PositionCommands::position);
        table.add(GROUP, "new")
                .summary("Start a new game, and forget all earlier searches")
                .help("Sets up the starting position, empties the searcher's tables and gives both sides their full"
                        + " time. Settings stay. A search after `new` to a depth or a number of nodes"
                        + " always gives the same result.")
                .example("new")
                .runs(opponent, PositionCommands::newGame);
        table.add(GROUP, "board")
                .parameters("[flip]")
                .summary("Draw the board, and name the opening")
                .help("`flip` turns the board round from now on. The fields are those of `position`, with `eco`,"
                        + " `opening` and `key`, the Polyglot key.")
                .example("board flip")
                .completer(Completer.first("flip"))
                .runs(PositionCommands::board);
        table.add(GROUP, "flip").summary("Turn the board round").example("flip").runs((session, arguments) -> {
            arguments.end();
            session.view().flip();
            return GameView.boardIfInteractive(session)
                    .and(Result.ofFields("flipped", session.view().isFlipped()));
        });
        table.add(GROUP, "move")
                .parameters("MOVE... | best")
                .summary("Play moves")
                .help(
                        "Moves are in SAN or UCI, in any case if only one reading is legal. The word `move` may be left out. `move best` plays the move that the"
                                + " last search found here. If one move is wrong, none is played.")
                .example("move e4 e7e5 Nf3\ngo depth 8; move best")
                .completer((session, before, typed) -> movesAfter(session.game(), before, typed))
                .runs((session, arguments) -> move(opponent, trainer, session, arguments));
        table.add(GROUP, "undo")
                .parameters("[PLIES]")
                .summary("Take moves back")
                .help("Takes back one ply, or as many as you say. During `play`, a bare `undo` is a `takeback`.")
                .example("move e4 e5; undo 2")
                .runs(opponent, PositionCommands::undo);
        table.add(GROUP, "moves")
                .parameters("[played]")
                .summary("List the legal moves, or those played so far")
                .help("Fields: `count`, `moves` (UCI), `san`.")
                .example("moves")
                .completer(Completer.first("played"))
                .runs(PositionCommands::moves);
        PerftCommand.register(table, GROUP);
        EvalCommand.register(table, GROUP);
        MotifsCommand.register(table, GROUP);
        OpeningCommands.register(table, GROUP);
    }

    private static Result position(Session session, Arguments arguments) {
        if (!arguments.hasNext()) {
            return Result.of(session.position().fen()).and(GameView.fields(session.game()));
        }
        boolean goesOn = arguments.peek().equals("moves");
        Game game = readGame(session, arguments, session.output()::notice);
        if (goesOn) {
            session.openGame().playUpTo(game);
        } else {
            session.setGame(game);
        }
        return GameView.changed(session);
    }

    private static Game readGame(Session session, Arguments arguments, Consumer<String> notices) {
        Game game = session.game();
        if (arguments.accept("startpos")) {
            game = Game.start();
        } else if (arguments.accept("chess960")) {
            int white = arguments.integer("a number", 0, 959);
            int black = atMoves(arguments) ? white : arguments.integer("a number", 0, 959);
            game = Game.from(Position.chess960(white, black));
        } else if (arguments.accept("fen") || arguments.peek().contains("/")) {
            StringJoiner fen = new StringJoiner(" ");
            do {
                fen.add(arguments.next("a FEN"));
            } while (!atMoves(arguments));
            arguments.accept("moves");
            return playFromFen(fen.toString(), arguments.rest(), notices);
        } else if (!atMoves(arguments)) {
            throw arguments.unexpected(STARTS);
        }
        if (arguments.hasNext() && !arguments.accept("moves")) {
            throw arguments.unexpected(List.of("moves"));
        }
        return play(game, arguments.rest());
    }

    /** Castling rights that look stale are Chess960's after all, if only then the moves are legal. */
    private static Game playFromFen(String fen, List<String> moves, Consumer<String> notices) {
        FenReading reading = Position.readFen(fen);
        Game game;
        try {
            game = play(Game.from(reading.position()), moves);
        } catch (IllegalMoveException e) {
            FenReading chess960 = Position.readFen(fen, true);
            if (chess960.problems().size() >= reading.problems().size()) {
                reading.notices().forEach(notices);
                throw e;
            }
            reading = chess960;
            game = play(Game.from(reading.position()), moves);
        }
        reading.notices().forEach(notices);
        return game;
    }

    private static boolean atMoves(Arguments arguments) {
        return !arguments.hasNext() || arguments.peek().equals("moves");
    }

    static Game play(Game start, List<String> words) {
        Game game = start;
        for (String word : words) {
            String move = withoutNumber(word);
            if (!move.isEmpty() || word.isEmpty()) {
                game = game.play(game.position().parseTypedMove(move));
            }
        }
        return game;
    }

    private static String withoutNumber(String word) {
        int digits = 0;
        while (digits < word.length() && Character.isDigit(word.charAt(digits))) {
            digits++;
        }
        int dots = digits;
        while (dots < word.length() && word.charAt(dots) == '.') {
            dots++;
        }
        return dots > digits ? word.substring(dots) : word;
    }

    private static List<String> completePosition(Session session, List<String> before, String typed) {
        int moves = before.indexOf("moves");
        if (moves < 0) {
            return before.isEmpty() ? STARTS : List.of("moves");
        }
        Game game = readGame(session, new Arguments(before.subList(0, moves), "position"), notice -> {});
        return movesAfter(game, before.subList(moves + 1, before.size()), typed);
    }

    static List<String> movesAfter(Game game, List<String> moves, String typed) {
        return Completer.legalMoves(play(game, moves).position(), typed);
    }

    private static Result newGame(Opponent opponent, Session session, Arguments arguments) {
        arguments.end();
        session.idleSearcher().reset();
        session.timing().restart();
        session.setGame(Game.start());
        opponent.leave();
        return GameView.changed(session);
    }

    private static Result board(Session session, Arguments arguments) {
        boolean flip = arguments.accept("flip");
        arguments.end();
        if (flip) {
            session.view().flip();
        }
        Game game = session.game();
        Position position = game.position();
        return session.view()
                .board(game)
                .and(OpeningCommands.caption(session))
                .and(Result.ofText(page -> page.line(GameView.state(game)).line(Style.FAINT, position.fen())))
                .and(GameView.fields(game))
                .and(Result.ofFields("key", HexFormat.of().toHexDigits(position.polyglotKey())));
    }

    private static Result move(Opponent opponent, Trainer trainer, Session session, Arguments arguments)
            throws InterruptedException {
        Game before = session.game();
        Game after;
        try {
            after = arguments.accept("best") ? before.play(bestMove(session)) : play(before, arguments.rest());
        } catch (IllegalMoveException e) {
            // At the prompt the board is in view, so the message needs no FEN.
            throw session.isAtPrompt() && !e.reason().isEmpty()
                    ? new CommandException("illegal move " + Text.quote(e.text()) + ": " + e.reason())
                    : e;
        }
        arguments.end();
        List<Move> played = lastMoves(after, after.plies() - before.plies());
        if (played.isEmpty()) {
            throw arguments.error("expected a move");
        }
        if (opponent.isPlaying()) {
            if (played.size() > 1) {
                throw new CommandException("in a game against the engine, play one move at a time");
            }
            return opponent.answer(played.get(0));
        } else if (trainer.isAsking()) {
            if (played.size() > 1) {
                throw new CommandException("in a puzzle, play one move at a time");
            }
            return trainer.answer(played.get(0));
        }
        session.openGame().playUpTo(after);
        return Result.of(before.position().sanLine(played), "moves", played).and(GameView.changed(session));
    }

    /** Unlike {@link Game#moves}, this takes no longer in a long game. */
    private static List<Move> lastMoves(Game game, int count) {
        Deque<Move> moves = new ArrayDeque<>();
        for (Game earlier = game; moves.size() < count; earlier = earlier.undo()) {
            moves.push(earlier.lastMove().orElseThrow());
        }
        return List.copyOf(moves);
    }

    private static Move bestMove(Session session) {
        session.searches().finish();
        return session.searches()
                .last()
                .filter(result -> result.position().equals(session.position()))
                .flatMap(SearchResult::bestMove)
                .orElseThrow(() -> new CommandException("no search has found a move in this position; 'go' first"));
    }

    private static Result undo(Opponent opponent, Session session, Arguments arguments) {
        if (!arguments.hasNext() && opponent.isPlaying()) {
            return opponent.takeBack();
        }
        int plies = arguments.hasNext() ? arguments.integer("a number of plies", 1, Game.MAX_PLIES) : 1;
        arguments.end();
        Game game = session.game();
        if (plies > game.plies()) {
            throw new CommandException(
                    game.plies() == 0 ? "there is no move to undo" : "only " + game.plies() + " can be undone");
        }
        for (int i = 0; i < plies; i++) {
            session.openGame().undo();
        }
        return GameView.changed(session);
    }

    private static Result moves(Session session, Arguments arguments) {
        boolean played = arguments.accept("played");
        arguments.end();
        return played ? MoveList.played(session.game()) : MoveList.legal(session.position());
    }
}
