package io.github.plyglass.games;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.OpeningNames;
import io.github.plyglass.format.PgnDate;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.spi.Implementation;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Picks games. Each {@code with…} method adds a condition, and a game must meet them all. Immutable and thread-safe.
 * Not for users to implement.
 *
 * <pre>{@code
 * GameFilter filter = GameFilter.all().withPlayer("Paul Morphy", Color.WHITE).withMaterial("KRPvKR");
 * GameFilter same = GameFilter.parse(List.of("white", "Paul Morphy", "material", "KRPvKR"));
 * }</pre>
 *
 * <p>Texts match as people type them. Case, accents and punctuation do not matter, and a part is enough. In a name of
 * several words that part must begin one of them, so {@code Tal} does not find {@code Vitaly}. The words of a
 * name may come in any order, and an initial in the file stands for a whole name: {@code Magnus Carlsen} finds
 * {@code Carlsen,M}. Positions and material are looked for in the main line.
 *
 * <p>A filter is serializable so that it can be sent to another machine with the same version of the library; that is no
 * format to store. A method that takes a text throws an {@link IllegalArgumentException} that says what was expected.
 */
public interface GameFilter extends Serializable {
    /** Returns the filter that every game passes. */
    static GameFilter all() {
        return Implementation.get().games().filter();
    }

    /** Reads conditions, as {@link #with(List)} does. */
    static GameFilter parse(List<String> words) {
        return all().with(Objects.requireNonNull(words, "words"));
    }

    /** Returns the keywords of {@link #with(List)}. It may grow. */
    static List<String> keywords() {
        return List.of(
                "player",
                "white",
                "black",
                "event",
                "rating",
                "date",
                "result",
                "timecontrol",
                "eco",
                "opening",
                "material",
                "position",
                "fen",
                "tag");
    }

    /**
     * Returns how many of some words belong to the condition that they begin with, or 0 if the first is no keyword. With
     * this, a command line can have words of its own between the conditions.
     */
    static int conditionLength(List<String> words) {
        return Implementation.get().games().conditionLength(Objects.requireNonNull(words, "words"));
    }

    /**
     * Adds the conditions that some words spell. Each is one of the {@link #keywords()} and the text that its
     * {@code with…} method takes; {@code tag} takes two. A range of ratings or dates is written {@code 2000-2200},
     * {@code 2000..2200}, {@code 2000+}, {@code >2000} or {@code <=2200}. A date may also stand alone, and is written {@code 2024},
     * {@code 2024.05} or {@code 2024-05-31}. {@code position} takes moves from the start, and {@code fen} a FEN; each may
     * be one word or several.
     */
    GameFilter with(List<String> words);

    /** Asks for a player, with either colour. */
    GameFilter withPlayer(String name);

    /** Asks for a player with one colour. */
    GameFilter withPlayer(String name, Color color);

    /** Asks for a text in the {@code Event} tag. */
    GameFilter withEvent(String text);

    /** Asks that both players have a rating in a range, whose ends belong to it. */
    GameFilter withRatings(int least, int most);

    /**
     * Asks for a game that was certainly played from the beginning of one date to the end of another. One dated only
     * 2024 lies in the year 2024, but not in its May.
     */
    GameFilter withDates(PgnDate first, PgnDate last);

    /**
     * Asks for a result: {@code 1-0}, {@code 0-1}, {@code 1/2-1/2} or {@code draw}, or {@code *}. After a player has been
     * asked for, it may be {@code win} or {@code loss}, for that player.
     */
    GameFilter withResult(String result);

    /**
     * Asks for a time control such as {@code 180+2} or {@code 3+2}, where the first number may be seconds or minutes; or
     * for a speed. That is the time for 40 moves: under 3 minutes is {@code bullet}, under 8 {@code blitz}, under 25
     * {@code rapid} and more {@code classical}. No limit, or a day or more, is {@code correspondence}.
     */
    GameFilter withTimeControl(String control);

    /**
     * Asks for ECO codes such as {@code B90}, {@code B2} or {@code B20-B99}. A game with no {@code ECO} tag has the code
     * that the opening names give to its moves.
     */
    GameFilter withEco(String codes);

    /**
     * Asks for an opening such as {@code najdorf}, in the {@code Opening} and {@code Variation} tags or in the name that
     * the opening names give to the game's moves.
     */
    GameFilter withOpening(String name);

    /** Names openings from this list in place of the built-in one, in the conditions that are added after it. */
    GameFilter withOpeningNames(OpeningNames names);

    /**
     * Asks for a text in any tag. A comparison such as {@code >2000} or a range such as {@code 40..60} reads the tag as a
     * number, or as a date if its name ends in {@code Date}.
     */
    GameFilter withTag(String name, String text);

    /** Asks for a position, by any order of moves. Positions are the same as they are for a repetition. */
    GameFilter withPosition(Position position);

    /** Asks for a position with just these men, such as {@code KRPvKR}. Either colour may have the first half. */
    GameFilter withMaterial(String material);

    /** Tells whether there is no condition. */
    boolean isEmpty();

    /**
     * Tells whether a game meets the conditions.
     *
     * @throws io.github.plyglass.format.FormatException if a part of the game that they need is bad
     */
    boolean matches(PgnEntry game);

    /**
     * Returns the colour that the first player who was asked for has in a game. It is empty if none was asked for, or if
     * the name fits both players or neither.
     *
     * @throws io.github.plyglass.format.FormatException if a tag is malformed
     */
    Optional<Color> playerColor(PgnEntry game);

    /** Returns the conditions as keywords and texts. */
    @Override
    String toString();
}
