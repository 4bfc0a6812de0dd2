package io.github.plyglass.lab.calls;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.format.PgnWriter;
import io.github.plyglass.games.BookBuilder;
import io.github.plyglass.games.GameCollection;
import io.github.plyglass.games.GameIndex;
import io.github.plyglass.lab.games.MadeUpGames;
import io.github.plyglass.puzzles.Puzzle;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What the calls are given: a folder of files to read and write, tablebases, and how long to repeat each call. */
record Inputs(Path folder, Path tables, int repeatMillis) {
    /** The name that White has in the games that are searched. */
    static final String PLAYER = "Player";

    /** A file of games, and its name in the table. */
    enum Games {
        ONE("1 game"),
        FIVE("5 games"),
        HUNDRED("100 games"),
        THOUSANDS("5,000 games"),
        REPEATED("50 MB of games"),
        MADE_UP("100,000 games");

        final String label;

        Games(String label) {
            this.label = label;
        }
    }

    private static final int SEARCHED_PLIES = 80;
    private static final int REPEATED_BYTES = 50_000_000;

    Path file(Games games) {
        return folder.resolve(games + ".pgn");
    }

    /** Returns a copy that has an index. */
    Path indexed(Games games) {
        return folder.resolve(games + "-indexed.pgn");
    }

    Path book(Games games) {
        return folder.resolve(games + ".bin");
    }

    Path puzzles(int count) {
        return folder.resolve(count + ".csv");
    }

    Path output(String ending) {
        return folder.resolve("out." + ending);
    }

    List<Game> read(Games games) throws IOException {
        try (PgnReader reader = PgnReader.open(file(games))) {
            return reader.stream()
                    .map(entry -> Game.from(entry.initialPosition()).playAll(entry.moves()))
                    .toList();
        }
    }

    PgnGame oneGame() throws IOException {
        return PgnGame.parse(Files.readString(file(Games.ONE)));
    }

    void deleteOutputs() throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "{out.*,*[A-Z].pgn.plyx}")) {
            for (Path file : files) {
                Files.delete(file);
            }
        }
    }

    /** Makes the files from real games, of which the small ones have the first. */
    void make(Path real) throws IOException {
        List<PgnEntry> games;
        try (PgnReader reader = GameCollection.of(real).reader()) {
            games = reader.stream()
                    .filter(game -> !game.moves().isEmpty() && !game.moves().contains(Move.NULL))
                    .limit(5_000)
                    .toList();
        }
        List<PgnGame> searched = games.stream()
                .filter(game -> game.moves().size() / 2 == SEARCHED_PLIES / 2)
                .limit(5)
                .map(game -> PgnGame.from(Game.from(game.initialPosition()).playAll(game.moves()))
                        .setTag("White", PLAYER))
                .toList();
        if (games.size() < 5_000 || searched.size() < 5) {
            throw new IllegalArgumentException(real + " needs 5,000 games, five of which last 40 moves");
        }
        Files.createDirectories(folder);
        PgnWriter.standard().write(searched.subList(0, 1), file(Games.ONE));
        PgnWriter.standard().write(searched, file(Games.FIVE));
        Files.writeString(file(Games.HUNDRED), text(games.subList(0, 100)));
        String all = text(games);
        Files.writeString(file(Games.THOUSANDS), all);
        Files.writeString(file(Games.REPEATED), all.repeat(Math.round((float) REPEATED_BYTES / all.length())));
        MadeUpGames.write(file(Games.MADE_UP), file(Games.THOUSANDS), 100_000);
        for (Games size : List.of(Games.HUNDRED, Games.MADE_UP)) {
            GameIndex.update(Files.copy(file(size), indexed(size), StandardCopyOption.REPLACE_EXISTING));
            try (BookBuilder builder = BookBuilder.create()) {
                builder.add(GameCollection.of(file(size)), 20).write(book(size), 1);
            }
        }
        makePuzzles(read(Games.ONE).get(0));
    }

    /** Reading and choosing puzzles takes as long whatever they are, so these are the moves of one game, under many ids. */
    private void makePuzzles(Game game) throws IOException {
        List<Puzzle> puzzles = new ArrayList<>();
        for (int ply = 0; puzzles.size() < 20; ply += 3) {
            Game error = Game.from(game.positions().get(ply)).play(game.moves().get(ply));
            puzzles.add(Puzzle.of(error, game.moves().subList(ply + 1, ply + 4)));
        }
        Puzzle.write(puzzles, puzzles(20));
        List<String> lines = new ArrayList<>(Files.readAllLines(puzzles(20)));
        while (lines.size() <= 100_000) {
            lines.add(lines.size() + lines.get(1 + lines.size() % 20));
        }
        Files.write(puzzles(100_000), lines);
    }

    /** The last file to be made tells that all are there. */
    boolean areMade() {
        return Files.exists(puzzles(100_000));
    }

    private static String text(List<PgnEntry> games) {
        return games.stream().map(game -> game.text().strip() + "\n\n").collect(Collectors.joining());
    }

    /** Returns a file's name as a word of the shell. */
    static String quoted(Path file) {
        return " '" + file + "' ";
    }
}
