package io.github.plyglass.shell.core;

import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Suggestions;
import io.github.plyglass.shell.command.TablebaseText;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.tree.Technique;
import java.io.File;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The command {@code set}: the searcher's options, its techniques and the shell's own settings. */
public final class SetCommand {
    private static final String MULTI_PV = "MultiPV";
    private static final String SYZYGY_PATH = "SyzygyPath";
    private static final String TECHNIQUES = "techniques";
    private static final int MOST_WORDS_IN_A_NAME = 8;

    private SetCommand() {}

    public static void register(CommandTable table) {
        table.add(SearchCommands.GROUP, "set")
                .parameters("[OPTION [VALUE] | TECHNIQUE [on|off|default] | techniques [on|off|default]]")
                .summary("Show or change options, and switch techniques on or off")
                .help("""
                        A bare `set` lists the options, and `set techniques` the techniques of the search. Case, \
                        spaces, hyphens and underscores do not matter in a name. The value `default` restores an \
                        option or a technique, and `set techniques default` restores all techniques. `""` empties a text.

                        Fields: `name` and `value`; for a list, `options` or `techniques`.""")
                .example("set hash 64\nset null-move off\nset clear-hash")
                .completer(SetCommand::complete)
                .runs(SetCommand::set);
    }

    private static Result set(Session session, Arguments arguments) {
        if (!arguments.hasNext()) {
            return new OptionList(options(session));
        } else if (arguments.accept(TECHNIQUES)) {
            switchTechniques(session, Technique.all(), arguments);
            return new TechniqueList(TechniqueSwitches.inUse(session));
        }
        List<String> words = arguments.rest();
        for (int length = Math.min(words.size(), MOST_WORDS_IN_A_NAME); length > 0; length--) {
            // A name ignores spaces, hyphens and underscores, so it would swallow a value such as "" or "-".
            if (words.get(length - 1).matches("[ _-]*")) {
                continue;
            }
            String name = String.join(" ", words.subList(0, length));
            List<String> value = words.subList(length, words.size());
            Optional<SearchOption> option = option(session, name);
            Optional<Technique> technique = Technique.named(name);
            if (option.isPresent()) {
                return setOption(session, option.get(), value);
            } else if (technique.isPresent()) {
                switchTechniques(
                        session, List.of(technique.get()), new Arguments(value, "set TECHNIQUE [on|off|default]"));
                boolean isOn = TechniqueSwitches.inUse(session).contains(technique.get());
                return show(technique.get().name(), isOn ? "on" : "off");
            }
        }
        if (String.join("", words).matches("(?i)(move[ _-]?)?overhead.*")) {
            throw CommandException.usage("the move overhead is set by 'time', as in: time overhead 50ms");
        }
        String hint = Suggestions.hint(words.get(0), names(session));
        throw CommandException.usage("unknown setting " + Text.quote(words.get(0))
                + (hint.isEmpty() ? "; 'set' and 'set techniques' list them" : hint));
    }

    private static List<SearchOption> options(Session session) {
        List<SearchOption> options = new ArrayList<>(session.searcher().options());
        options.removeIf(option -> option.hasName(MULTI_PV));
        options.add(
                SearchOption.spin(MULTI_PV, 1, 1, Session.MOST_LINES).withValue(Integer.toString(session.multiPv())));
        return options;
    }

    private static Optional<SearchOption> option(Session session, String name) {
        return options(session).stream().filter(option -> option.hasName(name)).findFirst();
    }

    private static Result setOption(Session session, SearchOption option, List<String> words) {
        if (option.kind() == SearchOption.Kind.BUTTON) {
            new Arguments(words, "set " + spelling(option)).end();
            session.idleSearcher().setOption(option.name(), "");
            return Result.of(option.name() + ": done", "name", option.name());
        }
        if (!words.isEmpty()) {
            String value = words.equals(List.of("default")) ? option.defaultValue() : String.join(" ", words);
            if (option.hasName(MULTI_PV)) {
                session.setMultiPv(Integer.parseInt(option.withValue(value).value()));
            } else if (option.hasName(SYZYGY_PATH)) {
                return setTablebase(session, option, value);
            } else {
                session.idleSearcher().setOption(option.name(), value);
            }
        }
        return show(option.name(), option(session, option.name()).orElse(option).value());
    }

