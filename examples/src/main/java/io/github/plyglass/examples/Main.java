package io.github.plyglass.examples;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.examples.course.Classroom;
import io.github.plyglass.examples.course.Course;
import io.github.plyglass.examples.course.Lesson;
import io.github.plyglass.examples.course.Pictures;
import io.github.plyglass.play.EngineException;
import io.github.plyglass.tree.SearchTree;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command behind {@code examples/run}: it lists the lessons and recipes, and runs one. */
@Command(
        name = "examples/run",
        sortOptions = false,
        description = "Runs a lesson. With no arguments, lists the lessons and the recipes.")
public final class Main {
    @Parameters(arity = "0..1", paramLabel = "LESSON", description = "A lesson's number or name.")
    private @Nullable String name;

    @Option(names = "--fen", paramLabel = "FEN", description = "The position, or startpos.")
    private @Nullable String fen;

    @Option(
            names = "--moves",
            arity = "1..*",
            paramLabel = "MOVE",
            description = "Moves to play first, from the FEN or else from the start.")
    private List<String> moves = new ArrayList<>();

    @Option(names = "--depth", paramLabel = "PLIES", description = "The depth, in lessons 1 to 10.")
    private @Nullable Integer depth;

    @Option(names = "--games", paramLabel = "N", description = "The games of each match: even, or 0 for none.")
    private int games = 20;

    @Option(
            names = "--tree",
            paramLabel = "FILE",
            description = "Records the tree: FILE.tree for the shell, or .html, .svg, .json or .dot. May be repeated.")
    private List<Path> trees = new ArrayList<>();

    @Option(names = "--uci", description = "Serves the lesson as a UCI engine instead.")
    private boolean uci;

    @Option(names = "--pictures", paramLabel = "FOLDER", description = "Draws the manual's pictures instead.")
    private @Nullable Path pictures;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    private final PrintWriter out;

    private Main(PrintWriter out) {
        this.out = out;
    }

    public static void main(String[] arguments) {
        PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
        System.exit(run(out, new PrintWriter(System.err, true, StandardCharsets.UTF_8), arguments));
    }

    /** Returns the exit status. */
    static int run(PrintWriter out, PrintWriter err, String... arguments) {
        try {
            Optional<Recipe> recipe = arguments.length == 0 ? Optional.empty() : Recipe.named(arguments[0]);
            if (recipe.isPresent()) {
                recipe.get().program().run(Arrays.copyOfRange(arguments, 1, arguments.length));
                return 0;
            }
            Main main = new Main(out);
            CommandLine line = new CommandLine(main).setExpandAtFiles(false);
            if (line.parseArgs(arguments).isUsageHelpRequested()) {
                line.usage(out);
                return 0;
            }
            main.execute();
            return 0;
        } catch (NoSuchFileException e) {
            err.println("examples/run: there is no such file or folder: " + e.getFile());
        } catch (NumberFormatException e) {
            err.println("examples/run: expected a number: " + e.getMessage());
        } catch (IOException
                | UncheckedIOException
                | InterruptedException
                | IllegalArgumentException
                | EngineException
                | CommandLine.ParameterException e) {
            err.println("examples/run: " + e.getMessage());
        }
        return 1;
    }

    private void execute() throws IOException {
        if (pictures != null) {
            Pictures.write(pictures);
        } else if (name == null) {
            list();
        } else if (uci) {
            Course.find(name).serve();
        } else {
            teach(Course.find(name));
        }
    }

    private void list() {
        out.println(
                "Lessons: examples/run LESSON [--fen FEN] [--moves MOVE...] [--depth PLIES] [--tree FILE] [--help]");
        for (Lesson lesson : Course.LESSONS) {
            out.printf(Locale.ROOT, "  %2d  %-20s %s%n", lesson.number(), lesson.name(), lesson.idea());
        }
        out.println();
        out.println("Recipes: examples/run RECIPE [ARGUMENT...]");
        for (Recipe recipe : Recipe.ALL) {
            out.printf(Locale.ROOT, "  %-26s %s%n", recipe.name() + " " + recipe.parameters(), recipe.purpose());
        }
    }

    private void teach(Lesson lesson) throws IOException {
        if (depth != null && lesson.depth() == 0) {
            throw new IllegalArgumentException("lesson " + lesson.number() + " has no depth to set");
        } else if (depth != null && (depth < 1 || depth > 64)) {
            throw new IllegalArgumentException("the depth is from 1 to 64, not " + depth);
        } else if (games < 0 || games % 2 != 0) {
            throw new IllegalArgumentException("games are played in pairs, so there cannot be " + games);
        }
        List<TreeFile> files = trees.stream().map(TreeFile::new).toList();
        Game game = game();
        int plies = depth == null ? lesson.depth() : depth;
        out.println("Lesson " + lesson.number() + ", " + lesson.name() + ": " + lesson.idea());
        out.println(game.position().fen());
        lesson.demonstration().show(lesson, new Classroom(game, plies, games, out));
        if (!files.isEmpty()) {
            SearchTree tree = lesson.record(game, lesson.limits(plies));
            out.println();
            tree.omissions().forEach(out::println);
            for (TreeFile file : files) {
                out.println(file.write(tree));
            }
        }
    }

    private Game game() {
        if (fen == null && moves.isEmpty()) {
            return Course.POSITION;
        }
        Game game = fen == null || fen.equals("startpos") ? Game.start() : Game.from(Position.fromFen(fen));
        for (String move : String.join(" ", moves).split("\\s+", -1)) {
            game = move.isEmpty() ? game : game.play(move);
        }
        return game;
    }
}
