package io.github.plyglass.lab.calls;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.format.BoardSvg;
import io.github.plyglass.format.OpeningNames;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PolyglotBook;
import io.github.plyglass.lab.calls.Call.Peer;
import io.github.plyglass.lab.calls.Inputs.Games;
import io.github.plyglass.lab.tablebase.ProbeSpeed;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** The rows for the rules, the notation, and what is known of a position without a search. */
final class RuleCalls {
    private static final String START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    private static final String KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

    private final Inputs inputs;
    private final List<Call> calls = new ArrayList<>();

    private RuleCalls(Inputs inputs) {
        this.inputs = inputs;
    }

    static List<Call> of(Inputs inputs) {
        RuleCalls rows = new RuleCalls(inputs);
        rows.addTrees("start", START, 4);
        rows.addTrees("start", START, 6);
        rows.addTrees("Kiwipete", KIWIPETE, 5);
        rows.addGames(Games.ONE);
        rows.addGames(Games.THOUSANDS);
        rows.addPositions(Games.ONE, Games.HUNDRED);
        rows.addPositions(Games.HUNDRED, Games.MADE_UP);
        if (Files.isDirectory(inputs.tables())) {
            rows.addProbes(100);
            rows.addProbes(100_000);
        }
        return rows.calls;
    }

    private void addTrees(String name, String fen, int depth) {
        String input = name + ", depth " + depth;
        Peer stockfish = Programs.stockfish(
                () -> List.of("position fen " + fen + "\ngo perft " + depth), "Nodes searched", inputs);
        calls.add(Call.of("perft", input, () -> MoveGenerator.standard().perft(Position.fromFen(fen), depth))
                .inShell("position fen " + fen, "perft " + depth)
                .beside(stockfish));
        calls.add(
                Call.of("walk", input, () -> walk(Position.fromFen(fen), depth)).beside(stockfish));
    }

    /** Counts leaves as a user of the immutable API would. */
    private static long walk(Position position, int depth) {
        List<Move> moves = position.legalMoves();
        if (depth == 1) {
            return moves.size();
        }
        long leaves = 0;
        for (Move move : moves) {
            leaves += walk(position.play(move), depth - 1);
        }
        return leaves;
    }

    private void addGames(Games size) {
        addEach("to-bytes", size, game -> game, Game::toBytes);
        addEach("from-bytes", size, Game::toBytes, Game::fromBytes);
        addEach("to-pgn", size, game -> game, Game::toPgn);
        addEach("from-pgn", size, Game::toPgn, PgnGame::parse);
        addEach("opening", size, game -> game, game -> OpeningNames.builtIn().find(game));
    }

    private void addPositions(Games size, Games bookSize) {
        addEach("to-fen", size, Game::positions, each(Position::fen));
        addEach(
                "from-fen",
                size,
                game -> game.positions().stream().map(Position::fen).toList(),
                each(Position::fromFen));
        addEach("outcome", size, RuleCalls::beginnings, each(Game::outcome));
        addEach(
                "evaluate",
                size,
                Game::positions,
                positions -> positions.stream().map(Evaluator.neural()::score).toList());
        addEach(
                "svg",
                size,
                Game::positions,
                each(position -> BoardSvg.of(position).toString().length()));
        addEach("tactics", size, RuleCalls::beginnings, each(RuleCalls::lastTactics));
        calls.add(Call.prepared("book-moves", size.label, () -> {
            List<Game> games = inputs.read(size);
            return () -> {
                PolyglotBook book = PolyglotBook.open(inputs.book(bookSize));
                return games.stream()
                        .map(Game::positions)
                        .map(each(book::entries))
                        .toList();
            };
        }));
    }

    /** Adds a row that does some work on what it has prepared from each game. */
    private <T> void addEach(String name, Games size, Function<Game, T> prepare, Function<T, ?> work) {
        calls.add(Call.prepared(name, size.label, () -> {
            List<T> prepared = inputs.read(size).stream().map(prepare).toList();
            return () -> prepared.stream().<Object>map(work).reduce((one, next) -> next);
        }));
    }

    private static <T, R> Function<List<T>, List<R>> each(Function<T, R> work) {
        return list -> list.stream().map(work).toList();
    }

    private static List<Game> beginnings(Game game) {
        return Stream.iterate(game, longer -> longer.plies() > 0, Game::undo).toList();
    }

    private static List<Tactic> lastTactics(Game game) {
        return Tactic.find(game.undo(), List.of(game.lastMove().orElseThrow()));
    }

    private void addProbes(int count) {
        calls.add(Call.prepared(
                        "probe",
                        String.format(Locale.ROOT, "%,d positions", count),
                        () -> ProbeSpeed.ours(inputs.tables(), count))
                .beside(new Peer("Fathom", () -> {
                    double[] millis = ProbeSpeed.fathomMillis(inputs.tables(), count);
                    return new Timing(millis[0], Arrays.stream(millis).min().orElseThrow(), Double.NaN);
                })));
    }
}
