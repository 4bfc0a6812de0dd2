package io.github.plyglass.shell.files;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Square;
import io.github.plyglass.format.Arrow;
import io.github.plyglass.format.MarkColor;
import io.github.plyglass.format.MarkedSquare;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.GameView;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.game.Glyphs;
import io.github.plyglass.shell.game.OpenGame;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;

/** The commands that write on the open game. */
final class NoteCommands {
    private static final String GROUP = "Writing on a game";
    private static final List<String> COLOURS = List.of("green", "red", "yellow", "blue");

    private NoteCommands() {}

    static void register(CommandTable table) {
        table.add(GROUP, "comment")
                .parameters("TEXT | --clear")
                .summary("Comment on the current move")
                .help(
                        "Adds to the comments that the move has; `--clear` removes them. Before the first move, it comments"
                                + " on the game. Put the text in quotes if it has a `;`, a `#` or a `$`.")
                .example("e4; comment Takes the centre.")
                .completer(Completer.first("--clear"))
                .runs(NoteCommands::comment);
        table.add(GROUP, "glyph")
                .parameters("SYMBOL | NUMBER | off")
                .summary("Mark the current move with ! or ?, or the position with = or +-")
                .help("The symbols are `" + String.join("`, `", Glyphs.symbols())
                        + "`. A move has one for itself and one"
                        + " for the position, so a new one replaces the old. Any other PGN glyph goes by its number.")
                .example("e4; glyph !; glyph +=")
                .completer((session, before, typed) -> Glyphs.symbols())
                .runs(NoteCommands::glyph);
        table.add(GROUP, "arrow")
                .parameters("FROMTO | SQUARE | MOVE [green | red | yellow | blue] | off")
                .summary("Draw an arrow, or mark a square")
                .help("It belongs to the current move, is saved with the game and is drawn by `svg`. The same command"
                        + " again removes it, and `off` removes all.")
                .example("arrow g1f3\narrow f7 red")
                .completer((session, before, typed) -> before.isEmpty() ? List.of("off") : COLOURS)
                .runs(NoteCommands::arrow);
        table.add(GROUP, "promote")
                .summary("Make the current variation the main line")
                .help("The old main line stays, as a variation.")
                .example("e4; prev; d4; promote")
                .runs(NoteCommands::promote);
        table.add(GROUP, "delete")
                .parameters("[variation]")
                .summary("Delete the current move and all that follows it")
                .help(
                        "With `variation`, it deletes the whole variation that the move is in. A file changes only when you"
                                + " `save`.")
                .example("e4; prev; d4; d5; delete variation")
                .completer(Completer.first("variation"))
                .runs(NoteCommands::delete);
        table.add(GROUP, "tag")
                .parameters("NAME [VALUE | --clear]")
                .summary("Show or set a tag of the game, such as White or WhiteElo")
                .help("Fields: `name`, `value`.")
                .example("tag WhiteElo 1450")
                .completer(Completer.first("Event", "Site", "Date", "White", "Black", "WhiteElo", "BlackElo", "Result"))
                .runs(NoteCommands::tag);
        table.add(GROUP, "reopen")
                .summary("Go back to the game that was on the board before")
                .help(
                        "If you left a game with notes that were not saved, it goes back to that one. If you left several, it goes to each in turn.")
                .example("e4; comment Mine.; new; reopen")
                .runs(NoteCommands::reopen);
    }

    private static Result reopen(Session session, Arguments arguments) {
        arguments.end();
        session.reopen();
        return GameView.boardIfInteractive(session).and(place(session));
    }

    /** Shows the move that has just been written on. */
    private static Result report(Session session) {
        session.openGame().setUnsavedNotes(true);
        return place(session);
    }

    private static Result place(Session session) {
        return new MoveReport(session.openGame().node(), session.openGame().isOnMainLine());
    }

    private static Result comment(Session session, Arguments arguments) {
        PgnNode node = session.openGame().node();
        boolean clear = arguments.flag("--clear");
        String text = String.join(" ", arguments.rest());
        if (clear) {
            // These are kept among the comments, but are not what the user means by them.
            List<Arrow> arrows = node.arrows();
            List<MarkedSquare> marks = node.markedSquares();
            Optional<Duration> elapsed = node.elapsed();
            node.clearComments().setArrows(arrows).setMarkedSquares(marks);
            elapsed.ifPresent(node::setElapsed);
        } else if (text.isBlank()) {
            throw arguments.error("expected a text");
        }
        node.addComment(text);
        return report(session);
    }

