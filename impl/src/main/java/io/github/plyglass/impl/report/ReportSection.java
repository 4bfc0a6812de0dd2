package io.github.plyglass.impl.report;

import io.github.plyglass.impl.chess.English;
import io.github.plyglass.impl.platform.Backports;
import io.github.plyglass.play.PlayerReport;
import io.github.plyglass.play.PlayerReport.Row;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The API's section, and the columns that the text and the page both show. */
record ReportSection(Part part, @Override List<Row> rows) implements PlayerReport.Section {
    private static final int MOST_ROWS = 12;
    private static final int FEWEST_ROWS = 4;
    private static final int MOST_KINDS = 6;

    private record Column(String heading, Function<Row, String> cell) {}

    private static final Column ACCURACY = new Column("Accuracy", row -> Figures.accuracy(row.accuracy()));
    private static final Column RESULTS =
            new Column("Results", row -> "+" + row.wins() + " =" + row.draws() + " -" + row.losses());

    @Override
    public String id() {
        return part.id;
    }

    @Override
    public String title() {
        return part.title;
    }

    @Override
    public String note() {
        int more = rows.size() - shownRows();
        return part.note
                + (more > 0 ? " " + English.count(more, "rarer one") + (more == 1 ? " is" : " are") + " left out." : "")
                + (part == Part.REASONS ? commonestKinds() : "");
    }

    private String commonestKinds() {
        List<String> kinds = new ArrayList<>();
        ReportRow.byFrequency(rows.stream()
                        .filter(row -> !row.id().equals(Topic.IGNORED_THREAT.id))
                        .flatMap(row -> row.kinds().entrySet().stream())
                        .flatMap(kind -> Collections.nCopies(kind.getValue(), kind.getKey()).stream()))
                .forEach((kind, count) -> kinds.add(
                        kind.name().replaceAll("(?=[A-Z])", " ").toLowerCase(Locale.ROOT) + " (" + count + ")"));
        return kinds.isEmpty()
                ? ""
                : " The commonest kinds, allowed or missed, are "
                        + English.list(kinds.subList(0, Math.min(MOST_KINDS, kinds.size()))) + ".";
    }

    /** An opening that was played once says nothing, and is shown only where there is little else. */
    private int shownRows() {
        long repeated = rows.stream()
                .filter(row -> part != Part.OPENINGS || row.games() > 1)
                .count();
        return (int) Math.min(Math.min(MOST_ROWS, rows.size()), Math.max(FEWEST_ROWS, repeated));
    }

    @Override
    public List<List<String>> table() {
        List<Column> columns = new ArrayList<>(List.of(new Column("", Row::name)));
        columns.addAll(columns());
        List<List<String>> table = new ArrayList<>();
        table.add(columns.stream().map(Column::heading).collect(Backports.toList()));
        for (Row row : rows.subList(0, shownRows())) {
            table.add(columns.stream().map(column -> column.cell().apply(row)).collect(Backports.toList()));
        }
        return List.copyOf(table);
    }

    private List<Column> columns() {
        return switch (part) {
            case COLORS, OPENINGS -> List.of(RESULTS, count("Points"), usual("Expected"), ACCURACY);
            case PHASES -> List.of(outOf("Moves"), count("Errors"), usual("Usual"), ACCURACY, RESULTS);
            case REASONS ->
                List.of(
                        count("Errors"),
                        usual("Usual"),
                        new Column("Games", row -> English.number(row.games())),
                        new Column("Cost", row -> Figures.decimal(row.cost())));
            case SIDES -> List.of(outOf("Moves"), count("Errors"), usual("Usual"));
            case TIME_LEFT, TIME_USED -> List.of(outOf("Moves"), count("Errors"), usual("Usual"), ACCURACY);
            case CONVERSION -> List.of(count("Games"), outOf("Out of"), usual("Usual"));
            case CLOCK ->
                List.of(count("Games"), outOf("Out of"), new Column("Opponents", row -> Figures.exact(row.usual())));
        };
    }

    private static Column count(String heading) {
        return new Column(heading, row -> Figures.exact(row.count()));
    }

    private static Column outOf(String heading) {
        return new Column(heading, row -> English.number(row.outOf()));
    }

    private static Column usual(String heading) {
        return new Column(heading, row -> Figures.rough(row.usual()));
    }
}