    private static Result setTablebase(Session session, SearchOption option, String folders) {
        String path = Stream.of(folders.split(File.pathSeparator, -1))
                .map(folder ->
                        folder.startsWith("~/") ? Arguments.toPath(folder).toString() : folder)
                .collect(Collectors.joining(File.pathSeparator));
        session.idleSearcher().setOption(option.name(), path);
        Optional<Tablebase> tables = session.searcher().tablebase();
        tables.ifPresent(session.searches()::warnOfProblems);
        String found =
                tables.map(set -> " (" + TablebaseText.summary(set) + ")").orElse("");
        return Result.of(option.name() + " = " + path + found, "name", option.name(), "value", path);
    }

    private static Result show(String name, String value) {
        return Result.of(name + " = " + value, "name", name, "value", value);
    }

    private static void switchTechniques(Session session, List<Technique> techniques, Arguments arguments) {
        if (arguments.accept("default")) {
            arguments.end();
            TechniqueSwitches.restore(session, techniques);
        } else if (arguments.hasNext()) {
            boolean on = arguments.onOff();
            arguments.end();
            TechniqueSwitches.turn(session, techniques, on);
        }
    }

    private record OptionList(List<SearchOption> options) implements Result {
        @Override
        public void text(Page page) {
            List<List<String>> rows = new ArrayList<>();
            for (SearchOption option : options) {
                String range = switch (option.kind()) {
                    case SPIN -> option.minimum() + " to " + option.maximum();
                    case COMBO -> String.join(", ", option.choices());
                    case CHECK -> "on or off";
                    case BUTTON -> "an action";
                    case STRING -> "text";
                };
                rows.add(Stream.of(option.name(), option.value(), "(" + range + ")")
                        .map(Text::printable)
                        .toList());
            }
            page.table("lll", rows);
        }

        @Override
        public void fields(Fields fields) {
            Map<String, String> values = new LinkedHashMap<>();
            options.forEach(option -> values.put(option.name(), option.value()));
            fields.put("options", values);
        }
    }

    private record TechniqueList(Set<Technique> inUse) implements Result {
        @Override
        public void text(Page page) {
            List<List<String>> rows = new ArrayList<>();
            for (Technique technique : Technique.all()) {
                rows.add(List.of(technique.name(), inUse.contains(technique) ? "on" : "off", technique.description()));
            }
            page.table("lll", rows);
        }

        @Override
        public void fields(Fields fields) {
            Map<String, Boolean> values = new LinkedHashMap<>();
            Technique.all().forEach(technique -> values.put(technique.name(), inUse.contains(technique)));
            fields.put(TECHNIQUES, values);
        }
    }

    private static String spelling(SearchOption option) {
        String words = option.name().replaceAll("(?<=[a-z])(?=[A-Z][a-z]|\\d)|(?<=\\d)(?=[A-Z])", " ");
        return words.toLowerCase(Locale.ROOT).replace(' ', '-');
    }

    private static List<String> names(Session session) {
        List<String> names = new ArrayList<>();
        options(session).forEach(option -> names.add(spelling(option)));
        Technique.all().forEach(technique -> names.add(technique.name()));
        names.add(TECHNIQUES);
        return names;
    }

    private static List<String> complete(Session session, List<String> before, String typed) {
        if (before.isEmpty()) {
            return names(session);
        }
        String name = String.join(" ", before);
        SearchOption option = option(session, name).orElse(null);
        if (option == null) {
            return name.equals(TECHNIQUES) || Technique.named(name).isPresent()
                    ? List.of("on", "off", "default")
                    : List.of();
        } else if (option.name().endsWith("File") || option.hasName(SYZYGY_PATH)) {
            return Completer.files().complete(session, before, typed);
        }
        return option.kind() == SearchOption.Kind.CHECK ? List.of("on", "off") : option.choices();
    }
}
