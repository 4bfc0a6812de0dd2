package io.github.plyglass.lab.calls;

import static io.github.plyglass.lab.calls.Inputs.quoted;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.games.GameCollection;
import io.github.plyglass.impl.platform.Lazy;
import io.github.plyglass.lab.calls.Inputs.Games;
import io.github.plyglass.play.Analyser;
import io.github.plyglass.play.Reporter;
import io.github.plyglass.play.Reviewer;
import io.github.plyglass.puzzles.PuzzleCoach;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.tree.TreeLimits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The rows that search. */
final class SearchCalls {
    /** Two openings, two middlegames and two endgames. */
    private static final List<String> POSITIONS = List.of(
            "rnbqkb1r/1p2pppp/p2p1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R w KQkq - 0 6",
            "rnbq1rk1/ppp1bppp/4pn2/3p2B1/2PP4/2N1P3/PP3PPP/R2QKBNR w KQ - 1 6",
            "r1bq1rk1/pppnn1bp/3p2p1/3Ppp2/2P1P3/2N1BP2/PP2B1PP/R2QNRK1 b - - 1 11",
            "2rq1rk1/pb2bppp/1pn1pn2/8/3P4/P1NQ1N2/1PB2PPP/R1B1R1K1 w - - 3 14",
            "3r2k1/pp3pp1/2n1b2p/8/8/1P2BN1P/P4PP1/2R3K1 w - - 0 25",
            "8/5pk1/6p1/p6p/P1r4P/4RKP1/5P2/8 w - - 0 42");

    /** For the calls that search whole files. Far below their usual limits, so that the table takes only minutes. */
    private static final int FILE_NODES = 5_000;

    /** As the shell's {@code why} and {@code review} have them. */
    private static final int WHY_NODES = 30_000;

    private static final int REVIEW_NODES = 100_000;

    private final Inputs inputs;
    private final List<Call> calls = new ArrayList<>();

    private SearchCalls(Inputs inputs) {
        this.inputs = inputs;
    }

    static List<Call> of(Inputs inputs) {
        SearchCalls rows = new SearchCalls(inputs);
        List.of(2_000, 200_000).forEach(rows::addSearches);
        List.of(1000, 2600).forEach(rows::addRatedMoves);
        rows.addReviews();
        List.of(Games.ONE, Games.FIVE).forEach(rows::addFiles);
        return rows.calls;
    }

    private void addSearches(int nodes) {
        String input = String.format(Locale.ROOT, "6 x %,d nodes", nodes);
        calls.add(searching("search", input, builder -> builder, () -> SearchLimits.nodes(nodes))
                .inShell(inEachPosition("go nodes " + nodes))
                .beside(Programs.stockfish(
                        () -> POSITIONS.stream()
                                .map(fen -> "ucinewgame\nposition fen " + fen + "\ngo nodes " + nodes)
                                .toList(),
                        "bestmove",
                        inputs)));
        calls.add(searching(
                        "tree",
                        input,
                        builder -> builder,
                        () -> SearchLimits.nodes(nodes).withTree(TreeLimits.standard()))
                .inShell(inEachPosition("tree record nodes " + nodes)));
    }

    private void addRatedMoves(int rating) {
        calls.add(searching(
                        "rated",
                        "6 moves at " + rating,
                        builder -> builder.rating(rating, 1),
                        () -> SearchLimits.infinite())
                .inShell("rating " + rating, inEachPosition("go depth 30")));
    }

    /** The limits are made late, since no class of the library may be loaded before a cold call. */
    private static Call searching(
            String name, String input, UnaryOperator<Searcher.Builder> options, Supplier<SearchLimits> limits) {
        return Call.prepared(name, input, () -> {
            Lazy<Searcher> searcher =
                    new Lazy<>(() -> options.apply(Searcher.builder()).build());
            return () -> {
                for (String fen : POSITIONS) {
                    searcher.get().reset();
                    searcher.get().search(Position.fromFen(fen), limits.get());
                }
                return searcher;
            };
        });
    }

    private static String inEachPosition(String command) {
        return POSITIONS.stream()
                .map(fen -> "new; position fen " + fen + "; " + command)
                .collect(Collectors.joining("; "));
    }

    private void addReviews() {
        String line = "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5";
        calls.add(Call.of("why", "1 move", () -> {
                    Game game = Game.start().playAll(line);
                    return Reviewer.of(SearchLimits.nodes(WHY_NODES))
                            .judge(game, game.position().parseMove("h6"))
                            .toString();
                })
                .inShell("new; move " + line + "; why h6"));
        calls.add(Call.of(
                        "review",
                        Games.ONE.label,
                        () -> Reviewer.of(SearchLimits.nodes(REVIEW_NODES))
                                .withScreening(true)
                                .review(inputs.oneGame())
                                .html())
                // The shell remembers its last review, so another comes between.
                .inShell("new; move e4; review nodes 1; load" + quoted(inputs.file(Games.ONE)) + "; review"
                        + quoted(inputs.output("html"))));
    }

    private void addFiles(Games size) {
        Path file = inputs.file(size);
        String limit = "nodes " + FILE_NODES;
        String input = String.format(Locale.ROOT, "%s, %,d nodes", size.label, FILE_NODES);
        Supplier<Analyser> analyser = () -> Analyser.of(SearchLimits.nodes(FILE_NODES));
        calls.add(Call.of("analyse", input, () -> analyser.get().analyse(file, inputs.output("pgn")))
                .inShell("analyse" + quoted(file) + quoted(inputs.output("pgn")) + limit)
                .beside(Programs.stockfish(
                        () -> inputs.read(size).stream()
                                .flatMap(game -> game.positions().stream())
                                .map(position -> "position fen " + position.fen() + "\ngo " + limit)
                                .toList(),
                        "bestmove",
                        inputs)));
        calls.add(Call.of(
                        "puzzles",
                        input,
                        () -> PuzzleCoach.of(SearchLimits.nodes(FILE_NODES)).find(GameCollection.of(file)))
                .inShell("puzzles" + quoted(file) + quoted(inputs.output("csv")) + limit));
        calls.add(Call.of(
                        "report",
                        input,
                        () -> Reporter.of(Inputs.PLAYER)
                                .withAnalyser(analyser.get())
                                .report(file))
                .inShell("report" + quoted(file) + "player " + Inputs.PLAYER + " " + limit));
    }
}
