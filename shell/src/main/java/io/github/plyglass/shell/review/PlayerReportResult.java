package io.github.plyglass.shell.review;

import io.github.plyglass.play.PlayerReport;
import io.github.plyglass.play.PlayerReport.Example;
import io.github.plyglass.play.PlayerReport.Finding;
import io.github.plyglass.play.PlayerReport.Lesson;
import io.github.plyglass.play.PlayerReport.Row;
import io.github.plyglass.play.PlayerReport.Section;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What {@code report} prints. */
public record PlayerReportResult(PlayerReport report) implements Result {
    @Override
    public void text(Page page) {
        page.line(Style.BOLD, "Report on " + Text.printable(report.names().get(0)));
        page.paragraph(Text.printable(report.summary()));
        report.sections().stream()
                .filter(section -> !section.rows().isEmpty())
                .forEach(section -> table(page, section));

        page.line("").line(Style.BOLD, "What is unusual");
        for (Row row : report.findings()) {
            String kind = row.finding() == Finding.WEAKNESS ? "A weakness. " : "A strength. ";
            page.paragraph(kind + Text.printable(row.heading()) + ". " + row.sentence());
        }
        if (report.findings().isEmpty()) {
            page.paragraph("Nothing that chance would not explain.");
        }

        page.line("").line(Style.BOLD, "What to work on");
        List<Lesson> lessons = report.lessons();
        for (int i = 0; i < lessons.size(); i++) {
            lesson(i == 0 ? page : page.line(""), i + 1, lessons.get(i));
        }
        if (lessons.isEmpty()) {
            page.line("There are too few errors to learn from.");
        }
    }

    private static void table(Page page, Section section) {
        List<List<String>> lines = new ArrayList<>();
        for (List<String> cells : section.table()) {
            List<String> line =
                    new ArrayList<>(cells.stream().map(Text::printable).toList());
            Finding finding = lines.isEmpty()
                    ? Finding.NONE
                    : section.rows().get(lines.size() - 1).finding();
            line.add(
                    finding == Finding.NONE
                            ? ""
                            : page.styled(finding == Finding.WEAKNESS ? Style.BAD : Style.GOOD, finding.toString()));
            lines.add(line);
        }
        page.line("").line(Style.BOLD, section.title());
        page.table("l" + "r".repeat(lines.get(0).size() - 2) + "l", lines).note(section.note());
    }

    private static void lesson(Page page, int number, Lesson lesson) {
        page.line(Style.NAME, number + ". " + Text.printable(lesson.row().heading()));
        page.paragraph(lesson.evidence()).paragraph(lesson.advice());
        for (Example example : lesson.examples()) {
            page.paragraph(Text.printable("- " + example.source() + ": " + example.sentence()));
            page.line(Style.FAINT, "  " + example.position().fen());
        }
    }

    @Override
    public void fields(Fields fields) {
        fields.put("player", report.names().get(0))
                .put("names", report.names())
                .put("games", report.total().games())
                .put("rating", report.rating())
                .put("total", row(report.total()));
        for (Section section : report.sections()) {
            fields.put(
                    section.id(),
                    section.rows().stream().map(PlayerReportResult::row).toList());
        }
        fields.put(
                        "findings",
                        report.findings().stream().map(PlayerReportResult::row).toList())
                .put(
                        "lessons",
                        report.lessons().stream()
                                .map(PlayerReportResult::lesson)
                                .toList());
    }

    private static Map<String, Object> row(Row row) {
        return Values.object(
                "id", row.id(),
                "name", row.name(),
                "title", row.heading(),
                "count", row.count(),
                "outOf", row.outOf(),
                "usual", row.usual(),
                "finding", row.finding(),
                "games", row.games(),
                "wins", row.wins(),
                "draws", row.draws(),
                "losses", row.losses(),
                "accuracy", row.accuracy(),
                "errors", row.errors(),
                "cost", row.cost(),
                "kinds", row.kinds(),
                "text", row.sentence());
    }

    private static Map<String, Object> lesson(Lesson lesson) {
        return Values.object(
                "id", lesson.row().id(),
                "title", lesson.row().heading(),
                "finding", lesson.row().finding(),
                "evidence", lesson.evidence(),
                "advice", lesson.advice(),
                "examples",
                        lesson.examples().stream()
                                .map(PlayerReportResult::example)
                                .toList());
    }

    private static Map<String, Object> example(Example example) {
        return Values.object(
                "game", example.game(),
                "opponent", example.opponent(),
                "ply", example.ply(),
                "fen", example.position().fen(),
                "move", example.position().uci(example.move()),
                "best", example.position().uci(example.bestLine().get(0)),
                "loss", example.loss(),
                "text", example.sentence());
    }
}