    private static Result glyph(Session session, Arguments arguments) {
        PgnNode node = requireMove(session);
        if (arguments.accept("off")) {
            arguments.end();
            node.nags().forEach(node::removeNag);
            return report(session);
        }
        int nag = arguments.peek().matches("\\d+")
                ? arguments.integer("a glyph's number", 1, 255)
                : Glyphs.number(arguments.choice("a glyph", Glyphs.symbols()));
        arguments.end();
        node.nags().stream().filter(old -> Glyphs.exclude(old, nag)).forEach(node::removeNag);
        node.addNag(nag);
        return report(session);
    }

    private static Result arrow(Session session, Arguments arguments) {
        PgnNode node = session.openGame().node();
        String text = arguments.next("two squares, a square or a move");
        String colour = arguments.hasNext() ? arguments.choice("a colour", COLOURS) : COLOURS.get(0);
        MarkColor color = MarkColor.of(colour.toUpperCase(Locale.ROOT).charAt(0));
        arguments.end();
        if (text.equals("off")) {
            node.setArrows(List.of()).setMarkedSquares(List.of());
        } else if (text.matches("([a-h][1-8])\\1?")) {
            Square square = Square.parse(text.substring(0, 2));
            node.setMarkedSquares(
                    toggled(node.markedSquares(), MarkedSquare.of(square, color), old -> old.square() == square));
        } else {
            Move move = text.matches("([a-h][1-8]){2}")
                    ? Move.parse(text)
                    : node.position().parseTypedMove(text);
            node.setArrows(toggled(
                    node.arrows(),
                    Arrow.of(move.from(), move.to(), color),
                    old -> old.from() == move.from() && old.to() == move.to()));
        }
        return report(session);
    }

    /** Removes a mark that is there, or else puts it in place of one of another colour. */
    private static <T> List<T> toggled(List<T> marks, T mark, Predicate<T> samePlace) {
        List<T> changed = new ArrayList<>(marks);
        changed.removeIf(samePlace);
        if (!marks.contains(mark)) {
            changed.add(mark);
        }
        return changed;
    }

    private static Result promote(Session session, Arguments arguments) {
        arguments.end();
        if (session.openGame().isOnMainLine()) {
            throw new CommandException("this is the main line already");
        }
        session.openGame().promote();
        return report(session);
    }

    private static Result delete(Session session, Arguments arguments) {
        OpenGame open = session.openGame();
        PgnNode first = requireMove(session);
        boolean whole = arguments.accept("variation");
        arguments.end();
        if (whole && open.isOnMainLine()) {
            throw new CommandException("this is the main line; a bare 'delete' cuts it short here");
        }
        while (whole && first.parent().flatMap(PgnNode::next).equals(Optional.of(first))) {
            first = first.parent().orElseThrow();
        }
        String deleted = "Deleted " + first + (first.next().isPresent() ? " and all after it" : "");
        open.delete(first);
        return GameView.boardIfInteractive(session).and(Result.of(deleted)).and(report(session));
    }

    private static Result tag(Session session, Arguments arguments) {
        PgnGame tree = session.openGame().tree();
        String typed = arguments.next("a tag's name");
        String name = tree.tags().keySet().stream()
                .filter(typed::equalsIgnoreCase)
                .findFirst()
                .orElse(typed);
        if (arguments.hasNext() && (name.equalsIgnoreCase("FEN") || name.equalsIgnoreCase("SetUp"))) {
            throw new CommandException("that tag follows from the first position; 'position fen FEN' sets one up");
        } else if (arguments.flag("--clear")) {
            arguments.end();
            tree.removeTag(name);
            session.openGame().setUnsavedNotes(true);
        } else if (arguments.hasNext()) {
            tree.setTag(name, String.join(" ", arguments.rest()));
            session.openGame().setUnsavedNotes(true);
        }
        Optional<String> value = session.openGame().toPgn().tag(name);
        return Result.of(
                value.map(text -> name + ": " + text).orElse("The game has no tag " + Text.quote(name)),
                "name",
                name,
                "value",
                value);
    }

    private static PgnNode requireMove(Session session) {
        PgnNode node = session.openGame().node();
        if (node.ply() == 0) {
            throw new CommandException("there is no move here; 'next' goes to the first");
        }
        return node;
    }
}
