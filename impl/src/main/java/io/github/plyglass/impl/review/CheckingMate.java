package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import java.util.ArrayList;
import java.util.List;

/** Finds short mates in which every move of the attacker's is a check. A search that prunes may overlook even these. */
final class CheckingMate {
    private static final int MOST_MOVES = 3;
    private static final int FIFTY_MOVES = 100;

    private CheckingMate() {}

    /** Returns the quickest such mate by the side to move, against the longest defence; no moves if there is none. */
    static List<Move> find(Position position) {
        List<Move> line = List.of();
        for (int moves = 1; moves <= MOST_MOVES && line.isEmpty(); moves++) {
            boolean inTime = position.halfmoveClock() + 2 * moves - 1 <= FIFTY_MOVES;
            line = inTime ? attack(position, moves) : line;
        }
        return line;
    }

    private static List<Move> attack(Position position, int moves) {
        for (Move move : position.legalMoves()) {
            Position after = position.play(move);
            if (after.isCheckmate()) {
                return List.of(move);
            }
            List<Move> defence = after.isCheck() && moves > 1 ? longestDefence(after, moves - 1) : List.of();
            if (!defence.isEmpty()) {
                return join(move, defence);
            }
        }
        return List.of();
    }

    /** Returns no moves if any defence escapes. */
    private static List<Move> longestDefence(Position position, int moves) {
        List<Move> longest = List.of();
        for (Move move : position.legalMoves()) {
            List<Move> mate = attack(position.play(move), moves);
            if (mate.isEmpty()) {
                return mate;
            } else if (mate.size() >= longest.size()) {
                longest = join(move, mate);
            }
        }
        return longest;
    }

    private static List<Move> join(Move first, List<Move> rest) {
        List<Move> line = new ArrayList<>(List.of(first));
        line.addAll(rest);
        return line;
    }
}
