package io.github.plyglass.shell.core;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.Position;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.Progress;
import io.github.plyglass.shell.command.Reply;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.time.Usage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/** The commands that set up a position, move in it and describe it. */
public final class PositionCommands {
    private static final String GROUP = "Positions";
    private static final List<String> STARTS = List.of("startpos", "fen", "chess960", "moves");

    private PositionCommands() {}

    public static void register(CommandTable table) {
        table.add(GROUP, "position")
                .parameters("[startpos | fen FEN | chess960 N [N]] [moves MOVE...]")
                .summary("Set up a position, or print its FEN")
                .help("""
                        A FEN may be an X-FEN or a Shredder-FEN, and needs no quotes. `chess960` takes a number from 0 \
                        to 959, or one for each side. Moves are in SAN or UCI, with or without move numbers. After an \
                        error the position stays as it was.

                        Fields: `fen`, `side`, `plies`, `check`, `result`, `ending`, `claim`.""")
                .example("position startpos moves e4 c5 Nf3\nposition fen 4k3/8/8/8/8/8/8/R3K3 w Q - 0 1")
                .completer(PositionCommands::completePosition)
                .runs(PositionCommands::position);
        table.add(GROUP, "new")
                .summary("Start a new game, and forget all earlier searches")
                .help("Sets up the starting position, empties the searcher's tables and gives both sides their full"
                        + " time. Settings stay. On one thread, a search after `new` to a depth or a number of nodes"
                        + " always gives the same result.")
                .example("new")
                .runs(PositionCommands::newGame);
        table.add(GROUP, "board")
                .parameters("[flip]")
                .summary("Draw the board")
                .help("`flip` turns the board round from now on. The fields are those of `position`, and `key`, the"
                        + " Polyglot key.")
                .example("board flip")
                .completer(Completer.first("flip"))
                .runs(PositionCommands::board);
        table.add(GROUP, "move")
                .parameters("MOVE... | best")
                .summary("Play moves")
                .help("Moves are in SAN or UCI. The word `move` may be left out. `move best` plays the move that the"
                        + " last search found here. If one move is wrong, none is played.")
                .example("move e4 e7e5 Nf3\ngo depth 8; move best")
                .completer((session, before, typed) -> movesAfter(session.game(), before, typed))
                .runs(PositionCommands::move);
        table.add(GROUP, "undo")
                .parameters("[PLIES]")
                .summary("Take moves back")
                .help("Takes back one ply, or as many as you say. During `play`, a bare `undo` is a `takeback`.")
                .example("move e4 e5; undo 2")
                .runs(PositionCommands::undo);
        table.add(GROUP, "moves")
                .parameters("[played]")
                .summary("List the legal moves, or those played so far")
                .help("Fields: `count`, `moves` (UCI), `san`.")
                .example("moves")
                .completer(Completer.first("played"))
                .runs(PositionCommands::moves);
        table.add(GROUP, "perft")
                .parameters("DEPTH [divide]")
                .summary("Count the lines of play to a depth")
                .help("`divide` gives the count after each first move. Fields: `depth`, `nodes`, `time`, `nps`, and"
                        + " with `divide` also `moves`.")
                .example("perft 5")
                .completer((session, before, typed) -> before.size() == 1 ? List.of("divide") : List.of())
                .runs(PositionCommands::perft);
        EvalCommand.register(table, GROUP);
    }

    private static void position(Session session, Arguments arguments, Reply reply) {
        if (!arguments.hasNext()) {
            reply.line(session.position().fen());
            GameView.addFields(session.game(), reply);
            return;
        }
        session.setGame(readGame(session, arguments));
        GameView.changed(session, reply);
    }

