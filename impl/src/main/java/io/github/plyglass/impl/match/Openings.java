package io.github.plyglass.impl.match;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.hosted.Endings;
import io.github.plyglass.impl.job.JobIdentity;
import io.github.plyglass.impl.platform.Backports;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.zip.CRC32;

/** The opening of each pair, which depends on nothing but the pair's index. Immutable. */
final class Openings {
    private static final Comparator<Move> BY_NAME = Comparator.comparing(Move::toString);

    /** Empty for random openings. */
    private final List<Game> given;

    private final int randomPlies;
    private final int mostPlies;
    private final OptionalLong seed;
    private final int offset;
    private final List<Game> inOrder;

    Openings(List<Game> given, int randomPlies, int mostPlies, OptionalLong seed, int offset) {
        this.given = given;
        this.randomPlies = randomPlies;
        this.mostPlies = mostPlies;
        this.seed = seed;
        this.offset = offset;
        inOrder = new ArrayList<>(given);
        seed.ifPresent(value -> Collections.shuffle(inOrder, generator(value, 0)));
    }

    Game forPair(int pair) {
        long index = (long) offset + pair;
        if (given.isEmpty()) {
            return random(generator(seed.orElse(0), index));
        }
        Game opening = inOrder.get((int) (index % inOrder.size()));
        while (opening.plies() > mostPlies) {
            opening = opening.undo();
        }
        return opening;
    }

    /** {@link Random} is the same on every JDK, but begins alike for neighbouring seeds unless they are stirred. */
    private static Random generator(long seed, long index) {
        return new Random(stir(stir(seed) + index));
    }

    private static long stir(long value) {
        long bits = (value + 1) * 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 32)) * 0x9E3779B97F4A7C15L;
        return bits ^ (bits >>> 32);
    }

    private Game random(Random random) {
        Game game = Game.start();
        while (game.plies() < randomPlies) {
            Position position = game.position();
            List<Move> safe = position.legalMoves().stream()
                    .filter(move -> position.staticExchange(move) >= 0)
                    .sorted(BY_NAME)
                    .collect(Backports.toList());
            game = safe.isEmpty() ? Game.start() : game.play(safe.get(random.nextInt(safe.size())));
            if (Endings.onTheBoard(game, true).isPresent()) {
                game = Game.start();
            }
        }
        return game;
    }

    void addTo(JobIdentity identity) {
        identity.setting(
                "the set of openings",
                given.isEmpty() ? randomPlies + " random plies" : given.size() + " with the checksum " + checksum());
        if (mostPlies != Integer.MAX_VALUE) {
            identity.setting("the number of opening plies", mostPlies);
        }
        seed.ifPresent(value -> identity.setting("the seed", value));
        identity.setting("the offset", offset);
    }

    /** Covers the chess and not its spelling, so the file may be moved or reformatted. */
    private String checksum() {
        CRC32 sum = new CRC32();
        for (Game opening : given) {
            sum.update((opening.initialPosition().fen() + opening.moves()).getBytes(StandardCharsets.UTF_8));
        }
        return String.format("%08x", sum.getValue());
    }
}
