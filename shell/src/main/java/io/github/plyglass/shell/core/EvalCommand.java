package io.github.plyglass.shell.core;

import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.eval.Explanation;
import io.github.plyglass.eval.Network;
import io.github.plyglass.eval.Score;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The command {@code eval}. */
final class EvalCommand {
    private static final String NEURAL = "neural";
    private static final String CLASSICAL = "classical";

    private EvalCommand() {}

    static void register(CommandTable table, String group) {
        table.add(group, "eval")
                .parameters("[neural | classical]")
                .summary("Explain the evaluation, term by term or piece by piece")
                .help("""
                        Explains the evaluation that is named, or else the one that `set evaluator` chose. Scores are \
                        in pawns, for White, with no search. The classical evaluation has named terms. For the neural \
                        one, a piece is worth what the score would lose without it, and `rest` makes up the total.

                        Fields: `score`, `cp`, `terms`, `evaluator`, and for a network `vectors`, which tells whether \
                        it runs on the Vector API.""")
                .example("move e4 d5 exd5; eval; eval classical")
                .completer(Completer.first(NEURAL, CLASSICAL))
                .runs(EvalCommand::eval);
    }

    private static Result eval(Session session, Arguments arguments) throws IOException {
        String kind = arguments.hasNext()
                ? arguments.choice("an evaluation", List.of(NEURAL, CLASSICAL))
                : option(session, "Evaluator");
        arguments.end();
        if (kind.equals(CLASSICAL)) {
            return new Evaluation(Evaluator.classical().explain(session.position()), Optional.empty());
        }
        String file = option(session, "Network File");
        Network network = file.isBlank() ? Network.builtIn() : Network.read(Path.of(file));
        return new Evaluation(network.newEvaluator().explain(session.position()), Optional.of(network));
    }

    /** An external engine may have no such option. */
    private static String option(Session session, String name) {
        return session.searcher().option(name).map(SearchOption::value).orElse("");
    }

    /** An explained evaluation. The classical one has no network. */
    private record Evaluation(Explanation explanation, Optional<Network> network) implements Result {
        @Override
        public void text(Page page) {
            List<List<String>> rows = new ArrayList<>();
            for (Explanation.Term term : explanation.terms()) {
                rows.add(List.of(
                        term.name(), Score.ofCentipawns(term.centipawns()).toString()));
            }
            rows.add(List.of("total for White", explanation.total().toString()));
            page.table("lr", rows);
            network.ifPresent(used -> page.line(
                    Style.FAINT,
                    Text.printable(used + ", on " + (used.usesVectorApi() ? "the Vector API" : "plain loops"))));
        }

        @Override
        public void fields(Fields fields) {
            Map<String, Integer> terms = new LinkedHashMap<>();
            explanation.terms().forEach(term -> terms.put(term.name(), term.centipawns()));
            fields.put("score", explanation.total())
                    .put("cp", explanation.total().centipawns())
                    .put("terms", terms)
                    .put("evaluator", network.isPresent() ? NEURAL : CLASSICAL);
            network.ifPresent(used -> fields.put("vectors", used.usesVectorApi()));
        }
    }
}
