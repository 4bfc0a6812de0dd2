package io.github.plyglass.shell.algorithm;

import io.github.plyglass.search.MinimaxCheck.Difference;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Values;
import io.github.plyglass.shell.debug.DebugSession;
import io.github.plyglass.shell.grading.Fault;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the check of a lesson found. It ends at the first failure, so the parts that come later may be missing. */
record Grade(Optional<CheckReport> check, Optional<Fault> fault, Optional<Nodes> nodes, Optional<Failure> failure)
        implements Result {
    /** Why a version does not pass: a name for programs, a few words, and the whole advice. */
    record Failure(String cause, String summary, String advice) {
        static Failure of(String cause, String summary) {
            return new Failure(cause, summary, summary);
        }
    }

    /** The nodes in the lesson's positions. */
    record Nodes(Exercise exercise, long own, long before, long solution) {
        /** Where the idea is not to save nodes, a version may take this many times those of the solution. */
        private static final int SLACK = 3;

        /** A saving has to be at least half as good as the solution's, measured as a factor. */
        long allowed() {
            return exercise.savesNodes() ? (long) Math.sqrt((double) before * solution) : SLACK * solution;
        }

        List<List<String>> rows() {
            List<List<String>> rows = new ArrayList<>();
            if (exercise.savesNodes()) {
                rows.add(List.of("  lesson " + (exercise.number() - 1), Text.count(before, "node"), ""));
            }
            rows.add(row("  yours", own));
            rows.add(row("  the solution", solution));
            return rows;
        }

        private List<String> row(String who, long count) {
            double share = (double) count / before;
            String saving = share <= 1 ? Text.percent(1 - share) + " saved" : Text.percent(share - 1) + " more";
            return List.of(who, Text.count(count, "node"), exercise.savesNodes() ? saving : "");
        }
    }

    static Grade failed(Failure failure) {
        return new Grade(Optional.empty(), Optional.empty(), Optional.empty(), Optional.of(failure));
    }

    static Grade of(CheckReport check, Difference difference) {
        String advice =
                (difference.sentence() + " " + CheckReport.failure(difference).orElse("")).strip();
        Failure failure = new Failure(difference.cause(), "it differs from minimax", advice);
        return new Grade(Optional.of(check), Optional.empty(), Optional.empty(), Optional.of(failure));
    }

    static Grade of(Optional<CheckReport> check, Fault fault, Optional<Nodes> nodes) {
        String summary = nodes.filter(counted -> counted.own() > counted.solution())
                .map(counted -> "it searches nodes that the solution saves")
                .orElse("it does not do as the lesson says");
        return new Grade(
                check, Optional.of(fault), nodes, Optional.of(new Failure(fault.cause(), summary, fault.sentence())));
    }

    /** Pauses the debugger where the session's algorithm goes wrong, if that is known. */
    Result openDebugger(DebugSession debugging, Session session) {
        return fault.map(found -> CheckReport.openDebugger(
                        debugging, session, found.position(), found.limits(), pause -> pause.step() == found.step()))
                .or(() -> check.map(report -> report.openDebugger(debugging, session)))
                .orElse(Result.none());
    }

    @Override
    public void text(Page page) {
        check.ifPresent(report -> report.text(page));
        if (failure.isEmpty()) {
            page.line("Its scores are right in the lesson's positions.");
        }
        nodes.ifPresent(counted -> page.table("lrl", counted.rows()));
        if (fault.isPresent()) {
            page.line(Style.BAD, "It goes astray in " + fault.get().position().fen());
            page.paragraph(fault.get().sentence());
        } else if (check.filter(report -> !report.check().agrees()).isEmpty()) {
            failure.filter(failed -> !failed.advice().equals(failed.summary()))
                    .ifPresent(failed -> page.paragraph(Text.printable(failed.advice())));
        }
    }

    @Override
    public void fields(Fields fields) {
        check.ifPresent(report -> report.fields(fields));
        nodes.ifPresent(counted -> fields.put("nodes", counted.own())
                .put("allowed", counted.allowed())
                .put("before", counted.before())
                .put("solution", counted.solution()));
        fields.put(
                        "fault",
                        fault.map(found -> Values.object("fen", found.position().fen(), "path", found.path())))
                .put("passes", failure.isEmpty())
                .put("cause", failure.map(Failure::cause))
                .put("advice", failure.map(Failure::advice));
    }
}
