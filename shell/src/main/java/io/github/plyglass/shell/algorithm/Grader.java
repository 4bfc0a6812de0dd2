package io.github.plyglass.shell.algorithm;

import io.github.plyglass.chess.Position;
import io.github.plyglass.search.MinimaxCheck;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.algorithm.Exercise.Goal;
import io.github.plyglass.shell.algorithm.Grade.Failure;
import io.github.plyglass.shell.algorithm.Grade.Nodes;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.grading.Audit;
import io.github.plyglass.shell.grading.CutoffRule;
import io.github.plyglass.shell.grading.DeepeningRule;
import io.github.plyglass.shell.grading.Fault;
import io.github.plyglass.shell.grading.NullWindowRule;
import io.github.plyglass.shell.grading.OrderRule;
import io.github.plyglass.shell.grading.QuiescenceRule;
import io.github.plyglass.shell.grading.ReductionRule;
import io.github.plyglass.shell.grading.Rule;
import io.github.plyglass.shell.grading.SolutionRule;
import io.github.plyglass.shell.grading.TableRule;
import io.github.plyglass.tree.TreeLimits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks versions of one exercise: against minimax, against the lesson's rules, and against the solution. */
final class Grader {
    private static final List<Position> POSITIONS = List.of(
            Position.fromFen("r1bqkb1r/pppp1ppp/2n2n2/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4"),
            Position.fromFen("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 b - - 0 1"),
            Position.fromFen("2r3k1/5ppp/p3p3/1p1n4/3P4/P1N2P2/1P4PP/2R3K1 b - - 0 25"));

    /** How far a search that guesses may be from the solution's score, in centipawns. */
    private static final int GUESSING_MARGIN = 50;

    private static final double CLEARLY_FEWER = 0.9;

    /** Far more than any solution takes. It ends a search that would not end. */
    private static final long MOST_NODES = 300_000;

    private final Exercise exercise;
    private final LoadedAlgorithm solution;
    private final List<SearchResult> solved;
    private final long nodesBefore;

    Grader(Exercise exercise) throws IOException, InterruptedException {
        this.exercise = exercise;
        this.solution = exercise.solution();
        this.solved = searches(solution, recorded(limits()));
        this.nodesBefore = exercise.previous().isEmpty()
                ? 0
                : nodes(searches(exercise.previous().get().solution(), limits()));
    }

    private SearchLimits limits() {
        return exercise.limits().withNodes(exercise.limits().nodes().orElse(MOST_NODES));
    }

    private static SearchLimits recorded(SearchLimits limits) {
        return limits.withTree(TreeLimits.standard());
    }

    Grade grade(LoadedAlgorithm student) throws InterruptedException {
        if (student.inheritsFrom(solution)) {
            return Grade.failed(Failure.of("solution", "it extends the solution, " + exercise.className()));
        }
        // Up to alpha-beta the student writes the whole search, and the rules would be misled by wrong scores. After
        // that the rules know better than minimax what has gone wrong.
        boolean rulesFirst = exercise.number() > Exercise.ALPHA_BETA;
        Audit rules = new Audit();
        Audit order = new Audit();
        Optional<CommandException> thrown = rulesFirst ? followSmallSearches(student, rules, order) : Optional.empty();
        if (rules.isSettled()) {
            return Grade.of(Optional.empty(), rules.fault().orElseThrow(), Optional.empty());
        }
        CheckReport check = CheckReport.run(
                student.name(),
                student,
                MinimaxCheck.standardPositions(),
                SearchLimits.depth(exercise.checkDepth()).withNodes(3_000));
        if (check.check().difference().isPresent()) {
            return Grade.of(check, check.check().difference().get());
        } else if (!rulesFirst) {
            thrown = followSmallSearches(student, rules, order);
        }
        if (thrown.isPresent()) {
            throw thrown.get();
        }
        List<SearchResult> own = searches(student, recorded(limits()));
        own.forEach(result -> follow(result, limits(), rules, order));
        return compared(Optional.of(check), own, rules, order);
    }

    /** Returns what the version threw, if anything. */
    private Optional<CommandException> followSmallSearches(LoadedAlgorithm student, Audit rules, Audit order)
            throws InterruptedException {
        for (Exercise.Trial trial : exercise.trials()) {
            try {
                if (!rules.isSettled()) {
                    follow(search(student, trial.position(), recorded(trial.limits())), trial.limits(), rules, order);
                }
            } catch (CommandException e) {
                if (Thread.currentThread().isInterrupted()) {
                    throw e;
                }
                return Optional.of(e);
            }
        }
        return Optional.empty();
    }

