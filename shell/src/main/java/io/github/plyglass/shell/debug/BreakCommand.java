package io.github.plyglass.shell.debug;

import io.github.plyglass.chess.FenReading;
import io.github.plyglass.chess.Position;
import io.github.plyglass.search.Breakpoint;
import io.github.plyglass.search.Pause;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Values;
import io.github.plyglass.tree.NodeReason;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Sets, lists and deletes breakpoints. They last from one search to the next. */
final class BreakCommand {
    private static final List<String> WORDS = List.of("node", "move", "ply", "reason", "position", "list", "delete");

    private BreakCommand() {}

    static void register(DebugSession debugging, CommandTable table, String group) {
        table.add(group, "break")
                .parameters("[node N | move MOVE | ply N | reason NAME | position FEN | delete [N...]]")
                .summary("Set, list or delete breakpoints")
                .help("""
                        A debugged search pauses at each of these:

                            node N         on making its Nth move
                            move MOVE      on making that move, at any ply; `null` is the null move
                            ply N          on reaching that distance from the root; 0 is each visit of the root
                            reason NAME    where a visit ends, is reduced or extended, or prunes a move for that reason
                            position FEN   on reaching that position, by whatever moves

                        `break` alone lists the breakpoints with their numbers. `break delete 2` deletes one, and \
                        `break delete` all. They stay set for the next `debug`. `break reason` lists the reasons.

                        Fields: `number` and `condition` of a new one; otherwise `breakpoints`.""")
                .example("break reason beta-cutoff; debug depth 3; continue; break delete 1; continue")
                .completer((session, before, typed) -> (before.equals(List.of("reason"))
                                ? Completer.words(reasonNames().toArray(String[]::new))
                                : Completer.first(WORDS.toArray(String[]::new)))
                        .complete(session, before, typed))
                .runs(debugging, BreakCommand::run);
    }

    private static List<String> reasonNames() {
        return NodeReason.all().stream().map(NodeReason::name).toList();
    }

    private static Result run(DebugSession debugging, Session session, Arguments arguments) {
        BreakpointList list = debugging.breakpoints();
        String kind = arguments.hasNext() ? arguments.choice("a kind of breakpoint", WORDS) : "list";
        return switch (kind) {
            case "node" -> node(debugging, arguments);
            case "move" -> {
                String move = arguments.next("a move");
                yield add(list, arguments, "move " + move, Breakpoint.move(move));
            }
            case "ply" -> {
                int ply = arguments.integer("a ply", 0, Integer.MAX_VALUE);
                yield add(list, arguments, "ply " + ply, Breakpoint.ply(ply));
            }
            case "reason" -> arguments.hasNext() ? reason(session, list, arguments) : reasons();
            case "position" -> {
                Position position = position(session, arguments);
                yield add(list, arguments, "position " + position.fen(), Breakpoint.position(position));
            }
            case "delete" -> delete(list, arguments);
            default -> {
                arguments.end();
                yield listed(list);
            }
        };
    }

    private static Result node(DebugSession debugging, Arguments arguments) {
        long node = arguments.count("a node's number", 1, Long.MAX_VALUE);
        Result added = add(debugging.breakpoints(), arguments, "node " + Text.count(node), Breakpoint.node(node));
        boolean isPassed = debugging.pause().map(Pause::node).orElse(0L) >= node;
        return added.and(Result.ofText(page -> {
            if (isPassed) {
                page.note("The search has made that move already; go 'back', or start again with 'debug'.");
            }
        }));
    }

    /** An algorithm of one's own may name reasons of its own, so an unknown name is then no error. */
    private static Result reason(Session session, BreakpointList list, Arguments arguments) {
        Optional<NodeReason> standard = NodeReason.named(arguments.peek());
        boolean isOwn = standard.isEmpty() && !session.searcher().isBuiltIn();
        if (standard.isEmpty() && !isOwn) {
            throw arguments.unexpected(reasonNames());
        }
        String name = arguments.next("a reason");
        NodeReason reason = standard.orElseGet(() -> NodeReason.of(name));
        String meaning = isOwn ? "" : " (" + reason.description() + ")";
        return add(list, arguments, "reason " + reason + meaning, Breakpoint.reason(reason))
                .and(Result.ofText(page -> {
                    if (isOwn) {
                        page.note("That is no standard reason: it is hit only if the algorithm gives it.");
                    }
                }));
    }

    private static Result reasons() {
        List<List<String>> rows = NodeReason.all().stream()
                .map(reason -> List.of(reason.name(), reason.description()))
                .toList();
        return Result.ofText(page -> page.table("ll", rows)).and(Result.ofFields("reasons", reasonNames()));
    }

    private static Position position(Session session, Arguments arguments) {
        arguments.accept("fen");
        String fen = (arguments.next("a FEN") + " " + String.join(" ", arguments.rest())).strip();
        FenReading reading = session.position().isChess960() ? Position.readFen(fen, true) : Position.readFen(fen);
        reading.notices().forEach(session.output()::notice);
        return reading.position();
    }

    private static Result add(BreakpointList list, Arguments arguments, String condition, Breakpoint breakpoint) {
        arguments.end();
        BreakpointList.Entry entry = list.add(condition, breakpoint);
        return Result.of(entry.toString(), "number", entry.number(), "condition", condition);
    }

    private static Result delete(BreakpointList list, Arguments arguments) {
        List<BreakpointList.Entry> chosen = new ArrayList<>();
        if (arguments.accept("all") || !arguments.hasNext()) {
            arguments.end();
            chosen.addAll(list.entries());
        }
        while (arguments.hasNext()) {
            int number = arguments.integer("a breakpoint's number", 1, Integer.MAX_VALUE);
            chosen.add(list.find(number)
                    .orElseThrow(
                            () -> new CommandException("there is no breakpoint " + number + "; 'break' lists them")));
        }
        list.removeAll(chosen);
        return listed(list);
    }

    private static Result listed(BreakpointList list) {
        List<BreakpointList.Entry> entries = list.entries();
        List<?> fields = entries.stream()
                .map(entry -> Values.object("number", entry.number(), "condition", entry.condition()))
                .toList();
        return Result.ofText(page -> {
                    if (entries.isEmpty()) {
                        page.line("no breakpoints");
                    }
                    entries.forEach(entry -> page.line(Text.printable(entry.toString())));
                })
                .and(Result.ofFields("breakpoints", fields));
    }
}
