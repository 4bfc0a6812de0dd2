package io.github.plyglass.shell.tree;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.NotationException;
import io.github.plyglass.play.JudgedMove;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.LimitsReader;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.core.Strength;
import io.github.plyglass.shell.review.Reviewers;
import io.github.plyglass.shell.review.VerdictReport;
import io.github.plyglass.shell.tree.TreeCursor.Place;
import io.github.plyglass.tree.TreeNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The command {@code why}: the verdict on a move, and then the account of a tree that has the position. */
final class WhyCommand {
    /** Few enough for an answer in well under a second. */
    private static final long USUAL_NODES = 30_000;

    private final TreeCursor cursor;
    private final Session session;
    private final List<String> words = new ArrayList<>();
    private final LimitsReader limits;
    private final LimitsReader fullLimits;
    private final boolean full;
    private OptionalInt rating = OptionalInt.empty();

    private WhyCommand(TreeCursor cursor, Session session, Arguments arguments) {
        this.cursor = cursor;
        this.session = session;
        this.limits = new LimitsReader(session);
        this.fullLimits = new LimitsReader(session);
        while (arguments.hasNext() && !arguments.peek().equals("full")) {
            if (arguments.accept("rating")) {
                rating = OptionalInt.of(Strength.readRating(arguments));
            } else if (!limits.read(arguments)) {
                words.add(arguments.next("a move"));
            }
        }
        this.full = arguments.accept("full");
        while (arguments.hasNext()) {
            if (!fullLimits.read(arguments)) {
                throw arguments.unexpected(LimitsReader.KEYWORDS);
            }
        }
    }

    static void register(TreeCursor cursor, CommandTable table, String group) {
        table.add(group, "why")
                .parameters("[MOVE...|last] [LIMITS] [rating N] [full [LIMITS]]")
                .summary("Say how good a move is, and why")
                .help("""
                        Gives the verdict on a move: what it wins, threatens, allows or misses, the line, and the better \
                        move. With no move it explains the best one, with `last` the move that was just played, and with \
                        several the last of them. Each position gets 30,000 nodes unless limits are given. It uses a \
                        copy of the searcher, at full strength and with no book. With `rating N`, or if the game has \
                        the players' ratings, an error also says how hard the better move is to find at that rating.

                        If there is a tree of this position, the question is about its current node, and the search's \
                        own account follows: whether the move was chosen, refuted, reduced, pruned or never reached. Most \
                        moves get only a bound there. `full` searches the move alone, to the depth of the node unless \
                        limits follow, and prints its score.""")
                .example("why Nc3\nwhy last\nwhy Nc3 nodes 1m\nwhy Nc3 full")
                .completer(Completer.words("last", "rating", "full")
                        .or((session, before, typed) -> completeMoves(cursor, session, before, typed)))
                .runs((session, arguments) -> new WhyCommand(cursor, session, arguments).answer());
    }

    private static List<String> completeMoves(TreeCursor cursor, Session session, List<String> before, String typed) {
        return cursor.describesBoard(session.position())
                ? TreeNavigation.completeMoves(cursor, session, before, typed)
                : Completer.moves().complete(session, before, typed);
    }

    private Result answer() throws InterruptedException {
        cursor.whenRecorded();
        Game game = session.game();
        Optional<Place> place = cursor.current().filter(here -> cursor.describesBoard(session.position()));
        // Below the root of a tree, a move is read in the tree's node and not on the board.
        boolean isAtBoard = place.map(
                        here -> here.node().map(TreeNode::position).equals(Optional.of(game.position())))
                .orElse(true);
        boolean isAboutLast = (isAtBoard || words.equals(List.of("last"))) && isAboutLastMove(game);
        Result answer = place.isPresent() && !isAboutLast ? aboutTree(place.get()) : aboutBoard(game, isAboutLast);
        if (!words.isEmpty()
                || isAboutLast
                || !isAtBoard
                || game.lastMove().filter(move -> !move.isNull()).isEmpty()) {
            return answer;
        }
        String last = game.undo().position().san(game.lastMove().orElseThrow());
        return answer.and(Result.ofText(page ->
                page.note("That is the move to play now; 'why last' judges " + last + ", the move just played.")));
    }

    private Result aboutBoard(Game game, boolean isAboutLast) throws InterruptedException {
        Game start = isAboutLast ? game.undo() : game;
        List<Move> line = isAboutLast ? List.of(game.lastMove().orElseThrow()) : parse(start);
        // With no tree there is no account for 'full' to add to, so its limits go to the verdict.
        Result verdict = judge(start, line, fullLimits.wasGiven() ? fullLimits : limits);
        Result answer = verdict.and(TreeAccount.NONE);
        return cursor.current().isEmpty() || isAboutLast
                ? answer
                : answer.and(Result.ofText(
                        page -> page.note("The tree is of another position; 'tree record' would search this one.")));
    }

    /** A move that has just been played, and cannot be played again, is what the user must mean. */
    private boolean isAboutLastMove(Game game) {
        if (words.equals(List.of("last")) && game.plies() == 0) {
            throw new CommandException("no move has been played yet");
        } else if (game.plies() == 0 || words.size() > 1) {
            return false;
        } else if (words.isEmpty()) {
            return game.position().legalMoves().isEmpty();
        }
        String word = words.get(0);
        return word.equals("last")
                || (read(game, word).isEmpty() && read(game.undo(), word).equals(game.lastMove()));
    }

    private static Optional<Move> read(Game game, String word) {
        try {
            return Optional.of(game.position().parseTypedMove(word));
        } catch (NotationException e) {
            return Optional.empty();
        }
    }

    private List<Move> parse(Game start) {
        Game game = start;
        for (String word : words) {
            game = game.play(game.position().parseTypedMove(word));
        }
        List<Move> all = game.moves();
        return all.subList(start.plies(), all.size());
    }

    private Result aboutTree(Place place) throws InterruptedException {
        TreeNode node = place.requireNode();
        Game start = TreeAccount.gameAt(place);
        List<Move> line = words.isEmpty() ? List.of(TreeAccount.bestMove(node)) : parse(start);
        TreeAccount account = TreeAccount.of(place, line, words, !full);
        Result answer = judge(start, line, limits).and(account);
        try {
            return full ? answer.and(account.searchInFull(session, fullLimits)) : answer;
        } catch (CommandException e) {
            throw e.after(answer);
        }
    }

    /** Judges the last move of a line, or the best move if the line is empty. */
    private Result judge(Game start, List<Move> line, LimitsReader given) throws InterruptedException {
        List<Move> path = line.subList(0, Math.max(0, line.size() - 1));
        Game game = start.playAll(path);
        try (Searcher searcher = Reviewers.searchers(session).get()) {
            JudgedMove judged = Reviewers.run(
                    session,
                    given,
                    USUAL_NODES,
                    (reviewer, used) -> line.isEmpty()
                            ? reviewer.judgeBest(game, searcher)
                            : Reviewers.atRating(
                                            reviewer.withRatingsOf(
                                                    session.openGame().toPgn()),
                                            rating)
                                    .judge(game, line.get(path.size()), searcher));
            VerdictReport report = new VerdictReport(judged);
            String name = searcher.name();
            boolean isBuiltIn = searcher.isBuiltIn();
            return Result.ofText(page -> {
                        report.text(page);
                        if (!isBuiltIn) {
                            page.note("The verdict rests on searches by " + Text.printable(name) + ".");
                        }
                    })
                    .and(Result.ofFields("review", report));
        }
    }
}
