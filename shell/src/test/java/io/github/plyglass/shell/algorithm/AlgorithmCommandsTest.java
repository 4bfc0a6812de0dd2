package io.github.plyglass.shell.algorithm;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.shell.ShellRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AlgorithmCommandsTest {
    /** Plays the root move that line 7 picks, and records it. */
    private static final String SOURCE = """
            package school;
            import io.github.plyglass.eval.Score;
            import io.github.plyglass.search.*;
            import java.util.List;
            class Mine implements SearchAlgorithm {
                public void search(SearchContext context) {
                    int index = 0; %s
                    context.recorder().enterRoot(1, -Score.INFINITY, Score.INFINITY);
                    context.recorder().exit(0);
                    context.report(1, Score.DRAW, List.of(context.rootMoves().get(index)));
                }
            }
            """;

    @TempDir
    Path folder;

    private Path write(String code) throws IOException {
        return Files.writeString(folder.resolve("Mine.java"), SOURCE.formatted(code));
    }

    private String load(String code) throws IOException {
        return "algorithm '" + write(code) + "'";
    }

    @Test
    void aLoadedAlgorithmSearchesAndPlaysAndTheBuiltInSettingsSurviveIt() throws IOException {
        ShellRun run = ShellRun.jsonScript("set hash 2; " + load("") + "; go depth 1 searchmoves h4 a3;"
                + " match games 2 depth 1 max-moves 5; algorithm builtin; set hash");
        assertThat(run.err()).isEmpty();
        assertThat(run.json(1).get("name").getAsString()).isEqualTo("Mine");
        assertThat(run.json(2).get("bestmove").getAsString()).isEqualTo("h2h4");
        assertThat(run.lines().get(3)).contains("\"Mine\"", "\"Plyglass\"");
        assertThat(run.json(-1)).isEqualTo(run.json(0));
    }

    @Test
    void aScriptOnStandardInputGoesOnAsAnEngine() throws IOException {
        assertThat(ShellRun.input(load("") + "\nuci\nisready\nquit\n").out()).contains("id name Mine", "readyok");
    }

    @Test
    void errorsNameTheStudentsLine() throws IOException {
        assertThat(ShellRun.script(load("index = \"one\";")).err()).contains("Mine.java:7: incompatible types");
        assertThat(ShellRun.script(load("context.rootMoves().get(99);") + "; go depth 1")
                        .err())
                .contains("Mine.java:7: ", "IndexOutOfBoundsException");
        assertThat(ShellRun.script(load("while (index == 0) {}") + "; go nodes 0")
                        .err())
                .contains("Mine.java:7: this loop went on");
    }

    @Test
    void loadedCodeCannotEndTheProgram() throws IOException {
        String exits =
                "switch (context.depthLimit()) { case 1 -> System.exit(0); case 2 -> Runtime.getRuntime().halt(0);"
                        + " default -> List.of(0).forEach(System::exit); }";
        ShellRun run = ShellRun.input(load(exits) + "\ngo depth 1\ngo depth 2\ngo depth 3\n");
        assertThat(run.err().lines()).hasSize(3).allMatch(line -> line.contains("tries to end the program"));
    }

    @Test
    void aFolderIsGradedIntoOneTable() throws IOException {
        String starter = Exercise.ALL.get(2).starter();
        String right = starter.replace("theirAlpha = -INFINITY", "theirAlpha = -beta")
                .replace("theirBeta = INFINITY", "theirBeta = -alpha")
                .replace("// Step 3", "alpha = Math.max(alpha, score); if (alpha >= beta) break; //");
        Files.writeString(Files.createDirectories(folder.resolve("a b/src")).resolve("MyAlphaBeta.java"), right);
        Files.writeString(folder.resolve("a b/src/Other.java"), "class Other {}");
        Files.writeString(folder.resolve("c.java"), right.replace("Math.max(alpha, score)", "score"));
        Files.writeString(folder.resolve("._c.java"), "not a submission");
        Files.createDirectory(folder.resolve("d"));
        ShellRun run = ShellRun.script("lesson 4 check '" + folder + "'");
        assertThat(run.status()).isZero();
        assertThat(run.out().replaceAll(" +", " "))
                .containsSubsequence("a b passed 12,546", "c.java failed 23,851 alpha-falls", "d failed not-loaded")
                .contains("1 of 3 passed", "Alpha may only rise", "d: it has no MyAlphaBeta.java");
    }

    @Test
    void aDifferenceOpensTheDebugger() throws IOException {
        ShellRun run = ShellRun.jsonScript(
                load("context.recorder().enterRoot(1, -9, 9); index /= index;") + "; check depth 1; where");
        assertThat(run.status()).isZero();
        assertThat(run.json(1).get("agrees").getAsBoolean()).isFalse();
        assertThat(run.json(2).has("alpha")).isTrue();
    }

    @Test
    void aClassFileAndAJarLoad() throws IOException {
        Map<String, byte[]> classes = SourceCompiler.compile(Path.of("Mine.java"), SOURCE.formatted(""), List.of())
                .classes();
        Path classFile = Files.write(folder.resolve("Mine.class"), classes.get("school.Mine"));
        Path jar = folder.resolve("homework.jar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new ZipEntry("school/Mine.class"));
            out.write(classes.get("school.Mine"));
        }
        for (Path file : List.of(classFile, jar)) {
            assertThat(ShellRun.script("algorithm '" + file + "'; go depth 1").out())
                    .contains("algorithm Mine", "best move");
        }
        Files.writeString(classFile, "text");
        assertThat(ShellRun.script("algorithm '" + classFile + "'").err()).contains("is not a class file");
    }
}
