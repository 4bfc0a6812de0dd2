package io.github.plyglass.lab.rating;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.impl.review.PlayerRatings;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Predicate;

/** Reads people's games with ratings. A game's moves decide which part it belongs to, whatever file it is in. */
final class RatedGames {
    enum Part {
        /** A tenth, which nothing is fitted to. */
        TEST,
        /** A tenth. Intuition has not seen it, so it is no surer of itself here than in play. */
        CALCULATION,
        /** The rest. */
        INTUITION;

        static Part of(List<Move> moves) {
            int tenth = Math.floorMod(moves.toString().hashCode() >> 4, 10);
            return values()[Math.min(tenth, INTUITION.ordinal())];
        }
    }

    private RatedGames() {}

    /** Returns a part's moves that were not forced, shuffled in the same way each time. */
    static List<Decision> read(List<Path> files, Part part) throws IOException {
        List<Decision> decisions = new ArrayList<>();
        for (Path file : files) {
            try (PgnReader reader = PgnReader.open(file)) {
                for (PgnEntry entry : reader) {
                    List<Move> moves = entry.moves();
                    if (Part.of(moves) == part) {
                        addGame(entry, moves, decisions);
                    }
                }
            }
        }
        if (decisions.isEmpty()) {
            throw new IllegalArgumentException(files + " has too few games with WhiteElo and BlackElo tags");
        }
        Collections.shuffle(decisions, new Random(1));
        return decisions;
    }

    private static void addGame(PgnEntry entry, List<Move> moves, List<Decision> decisions) {
        Game game = Game.from(entry.initialPosition());
        for (Move move : moves) {
            String tag = game.position().sideToMove() == Color.WHITE ? "WhiteElo" : "BlackElo";
            OptionalInt rating = PlayerRatings.parse(entry.tags().getOrDefault(tag, ""));
            if (rating.isPresent() && game.position().legalMoves().size() > 1) {
                decisions.add(new Decision(game, move, rating.getAsInt()));
            }
            game = game.play(move);
        }
    }

    /** Returns up to so many decisions that meet a condition, by players within 100 points of a rating. */
    static List<Decision> around(int rating, int most, List<Decision> decisions, Predicate<Decision> condition) {
        return decisions.stream()
                .filter(decision -> decision.rating() >= rating - 100 && decision.rating() < rating + 100)
                .filter(condition)
                .limit(most)
                .toList();
    }

    /** Returns up to so many decisions, spread over the ratings as evenly as there are games. */
    static List<Decision> spread(int most, List<Decision> decisions, Predicate<Decision> condition) {
        int bands = (Searcher.MAX_RATING - Searcher.MIN_RATING) / 200 + 1;
        List<Decision> chosen = new ArrayList<>();
        for (int band = 0; band < bands; band++) {
            chosen.addAll(around(Searcher.MIN_RATING + 200 * band, Math.max(1, most / bands), decisions, condition));
        }
        return chosen;
    }
}
