package io.github.plyglass.shell.core;

import io.github.plyglass.search.SearchOption;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.tree.Technique;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Switches the techniques of a session's searcher, through the two options that list them. */
final class TechniqueSwitches {
    private static final String DISABLED = "Disabled Techniques";
    private static final String EXTRA = "Extra Techniques";

    private TechniqueSwitches() {}

    static Set<Technique> inUse(Session session) {
        Set<Technique> inUse = listed(session, EXTRA);
        Technique.all().stream().filter(Technique::isOnByDefault).forEach(inUse::add);
        inUse.removeAll(listed(session, DISABLED));
        return inUse;
    }

    static void turn(Session session, List<Technique> techniques, boolean on) {
        change(session, DISABLED, techniques, !on);
        change(
                session,
                EXTRA,
                techniques.stream()
                        .filter(technique -> !technique.isOnByDefault())
                        .toList(),
                on);
    }

    static void restore(Session session, List<Technique> techniques) {
        change(session, DISABLED, techniques, false);
        change(session, EXTRA, techniques, false);
    }

    private static void change(Session session, String option, List<Technique> techniques, boolean adds) {
        Set<Technique> listed = listed(session, option);
        if (adds) {
            listed.addAll(techniques);
        } else {
            techniques.forEach(listed::remove);
        }
        session.idleSearcher()
                .setOption(option, listed.stream().map(Technique::name).collect(Collectors.joining(",")));
    }

    private static Set<Technique> listed(Session session, String name) {
        SearchOption option = session.searcher()
                .option(name)
                .orElseThrow(() -> new CommandException(session.searcher().name() + " has no techniques to switch"));
        Set<Technique> listed = new LinkedHashSet<>();
        for (String word : option.value().split(",", -1)) {
            Technique.named(word).ifPresent(listed::add);
        }
        return listed;
    }
}
