package io.github.plyglass.shell.command;

import java.util.Optional;

/** A search that keeps the searcher from one command to the next, as the debugger's does. */
public interface PausedSearch {
    /** Says where the search is paused; empty if it is not. Any thread may ask. */
    Optional<String> status();

    /** Ends the paused search, and returns what {@code go} would. */
    Result stop();

    /** Frees the searcher. */
    void close();
}
