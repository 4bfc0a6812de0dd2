package io.github.plyglass.lab.games;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.format.PgnWriter;
import io.github.plyglass.games.GameCollection;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Makes a large file to measure with. Each game opens as a real one did, and goes on at random to that game's length. */
@Command(name = "make-games", description = "Make up a large PGN file from real openings.")
public final class MadeUpGames implements Callable<Integer> {
    private static final int FEWEST_REAL_PLIES = 10;
    private static final int MOST_REAL_PLIES = 30;

    /** A move is drawn so many times until it is a capture, which gives about as many as people play. */
    private static final int DRAWS = 3;

    private static final int GAMES_PER_PLAYER = 5;
    private static final int GAMES_PER_EVENT = 100;
    private static final List<String> COPIED_TAGS = List.of("ECO", "WhiteElo", "BlackElo", "TimeControl");

    private record RealGame(List<Move> moves, Map<String, String> tags, String result) {}

    @Parameters(index = "0", paramLabel = "OUT", description = "The PGN file to write.")
    @SuppressWarnings("NullAway.Init")
    Path output;

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "REAL", description = "PGN files of real games.")
    List<Path> inputs = List.of();

    @Option(names = "--games", description = "How many games to make.")
    int games = 1_000_000;

    @Option(names = "--seed", description = "The seed of the random moves and tags.")
    long seed = 1;

    /** Makes up so many games, with the usual seed. */
    public static void write(Path output, Path real, int games) throws IOException {
        MadeUpGames maker = new MadeUpGames();
        maker.output = output;
        maker.inputs = List.of(real);
        maker.games = games;
        maker.call();
    }

    @Override
    public Integer call() throws IOException {
        List<RealGame> real = new ArrayList<>();
        for (Path input : inputs) {
            try (PgnReader reader = GameCollection.of(input).reader()) {
                for (PgnEntry entry : reader) {
                    List<Move> moves = entry.moves();
                    if (moves.size() > MOST_REAL_PLIES
                            && entry.initialPosition().equals(Position.start())) {
                        real.add(new RealGame(moves, entry.tags(), entry.result()));
                    }
                }
            }
        }
        if (real.isEmpty()) {
            throw new IllegalArgumentException("the files have no game of more than " + MOST_REAL_PLIES + " plies");
        }
        Iterable<PgnGame> made = () -> {
            SplittableRandom random = new SplittableRandom(seed);
            return IntStream.range(0, games)
                    .mapToObj(number -> game(number, real.get(random.nextInt(real.size())), random))
                    .iterator();
        };
        PgnWriter.standard().write(made, output);
        System.out.println("Wrote " + games + " made-up games, from the openings of " + real.size() + " real ones");
        return 0;
    }

    private PgnGame game(int number, RealGame real, SplittableRandom random) {
        PgnGame game = PgnGame.create();
        PgnNode node =
                game.root().playAll(real.moves.subList(0, random.nextInt(FEWEST_REAL_PLIES, MOST_REAL_PLIES + 1)));
        while (node.ply() < real.moves.size() && !node.position().legalMoves().isEmpty()) {
            List<Move> legal = node.position().legalMoves();
            Move move = legal.get(random.nextInt(legal.size()));
            for (int draws = 1;
                    draws < DRAWS && node.position().capturedPiece(move).isEmpty();
                    draws++) {
                move = legal.get(random.nextInt(legal.size()));
            }
            node = node.play(move);
        }
        Position end = node.position();
        String mate = end.sideToMove() == Color.WHITE ? "0-1" : "1-0";
        String date =
                LocalDate.of(1990, 1, 1).plusDays(number * 13_000L / games).toString();
        game.setResult(end.isCheckmate() ? mate : end.isStalemate() ? "1/2-1/2" : real.result)
                .setTag("Event", "Made-up event " + number / GAMES_PER_EVENT)
                .setTag("Site", letters(number / GAMES_PER_EVENT, 8))
                .setTag("Date", date.replace('-', '.'))
                .setTag("Round", Integer.toString(1 + number % GAMES_PER_EVENT / 10))
                .setTag("White", player(random))
                .setTag("Black", player(random));
        COPIED_TAGS.stream()
                .filter(real.tags::containsKey)
                .forEach(name -> game.setTag(name, real.tags.getOrDefault(name, "")));
        return game;
    }

    /** A few players have many games, and most have few. */
    private String player(SplittableRandom random) {
        long player = (long) (Math.pow(random.nextDouble(), 2) * games / GAMES_PER_PLAYER);
        return letters(2 * player, 8) + ", " + letters(2 * player + 1, 6);
    }

    private static String letters(long seed, int length) {
        SplittableRandom random = new SplittableRandom(seed);
        StringBuilder word = new StringBuilder();
        for (int i = 0; i < length; i++) {
            String choices = i == 0 ? "BCDFGHJKLMNPRSTVWZ" : i % 2 == 0 ? "bcdfghklmnprstvz" : "aeiou";
            word.append(choices.charAt(random.nextInt(choices.length())));
        }
        return word.toString();
    }
}
