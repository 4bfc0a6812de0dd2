package io.github.plyglass.shell.tree;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.NotationException;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.search.Search;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.LimitsReader;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Values;
import io.github.plyglass.shell.tree.TreeCursor.Place;
import io.github.plyglass.tree.BoundedScore;
import io.github.plyglass.tree.MoveExplanation;
import io.github.plyglass.tree.TreeNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The command {@code why}. */
final class WhyCommand {
    private WhyCommand() {}

    static Result why(Session session, Arguments arguments) {
        Place place = TreeCursor.place(session);
        List<String> words = new ArrayList<>();
        boolean full = false;
        while (arguments.hasNext() && !full) {
            full = arguments.accept("full");
            if (!full && !(words.isEmpty() && arguments.accept("not"))) {
                words.add(arguments.next("a move"));
            }
        }
        LimitsReader limits = new LimitsReader(session);
        while (arguments.hasNext()) {
            if (!limits.read(arguments)) {
                throw arguments.unexpected(LimitsReader.KEYWORDS);
            }
        }
        TreeNode start = place.requireNode();
        List<Move> line = words.isEmpty() ? List.of(bestMove(start)) : parse(session, start.position(), words);
        TreeNode node = start;
        int followed = 0;
        while (followed < line.size() - 1
                && node.child(line.get(followed))
                        .filter(child -> !child.isSkipped())
                        .isPresent()) {
            node = node.child(line.get(followed++)).orElseThrow();
        }
        MoveExplanation why = node.why(line.get(followed));
        String path = place.tree().position().sanLine(node.path());
        if (!full) {
            String asked = words.isEmpty() ? "" : String.join(" ", words.subList(0, followed + 1)) + " ";
            return new TreeAccount(path, why, Optional.of("why " + asked + "full"));
        }
        Result account = new TreeAccount(path, why, Optional.empty());
        try {
            return account.and(searchInFull(session, place.at(node), why.move(), limits));
        } catch (CommandException e) {
            throw e.after(account);
        }
    }

    private static Move bestMove(TreeNode node) {
        return new BestLineReport(node)
                .line().stream()
                        .findFirst()
                        .filter(move -> !move.isNull())
                        .orElseThrow(
                                () -> new CommandException("this node has no best move; name one, as in 'why Nf3'"));
    }

    private static List<Move> parse(Session session, Position from, List<String> words) {
        List<Move> line = new ArrayList<>();
        Position position = from;
        for (String word : words) {
            try {
                Move move = position.parseMove(word);
                line.add(move);
                position = position.play(move);
            } catch (NotationException e) {
                throw TreeCursor.refusal(session, word, e);
            }
        }
        return line;
    }

    private static Result searchInFull(Session session, Place place, Move move, LimitsReader given) {
        TreeNode node = place.requireNode();
        Game game = place.game();
        for (Move step : node.path()) {
            game = step.isNull() ? Game.from(game.position().pass()) : game.play(step);
        }
        SearchLimits limits = given.wasGiven() ? given.limits() : SearchLimits.depth(Math.max(1, node.depth()));
        SearchResult result = search(
                session, session.idleSearcher(), game, limits.withMultiPv(1).withRootMoves(List.of(move)));
        if (result.depth() == 0) {
            throw new CommandException("the search ended before it had a score");
        }
        return new FullSearch(node, move, result);
    }

    private static String gap(TreeNode node, Move move, Score score) {
        Optional<TreeNode> best = node.bestChild().filter(child -> !child.move().equals(Optional.of(move)));
        Optional<Score> rival =
                best.flatMap(TreeNode::moveScore).filter(BoundedScore::isExact).map(BoundedScore::value);
        if (rival.isEmpty() || rival.get().isMate() || score.isMate()) {
            return "";
        }
        int gap = score.value() - rival.get().value();
        String size = Text.decimal(Math.abs(gap) / 100.0, 2);
        return ", " + (gap == 0 ? "the same as " : size + (gap < 0 ? " less than " : " more than "))
                + best.orElseThrow().label() + " did in the tree";
    }

    /** Searches and waits. Ctrl-C ends the search early. */
    static SearchResult search(Session session, Searcher searcher, Game game, SearchLimits limits) {
        if (limits.isInfinite()) {
            throw CommandException.usage("this search needs a limit, such as 'depth 8'");
        }
        Search search = searcher.start(game, limits, new SearchListener() {});
        session.interrupts().onInterrupt(search::stop);
        return search.await();
    }

    /** The search's own account of a move, at the end of a path, and the command that would give it a real score. */
    private record TreeAccount(String path, MoveExplanation why, Optional<String> fullCommand) implements Result {
        @Override
        public void text(Page page) {
            if (!path.isEmpty()) {
                page.note("After " + path + ":");
            }
            page.paragraph(Style.BOLD, why.sentences().get(0));
            why.sentences().stream().skip(1).forEach(page::paragraph);
            if (!why.score().map(BoundedScore::isExact).orElse(false)) {
                fullCommand.ifPresent(
                        command -> page.note("'" + command + "' searches this move alone, for a real score."));
            }
        }

        @Override
        public void fields(Fields fields) {
            fields.put("move", why.move())
                    .put("fate", why.fate())
                    .put("score", why.score().map(score -> score.value().value()))
                    .put("bound", TreeText.bound(why.score()))
                    .put("line", TreeText.uci(why.line()))
                    .put("text", why);
        }
    }

    /** A search of one move alone. */
    private record FullSearch(TreeNode node, Move move, SearchResult result) implements Result {
        @Override
        public void text(Page page) {
            Score score = result.score();
            Position position = node.position();
            page.line("")
                    .paragraph(
                            Style.BOLD,
                            "Searched alone to depth " + result.depth() + ", " + position.san(move) + " scores " + score
                                    + " for " + position.sideToMove().displayName() + gap(node, move, score) + ".");
            page.paragraph("The search expects " + position.sanLine(result.principalVariation()) + ".");
        }

        @Override
        public void fields(Fields fields) {
            fields.put(
                    "full",
                    Values.object(
                            "score", result.score().value(),
                            "depth", result.depth(),
                            "nodes", result.usage().nodes(),
                            "pv", TreeText.uci(result.principalVariation())));
        }
    }
}
