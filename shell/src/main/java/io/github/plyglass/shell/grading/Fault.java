package io.github.plyglass.shell.grading;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.search.SearchLimits;
import java.util.List;

/**
 * A place at which a search breaks a lesson's rule.
 *
 * @param step the debugger's, in a search of the position within the limits
 */
public record Fault(
        String cause, String sentence, Position position, SearchLimits limits, List<Move> path, long step) {}
