package io.github.plyglass.impl.report;

import io.github.plyglass.impl.chess.English;
import io.github.plyglass.impl.format.BidiText;
import io.github.plyglass.impl.io.AtomicFile;
import io.github.plyglass.impl.platform.Backports;
import io.github.plyglass.play.PlayerReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** The API's report. */
public final class Report implements PlayerReport {
    private static final int MOST_NAMES_SHOWN = 4;
    private static final int FEW_GAMES = 20;

    private final List<String> names;
    private final boolean isRatingEstimated;
    private final int rating;
    private final long olderGames;
    private final ReportRow total;
    private final List<ReportRow> rows;

    /** Takes at least one game, and the rating to compare with if it is not to come from them. */
    public Report(List<PlayedGame> games, Peers peers, OptionalInt given) {
        names = List.copyOf(
                ReportRow.byFrequency(games.stream().map(PlayedGame::name)).keySet());
        OptionalInt known = given.isPresent() ? given : medianRating(games);
        isRatingEstimated = known.isEmpty();
        rating = Peers.covered(known.orElseGet(() -> peers.ratingWith(errorsPerMove(games))));
        olderGames = games.stream()
                .filter(game -> !game.possible().contains(Topic.IGNORED_THREAT))
                .count();
        Tallies tallies = new Tallies(List.copyOf(games), peers, rating);
        total = new ReportRow(tallies.total(), Finding.NONE);
        List<Tally> all = new ArrayList<>();
        Stream.of(Part.values()).forEach(part -> all.addAll(tallies.of(part)));
        int tests = all.stream().mapToInt(Tally::tests).sum();
        rows = all.stream().map(tally -> ReportRow.of(tally, tests)).collect(Backports.toList());
    }

    private static OptionalInt medianRating(List<PlayedGame> games) {
        int[] ratings = games.stream()
                .mapToInt(game -> game.rating().orElse(0))
                .filter(rating -> rating > 0)
                .sorted()
                .toArray();
        return ratings.length == 0
                ? OptionalInt.empty()
                : OptionalInt.of(Math.round(ratings[ratings.length / 2] / 10f) * 10);
    }

    private static double errorsPerMove(List<PlayedGame> games) {
        return games.stream().mapToDouble(PlayedGame::errors).sum()
                / Math.max(
                        1, games.stream().mapToInt(game -> game.moves().size()).sum());
    }

    @Override
    public List<String> names() {
        return names;
    }

    @Override
    public int rating() {
        return rating;
    }

    @Override
    public Row total() {
        return total;
    }

    @Override
    public String summary() {
        int unfinished = total.games() - total.wins() - total.draws() - total.losses();
        String results = English.count(total.games(), "game") + ": " + English.number(total.wins()) + " won, "
                + English.number(total.draws()) + " drawn, " + English.number(total.losses()) + " lost"
                + (unfinished > 0 ? ", " + unfinished + " unfinished." : ".");
        String errors = " Accuracy " + Figures.accuracy(total.accuracy()) + ", with "
                + English.count(total.errors(), "error") + " in " + English.count(total.outOf(), "move") + ".";
        return results + errors + " An error is a mistake or a blunder in a game that was not yet lost." + peers()
                + (total.games() < FEW_GAMES ? " So few games can show only a glaring weakness." : "") + otherNames()
                + olderAnalysis();
    }

    private String peers() {
        if (isRatingEstimated) {
            return " The games give no rating, so the comparison is with the Lichess players who err about as often."
                    + " They are rated " + rating + ", which is no estimate of this player's rating.";
        }
        return " The comparison is with Lichess players rated about " + rating + ", who would make "
                + Figures.rough(total.usual()) + " errors in as many moves of blitz or rapid.";
    }

    private String olderAnalysis() {
        return olderGames == 0
                ? ""
                : " Plyglass 1.0.0 analysed " + olderGames
                        + " of the games, and named fewer reasons than a new analysis would.";
    }

    private String otherNames() {
        List<String> others = new ArrayList<>();
        names.stream().skip(1).limit(MOST_NAMES_SHOWN).forEach(name -> others.add('"' + BidiText.isolate(name) + '"'));
        if (names.size() > 1 + MOST_NAMES_SHOWN) {
            others.add(English.count(names.size() - 1L - MOST_NAMES_SHOWN, "other"));
        }
        return others.isEmpty() ? "" : " The name also fits " + English.list(others) + ", whose games are included.";
    }

    @Override
    public List<Section> sections() {
        return Stream.of(Part.values()).map(this::section).collect(Backports.toList());
    }

    private Section section(Part part) {
        return new ReportSection(
                part, rows.stream().filter(row -> row.tally().part() == part).collect(Backports.toList()));
    }

    @Override
    public List<Row> findings() {
        return rows.stream()
                .filter(row -> row.finding() != Finding.NONE)
                .sorted(Comparator.comparing(row -> -Math.abs(row.tally().z())))
                .collect(Backports.toList());
    }

    @Override
    public List<Lesson> lessons() {
        return Lessons.choose(rows);
    }

    @Override
    public String html() {
        return ReportPage.html(this);
    }

    @Override
    public void writeHtml(Path file) throws IOException {
        AtomicFile.write(file, html());
    }

    @Override
    public String toString() {
        return BidiText.isolate(names.get(0)) + ". " + summary();
    }
}
