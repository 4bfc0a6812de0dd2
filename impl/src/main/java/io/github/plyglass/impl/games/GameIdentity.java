package io.github.plyglass.impl.games;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.impl.chess.Replay;
import io.github.plyglass.impl.chess.Zobrist;
import io.github.plyglass.impl.format.CommonTag;
import io.github.plyglass.impl.format.GameSummary;
import java.util.Arrays;
import java.util.List;

/** What tells whether two games with the same moves are one game. Texts are hashes, and 0 is unknown. */
final class GameIdentity {
    /** Below this, other players may well have played the same game. */
    private static final int SHORT_PLIES = 40;

    private static final int WORD_BITS = 16;
    private static final List<String> NO_NAMES = List.of("", "nn", "n n", "anonymous", "unknown", "white", "black");

    final long number;
    final long line;

    /** A hash of all that is compared, which is the same for two plain copies. */
    final long exact;

    /** How much is said about the moves, and then in the tags. */
    final long annotation;

    private final int plies;
    private final GameResult result;
    private final long white;
    private final long black;
    private final int date;
    private final int event;
    private final int round;
    private final int subRound;
    private final int whiteInitials;
    private final int blackInitials;
    private final int time;
    private final int link;

    GameIdentity(GameRow game, GameSummary tags) {
        PgnEntry entry = game.entry();
        tags.read(entry);
        number = game.number();
        line = lineHash(game);
        plies = game.plies();
        result = game.result();
        white = name(tags.tag(CommonTag.WHITE));
        black = name(tags.tag(CommonTag.BLACK));
        date = game.date();
        event = TypedText.fold(tags.tag(CommonTag.EVENT)).hashCode();
        // One source writes round 3, and another adds the board: 3.12.
        String[] rounds = TypedText.fold(tags.tag(CommonTag.ROUND)).split(" ", -1);
        round = rounds[0].replaceFirst("^0+", "").hashCode();
        subRound = rounds.length < 2 ? 0 : rounds[1].replaceFirst("^0+", "").hashCode();
        whiteInitials = initials(tags.tag(CommonTag.WHITE));
        blackInitials = initials(tags.tag(CommonTag.BLACK));
        time = (tags.tag(CommonTag.UTC_TIME) + tags.tag(CommonTag.END_TIME)).hashCode();
        link = tags.tag(CommonTag.SITE).contains("://")
                ? tags.tag(CommonTag.SITE).hashCode()
                : 0;
        long notes = isWhole(entry) ? tags.annotationLength() : -1;
        annotation = notes << Integer.SIZE
                | entry.tags().values().stream()
                        .filter(value -> !value.isBlank() && !value.startsWith("?"))
                        .count();
        long hash = line;
        // A heading between the games has no moves, and what it says is all that it is.
        long said = plies == 0 ? entry.text().replaceAll("\\s+", "").hashCode() : 0;
        for (long part :
                new long[] {white, black, date, event, result.ordinal(), game.rating(0), game.rating(1), said}) {
            hash = Zobrist.mix(hash + part);
        }
        hash = Zobrist.mix(hash + ((long) whiteInitials << Integer.SIZE) + blackInitials);
        exact = Zobrist.mix(Zobrist.mix(hash + tags.tag(CommonTag.ROUND).hashCode()) + time) + link;
    }

    /** A copy with a bad variation cannot be written, so it must not push a good one out. */
    private static boolean isWhole(PgnEntry entry) {
        try {
            if (entry.text().indexOf('(') >= 0) {
                entry.game();
            }
            return true;
        } catch (FormatException e) {
            return false;
        }
    }

    static long lineHash(GameRow game) {
        long hash = Replay.placementHash(game.state(0));
        for (int ply = 0, plies = game.plies(); ply < plies; ply++) {
            hash = Long.rotateLeft((hash + game.move(ply)) * 0x9e3779b97f4a7c15L, 29);
        }
        return hash;
    }

    /** Returns short hashes of the first four words that are no initials. */
    private static long name(String tag) {
        String folded = TypedText.fold(tag);
        String[] words = NO_NAMES.contains(folded) ? new String[0] : TypedText.words(folded);
        boolean onlyInitials = Arrays.stream(words).allMatch(word -> word.length() == 1);
        return Arrays.stream(words)
                .filter(word -> word.length() > 1 || onlyInitials)
                .limit(Long.SIZE / WORD_BITS)
                .mapToLong(word -> Math.max(1, Zobrist.mix(word.hashCode()) >>> Long.SIZE - WORD_BITS))
                .reduce(0, (name, word) -> name << WORD_BITS | word);
    }

    /** Returns a bit for the first letter of each word. */
    private static int initials(String tag) {
        return Arrays.stream(TypedText.words(TypedText.fold(tag)))
                .mapToInt(word -> 1 << word.charAt(0) % Integer.SIZE)
                .reduce(0, (one, other) -> one | other);
    }

    /** Returns keys of which any two copies share one. There are none if only a plain copy can be known. */
    long[] keys() {
        if (plies >= SHORT_PLIES) {
            return new long[] {line};
        }
        long[] keys =
                new long[plies == 0 ? 0 : (Long.SIZE - Long.numberOfLeadingZeros(white) + WORD_BITS - 1) / WORD_BITS];
        Arrays.setAll(keys, i -> line + (char) (white >>> i * WORD_BITS));
        return keys;
    }

    /** Tells whether a game with the same moves is this one. */
    boolean isSameGame(GameIdentity other) {
        boolean results = result == other.result || result == GameResult.UNKNOWN || other.result == GameResult.UNKNOWN;
        boolean sameWhite = isSamePerson(white, other.white);
        boolean sameBlack = isSamePerson(black, other.black);
        boolean sameOccasion = Dates.agree(date, other.date) && agree(round, other.round);
        if (!results || !agree(time, other.time)) {
            return false;
        } else if (plies >= SHORT_PLIES) {
            // Sources spell names differently, and one gives the day where another gives the tournament's first.
            boolean nameless = (white | black) == 0 || (other.white | other.black) == 0;
            boolean sameYear = agree(Dates.year(date), Dates.year(other.date));
            return sameWhite && sameBlack && sameYear && agree(round, other.round)
                    || sameOccasion && (sameWhite || sameBlack || nameless);
        }
        boolean confirmed = Dates.hasDay(date) && date == other.date
                || agree(event, other.event)
                || round != 0 && round == other.round;
        // Games 1.3 and 1.5 of a knockout may be the same short draw, and so may those of two sisters.
        boolean contradicted = !agree(subRound, other.subRound)
                || !agree(link, other.link)
                || !oneHasAll(whiteInitials, other.whiteInitials)
                || !oneHasAll(blackInitials, other.blackInitials);
        return sameWhite && sameBlack && sameOccasion && confirmed && !contradicted;
    }

    private static boolean oneHasAll(int bits, int others) {
        return (bits | others) == bits || (bits | others) == others;
    }

    private static boolean agree(int one, int other) {
        return one == 0 || other == 0 || one == other;
    }

    private static boolean isSamePerson(long one, long other) {
        return one != 0 && other != 0 && (hasAllWords(one, other) || hasAllWords(other, one));
    }

    private static boolean hasAllWords(long name, long words) {
        for (long wanted = words; wanted != 0; wanted >>>= WORD_BITS) {
            long rest = name;
            while (rest != 0 && (char) rest != (char) wanted) {
                rest >>>= WORD_BITS;
            }
            if (rest == 0) {
                return false;
            }
        }
        return true;
    }
}
