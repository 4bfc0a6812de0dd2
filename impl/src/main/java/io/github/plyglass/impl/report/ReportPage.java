package io.github.plyglass.impl.report;

import static io.github.plyglass.impl.format.XmlText.escape;
import static io.github.plyglass.impl.format.XmlText.isolate;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.format.PageBoard;
import io.github.plyglass.impl.format.PageTemplate;
import io.github.plyglass.impl.platform.Resources;
import io.github.plyglass.play.PlayerReport;
import io.github.plyglass.play.PlayerReport.Example;
import io.github.plyglass.play.PlayerReport.Finding;
import io.github.plyglass.play.PlayerReport.Lesson;
import io.github.plyglass.play.PlayerReport.Row;
import io.github.plyglass.play.PlayerReport.Section;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Fills in report.html. The words and the charts are in the markup, and report.js only draws the boards. */
final class ReportPage {
    private ReportPage() {}

    static String html(PlayerReport report) {
        return PageTemplate.fill(
                "report/report.html",
                Map.of(
                        "STYLE", PageTemplate.style() + PageBoard.style() + Resources.text("report/report.css"),
                        "SCRIPT", PageBoard.script() + Resources.text("report/report.js"),
                        "BOARD", PageBoard.markup(),
                        "NAME", isolate(report.names().get(0)),
                        "SUMMARY", escape(report.summary()),
                        "FINDINGS",
                                each(
                                        report.findings(),
                                        ReportPage::finding,
                                        "<li>Nothing that chance would not explain."),
                        "SECTIONS", each(report.sections(), ReportPage::section, ""),
                        "LESSONS",
                                each(
                                        report.lessons(),
                                        ReportPage::lesson,
                                        "<p>There are too few errors to learn from.</p>")));
    }

    private static <T> String each(List<T> items, Function<T, String> markup, String none) {
        return items.isEmpty() ? none : items.stream().map(markup).collect(Collectors.joining("\n"));
    }

    private static String finding(Row row) {
        return "<li>" + badge(row) + " <strong>" + isolate(row.heading()) + ".</strong> " + escape(row.sentence());
    }

    private static String badge(Row row) {
        return row.finding() == Finding.NONE
                ? ""
                : "<b class=\"badge " + row.finding() + "\">" + row.finding() + "</b>";
    }

    private static String section(Section section) {
        if (section.rows().isEmpty()) {
            return "";
        }
        List<List<String>> table = section.table();
        List<Row> rows = section.rows().subList(0, table.size() - 1);
        // Rates of errors are small, so their bars fill the width. Shares of games run up to all of them.
        double longest = rows.stream()
                .mapToDouble(row -> Math.max(row.count(), row.usual()) / Math.max(1, row.outOf()))
                .max()
                .orElseThrow();
        double scale = ((ReportSection) section).part().sharesErrors() ? Math.max(longest, 0.01) : 1;
        StringBuilder html = new StringBuilder("<section class=\"card\" id=\"" + section.id() + "\"><h2>")
                .append(section.title())
                .append("</h2>\n<table><tr><td>")
                .append(cells(table.get(0), "<th scope=\"col\">"));
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            html.append("\n<tr><th scope=\"row\">" + isolate(row.name()) + " " + badge(row) + bar(row, scale))
                    .append(cells(table.get(i + 1), "<td>"));
        }
        return html + "</table>\n<p class=\"note\">" + escape(section.note()) + "</p></section>";
    }

    private static String cells(List<String> cells, String tag) {
        return cells.stream().skip(1).map(cell -> tag + escape(cell)).collect(Collectors.joining());
    }

    private static String bar(Row row, double scale) {
        double percent = 100 / (scale * Math.max(1, row.outOf()));
        return "<div class=\"bar " + row.finding() + "\" title=\"" + escape(row.sentence()) + "\"><i style=\"width:"
                + Figures.decimal(row.count() * percent) + "%\"></i><u style=\"left:"
                + Figures.decimal(row.usual() * percent) + "%\"></u></div>";
    }

    private static String lesson(Lesson lesson) {
        return "<section class=\"card lesson\"><h3>" + isolate(lesson.row().heading()) + " " + badge(lesson.row())
                + "</h3>\n<p>" + escape(lesson.evidence()) + "</p>\n<p class=\"advice\">" + escape(lesson.advice())
                + "</p>\n<div class=\"examples\">" + each(lesson.examples(), ReportPage::example, "")
                + "</div></section>";
    }

    private static String example(Example example) {
        Position position = example.position();
        Move previous = ((FoundExample) example).previous();
        return "<figure data-fen=\"" + position.fen() + "\" data-previous=\"" + previous + "\" data-played=\""
                + example.move() + "\" data-best=\"" + example.bestLine().get(0) + "\""
                + (position.isCheck() ? " data-check=\"" + position.kingSquare(position.sideToMove()) + "\"" : "")
                + "><figcaption>" + escape(example.source()) + ". "
                + position.sideToMove().displayName()
                + " played <b>" + position.sanLine(List.of(example.move()))
                + "</b>.<details><summary>What was wrong with it?</summary><p>" + escape(example.sentence())
                + "</p><p class=\"better\">"
                + position.sanLine(example.bestLine()).replace(". ", ".&nbsp;")
                + "</p></details></figcaption></figure>";
    }
}
