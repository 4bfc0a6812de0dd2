package io.github.plyglass.shell.tree;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.search.Search;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.LimitsReader;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Values;
import io.github.plyglass.shell.review.Reviewers;
import io.github.plyglass.shell.tree.TreeCursor.Place;
import io.github.plyglass.tree.BoundedScore;
import io.github.plyglass.tree.MoveExplanation;
import io.github.plyglass.tree.TreeNode;
import java.util.List;
import java.util.Optional;

/** The search's own account of a move at a node, and the command that would give the move a real score. */
record TreeAccount(Place place, MoveExplanation why, Optional<String> fullCommand) implements Result {
    /** The fields of an account, where there is no tree to give one. */
    static final Result NONE = Result.ofFields(
            "move", Optional.empty(),
            "fate", Optional.empty(),
            "score", Optional.empty(),
            "bound", Optional.empty(),
            "line", Optional.empty(),
            "text", Optional.empty());

    /** Follows a line, typed as these words, and accounts for its last move or the first that was not searched. */
    static TreeAccount of(Place start, List<Move> line, List<String> words, boolean suggestsFull) {
        TreeNode node = start.requireNode();
        int followed = 0;
        while (followed < line.size() - 1
                && node.child(line.get(followed))
                        .filter(child -> !child.isSkipped())
                        .isPresent()) {
            node = node.child(line.get(followed++)).orElseThrow();
        }
        String asked = words.isEmpty() ? "" : String.join(" ", words.subList(0, followed + 1)) + " ";
        return new TreeAccount(
                start.at(node),
                node.why(line.get(followed)),
                suggestsFull ? Optional.of("why " + asked + "full") : Optional.empty());
    }

    static Move bestMove(TreeNode node) {
        return new BestLineReport(node)
                .line().stream()
                        .findFirst()
                        .filter(move -> !move.isNull())
                        .orElseThrow(
                                () -> new CommandException("this node has no best move; name one, as in 'why Nf3'"));
    }

    static Game gameAt(Place place) {
        Game game = place.game();
        for (Move step : place.requireNode().path()) {
            game = step.isNull() ? Game.from(game.position().pass()) : game.play(step);
        }
        return game;
    }

    @Override
    public void text(Page page) {
        String path = place.tree().position().sanLine(place.requireNode().path());
        page.line("").line(Style.BOLD, "In the recorded search" + (path.isEmpty() ? "" : ", after " + path) + ":");
        why.sentences().forEach(page::paragraph);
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

    /** Searches the move alone, with a copy of the session's searcher. The tree may have come from another. */
    Result searchInFull(Session session, LimitsReader given) {
        TreeNode node = place.requireNode();
        SearchLimits limits = given.wasGiven() ? given.limits() : SearchLimits.depth(Math.max(1, node.depth()));
        SearchLimits alone =
                limits.withMultiPv(1).withRootMoves(List.of(why.move())).withBook(false);
        try (Searcher searcher = Reviewers.searchers(session).get()) {
            SearchResult result = search(session, searcher, gameAt(place), alone);
            if (result.depth() == 0) {
                throw new CommandException("the search ended before it had a score");
            }
            return new FullSearch(node, why.move(), searcher.name(), result);
        }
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

    /** A search of one move alone. */
    private record FullSearch(TreeNode node, Move move, String searcher, SearchResult result) implements Result {
        @Override
        public void text(Page page) {
            Position position = node.position();
            page.line("")
                    .paragraph(
                            Style.BOLD,
                            "Searched alone to depth " + result.depth() + " by " + Text.printable(searcher) + ", "
                                    + position.san(move) + " scores " + result.score() + " for "
                                    + position.sideToMove().displayName() + gap() + ".");
            page.paragraph("The search expects " + position.sanLine(result.principalVariation()) + ".");
        }

        private String gap() {
            Optional<TreeNode> best =
                    node.bestChild().filter(child -> !child.move().equals(Optional.of(move)));
            Optional<Score> rival = best.flatMap(TreeNode::moveScore)
                    .filter(BoundedScore::isExact)
                    .map(BoundedScore::value);
            if (rival.isEmpty() || rival.get().isMate() || result.score().isMate()) {
                return "";
            }
            int gap = result.score().value() - rival.get().value();
            String size = Text.decimal(Math.abs(gap) / 100.0, 2);
            return ", " + (gap == 0 ? "the same as " : size + (gap < 0 ? " less than " : " more than "))
                    + best.orElseThrow().label() + " did in the tree";
        }

        @Override
        public void fields(Fields fields) {
            fields.put(
                    "full",
                    Values.object(
                            "score", result.score().value(),
                            "depth", result.depth(),
                            "nodes", result.usage().nodes(),
                            "pv", TreeText.uci(result.principalVariation()),
                            "searcher", searcher));
        }
    }
}
