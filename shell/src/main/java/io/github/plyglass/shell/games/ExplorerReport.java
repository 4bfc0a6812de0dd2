package io.github.plyglass.shell.games;

import io.github.plyglass.chess.Color;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.games.Exploration;
import io.github.plyglass.games.ExploredMove;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The explorer's table for one position. */
public record ExplorerReport(Exploration found, GameSelection selection) implements Result {
    private static final int BAR_WIDTH = 20;

    @Override
    public void text(Page page) {
        if (found.games() == 0) {
            page.line("No " + (selection.isWholeFile() ? "" : "matching ") + "game reached this position.");
            return;
        }
        table(page, found, Integer.MAX_VALUE);
        long ended = found.games()
                - found.moves().stream().mapToLong(ExploredMove::games).sum();
        page.line(
                Text.count(found.games(), "game") + (ended == 0 ? "" : "; " + Text.count(ended) + " went no further"));
        page.line("");
        for (PgnEntry game : found.bestGames()) {
            Map<String, String> tags = new HashMap<>(game.tags());
            game.rating(Color.WHITE).ifPresent(rating -> tags.put("White", rated(tags.get("White"), rating)));
            game.rating(Color.BLACK).ifPresent(rating -> tags.put("Black", rated(tags.get("Black"), rating)));
            page.line(Text.right(Long.toString(game.number()), 6) + "  " + GamesCommand.heading(game, tags));
        }
        selection
                .file()
                .map(Object::toString)
                .ifPresent(file -> page.note(Text.printable("'load "
                        + (file.contains(" ") ? '"' + file + '"' : file) + " "
                        + found.bestGames().get(0).number() + "' opens the first of these.")));
    }

    private static String rated(@Nullable String name, int rating) {
        return (name == null ? "?" : name.strip()) + " (" + rating + ")";
    }

    /** Adds the table of the most played moves, up to so many. */
    static void table(Page page, Exploration found, int mostMoves) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Move", "Games", "Share", "White", "Draw", "Black", "", "Rating", "Last"));
        for (ExploredMove move :
                found.moves().subList(0, Math.min(mostMoves, found.moves().size()))) {
            long finished = move.whiteWins() + move.draws() + move.blackWins();
            rows.add(List.of(
                    found.position().sanLine(List.of(move.move())),
                    Text.count(move.games()),
                    share(move.games(), found.games()),
                    share(move.whiteWins(), finished),
                    share(move.draws(), finished),
                    share(move.blackWins(), finished),
                    finished == 0 ? "" : bar(move, finished, page.screen().hasUnicode() ? "█▒░" : "#=-"),
                    orBlank(move.meanRating()),
                    orBlank(move.lastYear())));
        }
        if (rows.size() > 1) {
            page.table("lrrrrrlrr", rows);
        }
    }

    private static String share(long part, long whole) {
        return whole == 0 ? "" : Text.percent((double) part / whole);
    }

    private static String bar(ExploredMove move, long finished, String shades) {
        int white = Math.round(BAR_WIDTH * (float) move.whiteWins() / finished);
        int notBlack = Math.round(BAR_WIDTH * (float) (move.whiteWins() + move.draws()) / finished);
        return shades.substring(0, 1).repeat(white)
                + shades.substring(1, 2).repeat(notBlack - white)
                + shades.substring(2).repeat(BAR_WIDTH - notBlack);
    }

    private static String orBlank(OptionalInt number) {
        return number.isEmpty() ? "" : Integer.toString(number.getAsInt());
    }

    @Override
    public void fields(Fields fields) {
        fields.put("games", found.games())
                .put("moves", found.moves().stream().map(this::fields).toList())
                .put(
                        "best",
                        found.bestGames().stream()
                                .map(game -> Values.object("number", game.number(), "tags", game.tags()))
                                .toList());
    }

    private Map<String, Object> fields(ExploredMove move) {
        return Values.object(
                "move", found.position().uci(move.move()),
                "san", found.position().san(move.move()),
                "games", move.games(),
                "white", move.whiteWins(),
                "draws", move.draws(),
                "black", move.blackWins(),
                "rating", move.meanRating(),
                "year", move.lastYear());
    }
}