    private void follow(SearchResult result, SearchLimits limits, Audit rules, Audit order) {
        result.tree().ifPresent(tree -> {
            rules.follow(tree, limits, rules());
            if (exercise.number() == 5 || exercise.number() == 6) {
                order.follow(tree, limits, List.of(new OrderRule()));
            }
        });
    }

    private List<Rule> rules() {
        return switch (exercise.number()) {
            case 4, 5 -> List.of(new CutoffRule());
            case 6 -> List.of(new QuiescenceRule(solution.lessonsEvaluator()), new CutoffRule());
            case 7 -> List.of(new DeepeningRule());
            case 8 -> List.of(new TableRule());
            case 9 -> List.of(new NullWindowRule());
            case 10 -> List.of(new ReductionRule());
            default -> List.of();
        };
    }

    private Grade compared(Optional<CheckReport> check, List<SearchResult> own, Audit rules, Audit order)
            throws InterruptedException {
        Nodes nodes = new Nodes(exercise, nodes(own), nodesBefore, nodes(solved));
        // An order of the student's own is as good as the lesson's if it clearly beats the solution.
        Optional<Fault> fault = rules.fault()
                .or(() -> order.fault().filter(any -> nodes.own() > CLEARLY_FEWER * nodes.solution()))
                .or(() -> nodes.own() > nodes.allowed() ? firstDeparture(own) : Optional.empty());
        if (fault.isPresent()) {
            return Grade.of(check, fault.get(), Optional.of(nodes));
        }
        Optional<Failure> failure = Optional.empty();
        if (nodes.own() == 0) {
            failure = Optional.of(Failure.of(
                    "report", "it counts no nodes; make each move with make(), or call context.countNode()"));
        } else if (nodes.own() > nodes.allowed()) {
            failure = Optional.of(Failure.of(
                    "more-nodes",
                    "it takes " + Text.count(nodes.own(), "node") + ", and the goal is at most "
                            + Text.count(nodes.allowed())));
        }
        for (int i = 0; i < own.size() && failure.isEmpty(); i++) {
            failure = wrongResult(own.get(i), solved.get(i))
                    .map(sentence -> new Failure("result", "its result is not the solution's", sentence));
        }
        return new Grade(check, Optional.empty(), Optional.of(nodes), failure);
    }

    private Optional<Fault> firstDeparture(List<SearchResult> own) {
        Audit audit = new Audit();
        for (int i = 0; i < own.size(); i++) {
            if (own.get(i).usage().nodes() > solved.get(i).usage().nodes()) {
                Rule rule = new SolutionRule(solved.get(i).tree().orElseThrow(), exercise.task());
                own.get(i).tree().ifPresent(tree -> audit.follow(tree, limits(), List.of(rule)));
            }
        }
        return audit.fault();
    }

    private Optional<String> wrongResult(SearchResult own, SearchResult right) throws InterruptedException {
        String where = "In " + own.position().fen() + " ";
        boolean isStopped = exercise.goal() == Goal.ANSWER_WHEN_STOPPED;
        if (isStopped && own.usage().nodes() < right.usage().nodes()) {
            return Optional.of(where + "it ended at depth " + own.depth() + " with nodes to spare."
                    + " Go on until iterate() returns false: the limit need not be a depth.");
        } else if (own.depth() < (isStopped ? Math.max(1, right.depth() - 1) : right.depth())) {
            return Optional.of(where + "it ended with a result of depth " + own.depth()
                    + ", and the solution with depth " + right.depth() + ".");
        }
        SearchResult asDeep = own.depth() == right.depth()
                ? right
                : search(
                        solution,
                        own.position(),
                        SearchLimits.depth(own.depth()).withNodes(MOST_NODES));
        int margin = exercise.goal() == Goal.FEWER_NODES_BY_GUESSING ? GUESSING_MARGIN : 0;
        return Math.abs(own.score().value() - asDeep.score().value()) <= margin
                ? Optional.empty()
                : Optional.of(where + "it scores " + own.score() + " at depth " + own.depth()
                        + ", and the solution scores " + asDeep.score() + ".");
    }

    private static List<SearchResult> searches(LoadedAlgorithm algorithm, SearchLimits limits)
            throws InterruptedException {
        List<SearchResult> results = new ArrayList<>();
        for (Position position : POSITIONS) {
            results.add(search(algorithm, position, limits));
        }
        return results;
    }

    private static SearchResult search(LoadedAlgorithm algorithm, Position position, SearchLimits limits)
            throws InterruptedException {
        try (Searcher searcher = Searcher.of(algorithm.get())) {
            SearchResult result = searcher.search(position, limits);
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            return result;
        }
    }

    private static long nodes(List<SearchResult> results) {
        return results.stream().mapToLong(result -> result.usage().nodes()).sum();
    }
}