    private static Game readGame(Session session, Arguments arguments) {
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
            game = Game.from(Position.fromFen(fen.toString()));
        } else if (!atMoves(arguments)) {
            throw arguments.unexpected(STARTS);
        }
        if (arguments.hasNext() && !arguments.accept("moves")) {
            throw arguments.unexpected(List.of("moves"));
        }
        return play(game, arguments.rest());
    }

    private static boolean atMoves(Arguments arguments) {
        return !arguments.hasNext() || arguments.peek().equals("moves");
    }

    private static Game play(Game start, List<String> words) {
        Game game = start;
        for (String word : words) {
            String move = withoutNumber(word);
            if (!move.isEmpty() || word.isEmpty()) {
                game = game.play(move);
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
        Game game = readGame(session, new Arguments(before.subList(0, moves), "position"));
        return movesAfter(game, before.subList(moves + 1, before.size()), typed);
    }

    private static List<String> movesAfter(Game game, List<String> moves, String typed) {
        return Completer.legalMoves(play(game, moves).position(), typed);
    }

    private static void newGame(Session session, Arguments arguments, Reply reply) {
        arguments.end();
        session.idleSearcher().reset();
        session.timing().restart();
        session.setGame(Game.start());
        Opponent.of(session).leave();
        GameView.changed(session, reply);
    }

    private static void board(Session session, Arguments arguments, Reply reply) {
        boolean flip = arguments.accept("flip");
        arguments.end();
        if (flip) {
            GameView.of(session).flip();
        }
        Game game = session.game();
        GameView.of(session).draw(game, reply);
        reply.line(GameView.state(game))
                .line(reply.styled(Style.FAINT, game.position().fen()));
        GameView.addFields(game, reply);
        reply.field("key", HexFormat.of().toHexDigits(game.position().polyglotKey()));
    }

    private static void move(Session session, Arguments arguments, Reply reply) {
        Game before = session.game();
        Game after = arguments.accept("best") ? before.play(bestMove(session)) : play(before, arguments.rest());
        arguments.end();
        List<Move> played = after.moves().subList(before.plies(), after.plies());
        if (played.isEmpty()) {
            throw arguments.error("expected a move");
        }
        Opponent opponent = Opponent.of(session);
        if (opponent.isPlaying()) {
            if (played.size() > 1) {
                throw new CommandException("in a game against the engine, play one move at a time");
            }
            opponent.answer(played.get(0), reply);
            return;
        }
        session.setGame(after);
        reply.line(before.position().sanLine(played)).field("moves", played);
        GameView.changed(session, reply);
    }

    private static Move bestMove(Session session) {
        session.searches().finish();
        return session.searches()
                .last()
                .filter(result -> result.position().equals(session.position()))
                .flatMap(SearchResult::bestMove)
                .orElseThrow(() -> new CommandException("no search has found a move in this position; 'go' first"));
    }

    private static void undo(Session session, Arguments arguments, Reply reply) {
        if (!arguments.hasNext() && Opponent.of(session).isPlaying()) {
            Opponent.of(session).takeBack(reply);
            return;
        }
        int plies = arguments.hasNext() ? arguments.integer("a number of plies", 1, Game.MAX_PLIES) : 1;
        arguments.end();
        Game game = session.game();
        if (plies > game.plies()) {
            throw new CommandException(
                    game.plies() == 0 ? "there is no move to undo" : "only " + game.plies() + " can be undone");
        }
        for (int i = 0; i < plies; i++) {
            game = game.undo();
        }
        session.setGame(game);
        GameView.changed(session, reply);
    }

    private static void moves(Session session, Arguments arguments, Reply reply) {
        boolean played = arguments.accept("played");
        arguments.end();
        Game game = session.game();
        Position position = game.position();
        List<Move> moves = new ArrayList<>(played ? game.moves() : position.legalMoves());
        List<String> san = new ArrayList<>();
        if (played) {
            List<Position> positions = game.positions();
            for (int ply = 0; ply < moves.size(); ply++) {
                san.add(positions.get(ply).san(moves.get(ply)));
            }
            reply.line(Text.wrap(
                    moves.isEmpty() ? "no move has been played" : game.toString(),
                    reply.screen().width()));
        } else {
            moves.sort(Comparator.comparing(position::san));
            moves.forEach(move -> san.add(position.san(move)));
            String list = moves.isEmpty() ? "" : ": " + String.join(" ", san);
            reply.line(Text.wrap(
                    Text.count(moves.size(), "legal move") + list,
                    reply.screen().width()));
        }
        reply.field("count", moves.size()).field("moves", moves).field("san", san);
    }

    private static void perft(Session session, Arguments arguments, Reply reply) {
        boolean divide = arguments.flag("divide");
        int depth = arguments.integer("a depth", divide ? 1 : 0, 64);
        arguments.end();
        MoveGenerator generator = MoveGenerator.standard();
        Position position = session.position();
        long began = System.nanoTime();
        Map<String, Long> counts = new TreeMap<>();
        long nodes = depth == 0 ? generator.perft(position, 0) : 0;
        List<Move> firstMoves = depth == 0 ? List.of() : position.legalMoves();
        try (Progress progress = reply.progress("perft", firstMoves.size())) {
            for (Move move : firstMoves) {
                progress.update(counts.size(), move.toString());
                long count = generator.perft(position.play(move), depth - 1);
                counts.put(move.toString(), count);
                nodes += count;
            }
        }
        Usage usage = Usage.of(Duration.ofNanos(System.nanoTime() - began), nodes);
        reply.field("depth", depth).field("nodes", nodes);
        reply.field("time", usage.wallTime()).field("nps", usage.nodesPerSecond());
        if (divide) {
            counts.forEach((move, count) -> reply.line(move + ": " + count));
            reply.field("moves", counts);
        }
        reply.line("perft " + depth + ": " + nodes + (nodes == 1 ? " node in " : " nodes in ")
                + Text.time(usage.wallTime()) + ", " + Text.rough(usage.nodesPerSecond()) + " nodes/s");
    }
}
