package io.github.plyglass.shell.command;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import java.util.List;
import java.util.Optional;

/**
 * A place inside a search, such as a tree's node or the debugger's pause, as the full-screen view shows it.
 *
 * @param rows a table, which starts with its heading
 * @param commands what a click on each row runs; empty for nothing
 */
public record SearchPlace(
        String title, Position position, Optional<Move> lastMove, List<List<String>> rows, List<String> commands) {}
