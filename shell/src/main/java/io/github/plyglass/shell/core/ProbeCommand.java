package io.github.plyglass.shell.core;

import io.github.plyglass.chess.CastlingSide;
import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.eval.TablebaseMove;
import io.github.plyglass.eval.TablebaseVerdict;
import io.github.plyglass.eval.Wdl;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Output;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Progress;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.TablebaseText;
import io.github.plyglass.shell.command.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The command {@code probe}. */
public final class ProbeCommand {
    private ProbeCommand() {}

    public static void register(CommandTable table) {
        table.add(SearchCommands.GROUP, "probe")
                .summary("Look the position and its moves up in the endgame tablebases")
                .help("""
                        Needs `set syzygy-path FOLDER` first. Gives the result with perfect play, and then each \
                        move's, the best first. DTZ is the number of plies to the next capture, pawn move or mate. A \
                        cursed win or a blessed loss is a draw by the 50-move rule. Repetitions in the game so far count too.

                        Fields: `wdl`, from -2 for a loss to 2 for a win; `dtz`, negative for the loser; `proved`, \
                        false if a win may yet be drawn by the 50-move rule or a repetition; `repetition`, true if \
                        only a repetition draws; and `moves`, each with `move`, `san` and these four for the side \
                        that makes it. Where the tables have no answer, `wdl` and `dtz` are null and `reason` says why.""")
                .example("set syzygy-path syzygy\nposition fen 8/k1P5/8/1K6/8/8/8/8 w - - 0 1; probe")
                .runs(ProbeCommand::probe);
        table.add(SearchCommands.GROUP, "verify")
                .parameters("[FOLDER...]")
                .summary("Check that endgame tablebase files are undamaged")
                .help("""
                        Reads every .rtbw and .rtbz file in the folders, or else those of `set syzygy-path`, and \
                        compares it with its checksum. It names each damaged file, and fails if there is one.

                        Fields: `sound`, the number of files that passed, and `problems`.""")
                .example("verify syzygy")
                .completer(Completer.files())
                .runs(ProbeCommand::verify);
    }

    private static Result verify(Session session, Arguments arguments) throws IOException, InterruptedException {
        List<Path> folders = new ArrayList<>();
        while (arguments.hasNext()) {
            folders.add(arguments.path("a folder"));
        }
        if (folders.isEmpty()) {
            return verify(tablesOf(session.searcher()), session.output());
        }
        try (Tablebase tables = Tablebase.open(folders.toArray(Path[]::new))) {
            return verify(tables, session.output());
        }
    }

    private static Result verify(Tablebase tables, Output output) throws InterruptedException {
        try (Progress progress = output.progress("Verifying", 100)) {
            tables.verify(share -> progress.update(Math.round(100 * share), ""));
        }
        List<String> problems = tables.problems();
        int sound = tables.files().size();
        String summary = TablebaseText.summary(tables);
        Result result = Result.ofText(page -> {
                    problems.forEach(problem -> page.line(Text.printable(problem)));
                    page.line("Sound: " + summary + ".");
                })
                .and(Result.ofFields("sound", sound, "problems", problems));
        if (!problems.isEmpty()) {
            throw new CommandException("found " + Text.count(problems.size(), "problem") + " with the tables")
                    .after(result);
        }
        return result;
    }

    private static Result probe(Session session, Arguments arguments) {
        arguments.end();
        Tablebase tables = tablesOf(session.searcher());
        Position position = session.position();
        Optional<TablebaseVerdict> verdict = tables.probe(session.game());
        if (verdict.isEmpty() || verdict.get().dtz().isEmpty()) {
            session.searches().warnOfProblems(tables);
        }
        if (verdict.isPresent()) {
            return new Verdict(verdict.get());
        }
        String reason = whyUnknown(tables, position);
        return Result.of(
                "Not in the tables: " + reason + ".",
                "wdl",
                Optional.empty(),
                "dtz",
                Optional.empty(),
                "moves",
                List.of(),
                "reason",
                reason);
    }

    /** An external engine opens its own tables, so here they are opened again from its option. */
    private static Tablebase tablesOf(Searcher searcher) {
        return searcher.tablebase()
                .or(() -> searcher.option("SyzygyPath").flatMap(path -> {
                    try (Searcher reader = Searcher.builder()
                            .hashMegabytes(1)
                            .option(path.name(), path.value())
                            .build()) {
                        return reader.tablebase();
                    }
                }))
                .orElseThrow(() ->
                        new CommandException("no tablebases are set; give their folder with: set syzygy-path FOLDER"));
    }

