package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.search.Handicap;
import io.github.plyglass.search.Searcher;
import java.util.OptionalInt;

/** The ratings at which a review says how hard a move was to find. */
public record PlayerRatings(OptionalInt white, OptionalInt black) {
    static final PlayerRatings UNKNOWN = new PlayerRatings(OptionalInt.empty(), OptionalInt.empty());

    static PlayerRatings both(int rating) {
        OptionalInt checked = Handicap.ofRating(rating, 0).rating();
        return new PlayerRatings(checked, checked);
    }

    /** Reads a game's tags, unless these ratings are known. */
    PlayerRatings orThoseOf(PgnGame game) {
        return equals(UNKNOWN)
                ? new PlayerRatings(
                        parse(game.tag("WhiteElo").orElse("")),
                        parse(game.tag("BlackElo").orElse("")))
                : this;
    }

    /** Reads a tag's value, in which a question mark may follow a provisional rating. It is brought into the model's range. */
    public static OptionalInt parse(String tag) {
        String number = tag.strip().replaceFirst("\\?$", "");
        return number.matches("[1-9][0-9]{2,3}")
                ? OptionalInt.of(Math.max(Searcher.MIN_RATING, Math.min(Searcher.MAX_RATING, Integer.parseInt(number))))
                : OptionalInt.empty();
    }

    OptionalInt of(Color side) {
        return side == Color.WHITE ? white : black;
    }
}
