package io.github.plyglass.lab.games;

import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.games.GameCollection;
import io.github.plyglass.games.GameIndex;
import io.github.plyglass.lab.games.Scid.Answer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Asks an indexed file and Scid the same questions, each once, after Plyglass has warmed up on others. */
@Command(name = "scid", description = "Time questions about a PGN file beside Scid. It needs tkscid and xvfb-run.")
public final class ScidComparison implements Callable<Integer> {
    private static final int DEEPEST_PLY = 30;
    private static final int FIRST_PLIES = 4;

    private static final int WARM_UP_ROUNDS = 3;

    private record Trial(String kind, Answer ours, Answer scid) {}

    @Parameters(paramLabel = "FILE", description = "A plain PGN file. It gets an index.")
    @SuppressWarnings("NullAway.Init")
    Path file;

    @Option(names = "--games", description = "How many of its games to take questions from.")
    int samples = 30;

    @Option(names = "--seed", description = "The seed that picks them.")
    long seed = 1;

    @Option(names = "--scid", description = "Scid's Tcl interpreter.")
    String scid = "/usr/games/tkscid";

    @Override
    public Integer call() throws IOException, InterruptedException {
        GameIndex index = GameIndex.update(file);
        System.out.printf(
                Locale.ROOT,
                "%,d games, %d bytes each in the index%n",
                index.games(),
                Files.size(index.file()) / index.games());
        GameCollection games = GameCollection.of(file);
        SplittableRandom random = new SplittableRandom(seed);
        for (int round = 0; round < WARM_UP_ROUNDS; round++) {
            for (Question question : questions(games, index.games(), random)) {
                question.ask().of(games);
            }
        }
        List<Question> questions = questions(games, index.games(), random);
        Scid.Answers theirs = Scid.ask(scid, file, questions);
        System.out.printf(Locale.ROOT, "Scid imported them into memory in %.2f s%n", theirs.importMillis() / 1e3);
        List<Trial> trials = new ArrayList<>();
        for (Question question : questions) {
            long began = System.nanoTime();
            long found = question.ask().of(games);
            Answer ours = new Answer(found, (System.nanoTime() - began) / 1e6);
            trials.add(new Trial(question.kind(), ours, theirs.each().get(trials.size())));
        }
        System.out.println(
                "question   asked  median ms    Scid's  median ratio  least ratio (games found)  other counts");
        for (String kind : List.of("explore", "position", "material", "player")) {
            report(
                    kind,
                    trials.stream().filter(trial -> trial.kind.equals(kind)).toList());
        }
        return 0;
    }

    /** The first games give the most popular positions, which are the hardest for an index. */
    private List<Question> questions(GameCollection games, long count, SplittableRandom random) throws IOException {
        List<Question> questions = new ArrayList<>();
        Set<Long> asked = new HashSet<>();
        for (int i = 0; i < samples; i++) {
            PgnGame game = games.game(1 + random.nextLong(count)).orElseThrow().game();
            Position position = after(game, i < FIRST_PLIES ? i : random.nextInt(DEEPEST_PLY + 1));
            // Scid remembers a position that it has searched for.
            if (asked.add(position.repetitionKey())) {
                questions.add(Question.position(position));
                questions.add(Question.explore(position));
            }
            questions.add(
                    Question.material(after(game, random.nextInt(game.end().ply() + 1))));
            questions.add(Question.player(game.tag("White").orElseThrow()));
        }
        return questions;
    }

    private static Position after(PgnGame game, int plies) {
        PgnNode node = game.root();
        for (int i = 0; i < plies; i++) {
            node = node.next().orElse(node);
        }
        return node.position();
    }

    private static void report(String kind, List<Trial> trials) {
        double[] ratios = sorted(trials, trial -> trial.scid.millis() / trial.ours.millis());
        int middle = trials.size() / 2;
        System.out.printf(
                Locale.ROOT,
                "%-10s %5d %10.2f %9.2f %13.1f %12.1f %,13d %13d%n",
                kind,
                trials.size(),
                sorted(trials, trial -> trial.ours.millis())[middle],
                sorted(trials, trial -> trial.scid.millis())[middle],
                ratios[middle],
                ratios[0],
                Collections.min(trials, Comparator.comparingDouble(trial -> trial.scid.millis() / trial.ours.millis()))
                        .ours
                        .games(),
                trials.stream()
                        .filter(trial -> trial.ours.games() != trial.scid.games())
                        .count());
    }

    private static double[] sorted(List<Trial> trials, ToDoubleFunction<Trial> value) {
        return trials.stream().mapToDouble(value).sorted().toArray();
    }
}
