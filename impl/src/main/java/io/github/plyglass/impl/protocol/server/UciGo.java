package io.github.plyglass.impl.protocol.server;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.NotationException;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.protocol.wire.Words;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.time.TimeLeft;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The parameters of a {@code go} command. Unknown words are skipped, and numbers are cut to their ranges. */
final class UciGo {
    private static final int LONGEST_MATE = 50;

    private final Map<String, Long> numbers = new HashMap<>();
    private final List<String> searchMoves = new ArrayList<>();
    private @Nullable String withoutNumber;
    private OptionalLong perftDepth = OptionalLong.empty();
    private boolean ponder;
    private boolean infinite;

    UciGo(Words line, int from) {
        boolean listing = false;
        for (int at = from; at < line.size(); at++) {
            String word = line.get(at);
            switch (word) {
                case "ponder" -> ponder = true;
                case "infinite" -> infinite = true;
                case "perft" -> perftDepth = OptionalLong.of(line.number(at + 1).orElse(-1));
                case "searchmoves" -> listing = true;
                case "wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime" -> {
                    OptionalLong number = line.number(at + 1);
                    if (number.isPresent()) {
                        numbers.put(word, number.getAsLong());
                    } else {
                        withoutNumber = word;
                    }
                }
                default -> {
                    if (listing && looksLikeMove(word)) {
                        searchMoves.add(word);
                    }
                }
            }
        }
    }

    static boolean looksLikeMove(String word) {
        return (word.length() == 4 || word.length() == 5) && isSquare(word, 0) && isSquare(word, 2);
    }

    private static boolean isSquare(String word, int at) {
        return word.charAt(at) >= 'a' && word.charAt(at) <= 'h' && Character.isDigit(word.charAt(at + 1));
    }

    /** Returns the depth of a {@code go perft}, which is -1 if the number is missing; empty for a search. */
    OptionalLong perftDepth() {
        return perftDepth;
    }

    boolean isPonder() {
        return ponder;
    }

    boolean isInfinite() {
        return infinite;
    }

    /** Returns the limits for a position, and complains of what had to be left out. */
    SearchLimits limits(Position position, Dialogue dialogue) {
        if (withoutNumber != null) {
            dialogue.complain("expected a number after " + withoutNumber);
        }
        SearchLimits limits = SearchLimits.infinite().withPonder(ponder).withRootMoves(rootMoves(position, dialogue));
        if (numbers.containsKey("depth")) {
            limits = limits.withDepth(Words.clamp(number("depth"), 0, Integer.MAX_VALUE));
        }
        if (numbers.containsKey("nodes")) {
            limits = limits.withNodes(Math.max(0, number("nodes")));
        }
        if (numbers.containsKey("mate")) {
            limits = limits.withMate(Words.clamp(number("mate"), 1, LONGEST_MATE));
        }
        return infinite ? limits : withTimes(limits, position.sideToMove());
    }

    private SearchLimits withTimes(SearchLimits others, Color mover) {
        SearchLimits limits = others;
        if (numbers.containsKey("movetime")) {
            limits = limits.withMoveTime(Duration.ofMillis(Math.max(0, number("movetime"))));
        }
        TimeLeft own = timeLeft(mover);
        TimeLeft opponent = timeLeft(mover.opposite());
        if (own == null && limits.isInfinite()) {
            // The GUI expects a move, and the other side's clock is the only guide to how soon.
            own = opponent;
        }
        limits = own == null ? limits : limits.withTimeLeft(own);
        return opponent == null ? limits : limits.withOpponentTimeLeft(opponent);
    }

    private @Nullable TimeLeft timeLeft(Color side) {
        String time = side == Color.WHITE ? "wtime" : "btime";
        if (!numbers.containsKey(time)) {
            return null;
        }
        return TimeLeft.of(
                Duration.ofMillis(number(time)),
                Duration.ofMillis(number(side == Color.WHITE ? "winc" : "binc")),
                Words.clamp(number("movestogo"), 0, Integer.MAX_VALUE));
    }

    private List<Move> rootMoves(Position position, Dialogue dialogue) {
        List<Move> moves = new ArrayList<>();
        String illegal = null;
        for (String text : searchMoves) {
            try {
                moves.add(position.parseUci(text));
            } catch (NotationException e) {
                illegal = text;
            }
        }
        if (illegal != null) {
            dialogue.complain("searchmoves skips " + illegal + ", which is not legal"
                    + (moves.isEmpty() ? "; searching all moves" : ""));
        }
        return moves;
    }

    private long number(String name) {
        return numbers.getOrDefault(name, 0L);
    }
}
