package io.github.plyglass.shell.games;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.games.Departure;
import io.github.plyglass.games.GameFilter;
import io.github.plyglass.games.Repertoire;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** {@code repertoire}, and the result of one run of it. */
final class RepertoireCommand implements Result {
    private static final int USUAL_LISTING = 20;
    private static final int GAPS = 10;

    /** How a game can leave, with its name for programs and its count for people. */
    private enum Way {
        PLAYER("player", "left by the player"),
        OPPONENT("opponent", "left by the opponent"),
        WHITE("white", "left by White"),
        BLACK("black", "left by Black"),
        END("end", "followed a line to its end"),
        STAYED("stayed", "ended within it"),
        OUTSIDE("outside", "never in it");

        final String key;
        final String words;

        Way(String key, String words) {
            this.key = key;
            this.words = words;
        }
    }

    private final GameFilter filter;
    private final int limit;
    private final List<Departure> listed = new ArrayList<>();
    private final long[] counts = new long[Way.values().length];
    private List<Repertoire.Gap> gaps = List.of();
    private long games;

    private RepertoireCommand(GameFilter filter, int limit) {
        this.filter = filter;
        this.limit = limit;
    }

    static void register(CommandTable table, String group) {
        table.add(group, "repertoire")
                .parameters("LINES GAMES [FILTER...] [limit N]")
                .summary("Show where games left a repertoire")
                .help("""
                        LINES is a PGN file of prepared lines, with their variations. For the first 20 games, or
                        `limit N`, it shows the move that left them, who played it and what was prepared. Then come the
                        unprepared moves that were met most often. Another move order into the lines does not count as
                        leaving them.

                        It takes the filters of `games`. Name the player and the colour that the lines are for, as
                        `black NAME`, to tell that player's lapses from the opponents' surprises.""")
                .example("repertoire french.pgn my-games.pgn black \"my name\"")
                .completer(GameSelection.completer(2, Completer.words("limit")))
                .runs(RepertoireCommand::run);
    }

    private static Result run(Session session, Arguments arguments) throws IOException {
        GameSelection lines = GameSelection.of(session, arguments.path("a PGN file of lines"));
        GameSelection selection = GameSelection.ofFile(session, arguments);
        int limit = selection.readAllAndLimit(arguments, USUAL_LISTING);
        Repertoire repertoire;
        try (GameReading reading = lines.open()) {
            repertoire = Repertoire.of(reading.games());
        }
        if (repertoire.positions() < 2) {
            throw new CommandException(lines + " has no moves to compare with");
        }
        RepertoireCommand result = new RepertoireCommand(selection.filter(), limit);
        try (GameReading reading = selection.open()) {
            List<Repertoire.Gap> gaps = repertoire.compare(reading.games(), result::add);
            result.gaps = gaps.subList(0, Math.min(GAPS, gaps.size()));
            reading.requireAGoodGame();
        }
        return result;
    }

    private void add(Departure departure) {
        counts[way(departure).ordinal()]++;
        if (games++ < limit) {
            listed.add(departure);
        }
    }

    private Way way(Departure departure) {
        if (!departure.entered() || departure.played().isEmpty()) {
            return departure.entered() ? Way.STAYED : Way.OUTSIDE;
        } else if (departure.prepared().isEmpty()) {
            return Way.END;
        }
        Color mover = departure.position().sideToMove();
        Optional<Color> player = filter.playerColor(departure.game());
        if (player.isPresent()) {
            return player.get() == mover ? Way.PLAYER : Way.OPPONENT;
        }
        return mover == Color.WHITE ? Way.WHITE : Way.BLACK;
    }

    @Override
    public void text(Page page) {
        for (Departure departure : listed) {
            page.line(Text.right(Long.toString(departure.game().number()), 6) + "  "
                    + GamesCommand.heading(departure.game(), departure.game().tags()));
            page.line("        " + sentence(departure));
        }
        if (games > listed.size() && !listed.isEmpty()) {
            page.line(Style.FAINT, "        and " + Text.count(games - listed.size()) + " more; 'limit N' lists more");
        }
        List<String> parts = new ArrayList<>();
        for (Way way : Way.values()) {
            if (counts[way.ordinal()] > 0) {
                parts.add(Text.count(counts[way.ordinal()]) + " " + way.words);
            }
        }
        page.paragraph(Text.count(games, "game") + (games == 0 ? "" : ": " + String.join(", ", parts)));
        if (!gaps.isEmpty()) {
            page.line("").line(Style.BOLD, "Met most often");
            List<List<String>> rows = new ArrayList<>();
            rows.add(List.of("Games", "White scored", "Move", "After"));
            for (Repertoire.Gap gap : gaps) {
                Departure first = gap.first();
                String line = first.line().isEmpty()
                        ? "the start"
                        : first.game().initialPosition().sanLine(first.line());
                rows.add(List.of(
                        Text.count(gap.games()),
                        gap.whiteScore().isPresent()
                                ? Text.percent(gap.whiteScore().getAsDouble())
                                : "-",
                        played(first),
                        line + (first.prepared().isEmpty() ? ", where the line ends" : "")));
            }
            page.table("rrll", rows);
        }
    }

    private String sentence(Departure departure) {
        String instead = " played " + played(departure) + "; prepared: "
                + departure.prepared().stream().map(departure.position()::san).collect(Collectors.joining(", "));
        return switch (way(departure)) {
            case PLAYER -> "The player" + instead;
            case OPPONENT -> "The opponent" + instead;
            case WHITE -> "White" + instead;
            case BLACK -> "Black" + instead;
            case END -> "The line ends before " + played(departure);
            case STAYED -> "The game ended within the repertoire";
            case OUTSIDE -> "The game has no position of the repertoire";
        };
    }

    private static String played(Departure departure) {
        return departure.position().sanLine(departure.played().stream().toList());
    }

    @Override
    public void fields(Fields fields) {
        Map<String, Long> ways = new LinkedHashMap<>();
        for (Way way : Way.values()) {
            ways.put(way.key, counts[way.ordinal()]);
        }
        fields.put("games", games)
                .put("left", ways)
                .put("departures", listed.stream().map(this::fields).toList())
                .put("gaps", gaps.stream().map(this::fields).toList());
    }

    private Map<String, Object> fields(Repertoire.Gap gap) {
        Map<String, Object> fields =
                new LinkedHashMap<>(Values.object("games", gap.games(), "whiteScore", gap.whiteScore()));
        fields.putAll(fields(gap.first()));
        return fields;
    }

    private Map<String, Object> fields(Departure departure) {
        return Values.object(
                "number", departure.game().number(),
                "left", way(departure).key,
                "ply", departure.line().size(),
                "fen", departure.position().fen(),
                "move", departure.played().map(Move::toString),
                "prepared", departure.prepared());
    }
}
