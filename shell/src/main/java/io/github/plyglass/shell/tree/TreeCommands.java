package io.github.plyglass.shell.tree;

import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.Technique;

/** The commands under the heading "Trees". */
public final class TreeCommands {
    private static final String GROUP = "Trees";

    private TreeCommands() {}

    public static void register(TreeCursor cursor, CommandTable table) {
        registerWalking(cursor, table);
        ZoomCommand.register(cursor, table, GROUP);
        registerQuestions(cursor, table);
        registerFiles(cursor, table);
    }

    private static void registerWalking(TreeCursor cursor, CommandTable table) {
        table.add(GROUP, "tree record")
                .parameters("[LIMITS] [maxnodes N] [maxply N]")
                .summary("Search as 'go' does, and keep the tree")
                .help("""
                        The tree keeps 2 million nodes unless `maxnodes` says otherwise, and none further from the root \
                        than `maxply`. Neither stops the search. On several threads only the main one is recorded.""")
                .example("tree record depth 8")
                .completer(Completer.limits().or(Completer.words("maxnodes", "maxply")))
                .runs(cursor, TreeFileCommands::record);
        table.add(GROUP, "tree")
                .summary("Show the current node of the tree and its children")
                .help("""
                        Children are listed in the order of the search, and a move that was searched twice is listed \
                        twice. Their scores are for the side that makes the move; `<=` and `>=` mark bounds. A `*` marks \
                        the child that gave the node its score.""")
                .example("tree")
                .runs(cursor, TreeNavigation::show);
        table.add(GROUP, "tree board")
                .summary("Show the position at the current node")
                .example("tree board")
                .runs(cursor, TreeNavigation::board);
        table.add(GROUP, "cd")
                .parameters("[STEP...]")
                .summary("Go to another node of the tree")
                .help("""
                        With no step, go to the root. A step is one of these:

                          Nf3    the last visit of a move; `null` is the null move
                          3      the child with that number in the list of `tree`
                          ..     the parent
                          /      the root
                          @2     the second node that `tree find` or `compare` listed""")
                .example("cd e4 e5\ncd ..")
                .completer((session, before, typed) -> TreeNavigation.completeMoves(cursor, session, before, typed))
                .runs(cursor, TreeNavigation::cd);
        table.add(GROUP, "pv")
                .summary("Follow the best line from the current node")
                .help("Below a node whose score is a bound, this is only the line that set the bound.")
                .example("pv")
                .runs(cursor, TreeNavigation::pv);
        table.add(GROUP, "tree iteration")
                .parameters("[DEPTH [VISIT]]")
                .summary("List the iterations, or go to the root of one")
                .help("An iteration visits the root once for each aspiration window and each line of `multipv`.")
                .example("tree iteration\ntree iteration 4")
                .runs(cursor, TreeNavigation::iteration);
    }

    private static void registerQuestions(TreeCursor cursor, CommandTable table) {
        WhyCommand.register(cursor, table, GROUP);
        table.add(GROUP, "stats")
                .parameters("[here]")
                .summary("Count the tree's nodes by ply and by reason")
                .help("""
                        Also gives the branching factor, the first-move cutoff rate and the table hits. It counts all \
                        iterations, or with `here` what lies below the current node.""")
                .example("stats")
                .completer(Completer.first("here"))
                .runs(cursor, StatsReport::stats);
        table.add(GROUP, "tree find")
                .parameters("[REASON] [position [FEN]] [move UCI] [ply N] [limit N] [all]")
                .summary("Find nodes by reason, position, move or ply")
                .help("""
                        Looks in the current iteration, or with `all` in every one. `stats` lists the reasons. Without a \
                        FEN, `position` finds all visits of the current node's position. `cd @N` goes to a node found.""")
                .example("tree find null-move-cutoff ply 3\ncd @1")
                .completer((session, before, typed) -> FindCommand.words(NodeReason.all()))
                .runs(cursor, FindCommand::find);
        table.add(GROUP, "compare")
                .parameters("TECHNIQUE [LIMITS] | FILE [FILE]")
                .summary("Compare a search with and without a technique, or two trees")
                .help("""
                        With a technique, searches the position twice afresh, with the options that you have `set`, to depth 8 unless \
                        limits are given. With files, compares two saved trees, or the current tree with one. `cd @1` and \
                        `cd @2` then go to where they part in each. `compare` alone lists the techniques.""")
                .example("compare late-move-reductions depth 9")
                .completer((session, before, typed) -> (before.isEmpty()
                                ? Completer.files().or(techniques())
                                : Technique.named(before.get(0)).isPresent() ? Completer.limits() : Completer.files())
                        .complete(session, before, typed))
                .runs(cursor, CompareCommand::compare);
    }

    private static Completer techniques() {
        return (session, before, typed) -> CompareCommand.techniqueNames();
    }

    private static void registerFiles(TreeCursor cursor, CommandTable table) {
        table.add(GROUP, "tree save")
                .parameters("FILE")
                .summary("Save the tree, to load or compare it later")
                .example("tree save start.tree")
                .completer(Completer.files())
                .writes()
                .runs(cursor, TreeFileCommands::save);
        table.add(GROUP, "tree load")
                .parameters("FILE")
                .summary("Load a saved tree")
                .help("The shell's own position stays as it is.")
                .example("tree load start.tree")
                .completer(Completer.files())
                .runs(cursor, TreeFileCommands::load);
        ExportCommand.register(cursor, table, GROUP);
    }
}
