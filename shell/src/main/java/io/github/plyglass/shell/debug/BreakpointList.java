package io.github.plyglass.shell.debug;

import io.github.plyglass.search.Breakpoint;
import io.github.plyglass.search.Pause;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A session's breakpoints. Each keeps its number until it is deleted. */
final class BreakpointList {
    record Entry(int number, String condition, Breakpoint breakpoint) {
        @Override
        public String toString() {
            return "Breakpoint " + number + ": " + condition;
        }
    }

    private final List<Entry> entries = new ArrayList<>();
    private int lastNumber;

    Entry add(String condition, Breakpoint breakpoint) {
        Entry entry = new Entry(++lastNumber, condition, breakpoint);
        entries.add(entry);
        return entry;
    }

    void removeAll(List<Entry> chosen) {
        entries.removeAll(chosen);
    }

    Optional<Entry> find(int number) {
        return entries.stream().filter(entry -> entry.number() == number).findFirst();
    }

    List<Entry> entries() {
        return List.copyOf(entries);
    }

    List<Breakpoint> conditions() {
        return entries.stream().map(Entry::breakpoint).toList();
    }

    List<Entry> hitAt(Pause pause) {
        return entries.stream().filter(entry -> entry.breakpoint().isHit(pause)).toList();
    }
}
