package io.github.plyglass.impl.strategy;

import io.github.plyglass.chess.Color;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.play.ReasonKind;
import java.util.List;

/**
 * A fact about one side's position.
 *
 * @param key tells the trait from others of its kind, and stays the same as play goes on, as a pawn's file does
 * @param weight how much it usually matters, in about centipawns; negative for a weakness
 * @param noun words such as "an isolated pawn on d4"
 */
public record Trait(ReasonKind kind, Color owner, int key, int weight, long squares, String noun) {
    static Trait of(ReasonKind kind, Side side, int key, int weight, long squares, String noun) {
        return new Trait(kind, Pieces.color(side.index()), key, weight, squares, noun);
    }

    public Color favours() {
        return weight > 0 ? owner : owner.opposite();
    }

    /** Tells whether some traits hold this one, or as much of its kind as these others do. */
    public boolean isMatchedIn(List<Trait> traits, List<Trait> own) {
        return traits.stream().anyMatch(other -> isLike(other) && other.key == key) || total(traits) >= total(own);
    }

    /** Tells whether another trait is of the same kind and the same side. */
    public boolean isLike(Trait other) {
        return other.kind.equals(kind) && other.owner == owner;
    }

    private int total(List<Trait> traits) {
        return traits.stream()
                .filter(this::isLike)
                .mapToInt(trait -> Math.abs(trait.weight))
                .sum();
    }

    /** Returns words such as "leaves Black with an isolated pawn on d5", for a move that brings the trait about. */
    public String arising() {
        return (weight > 0 ? "gives " + owner.displayName() + " " : "leaves " + owner.displayName() + " with ") + noun;
    }

    /** Returns words such as "costs White the bishop pair", for a move that ends the trait. */
    public String ending() {
        return (weight > 0 ? "costs " + owner.displayName() + " " : "rids " + owner.displayName() + " of ") + noun;
    }
}