    private static String whyUnknown(Tablebase tables, Position position) {
        int men = position.squares(Color.WHITE).size()
                + position.squares(Color.BLACK).size();
        boolean mayCastle = Stream.of(Color.values())
                .anyMatch(color -> Stream.of(CastlingSide.values())
                        .anyMatch(side -> position.castlingRook(color, side).isPresent()));
        if (tables.maxPieces() == 0) {
            return "no WDL file (.rtbw) was found";
        } else if (men > tables.maxPieces()) {
            return "the position has " + men + " men, and the largest table " + tables.maxPieces();
        } else if (mayCastle) {
            return "they hold no position with castling rights";
        }
        return "they lack " + army(position, "KQRBNP") + " against " + army(position, "kqrbnp")
                + ", or an ending that a capture leads to";
    }

    private static String army(Position position, String letters) {
        StringBuilder army = new StringBuilder();
        for (int i = 0; i < letters.length(); i++) {
            int count = position.squares(Piece.fromLetter(letters.charAt(i)).orElseThrow())
                    .size();
            army.append("KQRBNP".substring(i, i + 1).repeat(count));
        }
        return army.toString();
    }

    private record Verdict(TablebaseVerdict verdict) implements Result {
        @Override
        public void text(Page page) {
            Position position = verdict.position();
            page.paragraph(headline());
            List<List<String>> rows = new ArrayList<>();
            for (TablebaseMove move : verdict.moves()) {
                int plies = Math.abs(move.dtz().orElse(0));
                rows.add(List.of(position.san(move.move()), name(move), plies == 0 ? "" : "DTZ " + plies));
            }
            page.table("lll", rows);
            int unknown = position.legalMoves().size() - rows.size();
            if (unknown > 0) {
                page.note("Left out for lack of a table: " + Text.count(unknown, "move") + ".");
            }
        }

        private String headline() {
            Position position = verdict.position();
            Wdl wdl = verdict.wdl();
            boolean whiteIsAhead = (position.sideToMove() == Color.WHITE) == (wdl.value() > 0);
            String winner = whiteIsAhead ? "White" : "Black";
            if (position.isCheckmate()) {
                return "Checkmate: " + winner + " has won.";
            } else if (verdict.isDrawnByRepetition()) {
                return "It is a draw by repetition, which the side that would otherwise lose can force.";
            } else if (wdl == Wdl.DRAW) {
                return position.isStalemate() ? "Stalemate." : "It is a draw with best play.";
            } else if (wdl.isDraw()) {
                return "It is a draw by the 50-move rule; without that rule, " + winner + " would win.";
            } else if (verdict.dtz().isEmpty()) {
                return winner + " wins" + (verdict.isProved() ? "" : " if the 50-move counter leaves time")
                        + ". A DTZ file is missing, so the tables cannot say how soon.";
            } else if (!verdict.isProved()) {
                return winner
                        + " wins unless the 50-move rule or a repetition comes first. The lines are too many to tell.";
            }
            int plies = Math.abs(verdict.dtz().getAsInt());
            return winner + " wins. With best play, the next capture, pawn move or mate comes in " + plies
                    + (plies == 1 ? " ply" : " plies") + " (DTZ " + plies + ").";
        }

        private static String name(TablebaseMove move) {
            return switch (move.wdl()) {
                case WIN -> move.isProved() ? "wins" : "wins (not proved)";
                case CURSED_WIN -> "draws (cursed win)";
                case DRAW -> move.isDrawnByRepetition() ? "draws (repetition)" : "draws";
                case BLESSED_LOSS -> "draws (blessed loss)";
                case LOSS -> move.isProved() ? "loses" : "loses (not proved)";
            };
        }

        @Override
        public void fields(Fields fields) {
            List<Result> moves = verdict.moves().stream()
                    .map(move -> Result.ofFields(
                            "move",
                            verdict.position().uci(move.move()),
                            "san",
                            verdict.position().san(move.move()),
                            "wdl",
                            move.wdl().value(),
                            "dtz",
                            move.dtz(),
                            "proved",
                            move.isProved(),
                            "repetition",
                            move.isDrawnByRepetition()))
                    .toList();
            fields.put("wdl", verdict.wdl().value())
                    .put("dtz", verdict.dtz())
                    .put("proved", verdict.isProved())
                    .put("repetition", verdict.isDrawnByRepetition())
                    .put("moves", moves);
        }
    }
}
