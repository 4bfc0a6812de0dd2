package io.github.plyglass.lab.neural;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The families of some files of games. Whole games are held out, since the positions of one game are much alike. */
record Dataset(List<short[]> training, List<short[]> heldOut, List<LabelledGame> heldOutGames) {
    private static final int HELD_OUT_EVERY = 100;

    /** Reads so many rounds of the run's own files, and the whole of the others. */
    static Dataset read(List<Path> own, int rounds, List<Path> others) {
        Dataset all = new Dataset(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        List<Path> files = Stream.concat(own.stream(), others.stream()).toList();
        for (Dataset part : files.parallelStream()
                .map(file -> read(file, own.contains(file) ? rounds : Integer.MAX_VALUE))
                .toList()) {
            all.training.addAll(part.training);
            all.heldOut.addAll(part.heldOut);
            all.heldOutGames.addAll(part.heldOutGames);
        }
        return all;
    }

    private static Dataset read(Path path, int rounds) {
        Dataset data = new Dataset(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Families families = new Families();
        try (GameFile file = GameFile.open(path)) {
            while (file.rounds() < rounds) {
                List<LabelledGame> games = file.readRound();
                if (games.isEmpty()) {
                    break;
                }
                for (int game = 0; game < games.size(); game++) {
                    if (game % HELD_OUT_EVERY == 0) {
                        data.heldOutGames.add(games.get(game));
                        data.heldOut.addAll(families.of(games.get(game)));
                    } else {
                        data.training.addAll(families.of(games.get(game)));
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return data;
    }
}
