package io.github.plyglass.impl.strategy;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Square;
import io.github.plyglass.play.ReasonKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * Something that a move brings about.
 *
 * @param weight how much it usually matters, in about centipawns
 * @param phrase words that can follow the move; they hold no full stop
 * @param line the play that shows it, which starts with the move
 */
public record Idea(ReasonKind kind, int weight, String phrase, List<Square> squares, List<Move> line) {
    public static final Comparator<Idea> WEIGHTIEST_FIRST =
            Comparator.comparingInt(Idea::weight).reversed();

    public Idea {
        squares = List.copyOf(new LinkedHashSet<>(squares));
        line = List.copyOf(line);
    }

    public static Idea of(ReasonKind kind, int weight, String phrase, long squares, List<Move> line) {
        return new Idea(kind, weight, phrase, new ArrayList<>(Square.setOf(squares)), line);
    }

    /** Returns the greatest weight of some ideas; 0 if there are none. */
    public static int greatestWeight(List<Idea> ideas) {
        return ideas.stream().mapToInt(Idea::weight).max().orElse(0);
    }

    public Idea withPhrase(String other) {
        return new Idea(kind, weight, other, squares, line);
    }

    public Idea withWeight(int other) {
        return new Idea(kind, other, phrase, squares, line);
    }

    /** Returns this as the idea of the move before its line, in other words. */
    public Idea after(Move move, String words) {
        List<Move> longer = new ArrayList<>(List.of(move));
        longer.addAll(line);
        return new Idea(kind, weight, words, squares, longer);
    }
}
