package io.github.plyglass.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.plyglass.shell.InProcessShell;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs the code in the README and the manual. Each sample starts in a folder with only the sample files. */
class SamplesTest {
    private static final Path REPOSITORY =
            Path.of(System.getProperty("repository")).normalize();
    private static final Path FOLDER = Path.of("").toAbsolutePath();

    private static final String IMPORTS = Stream.concat(
                    Stream.of("chess", "eval", "time", "format", "games", "tree", "search", "play", "puzzles")
                            .map("io.github.plyglass."::concat),
                    Stream.of(
                                    "io",
                                    "nio.charset",
                                    "nio.file",
                                    "util",
                                    "util.concurrent",
                                    "util.concurrent.atomic",
                                    "util.function",
                                    "util.stream")
                            .map("java."::concat))
            .map(name -> "import " + name + ".*; ")
            .collect(Collectors.joining("", "import java.time.Duration; import java.time.LocalDate; ", ""));

    @Test
    void everyBlockSaysWhatItHolds() throws IOException {
        assertThat(Sample.allIn(REPOSITORY))
                .filteredOn(sample -> !List.of("java", "plyglass", "console", "sh", "text", "xml", "json")
                        .contains(sample.language()))
                .isEmpty();
    }

    @TestFactory
    Stream<DynamicTest> javaSamplesRun(@TempDir Path classes) throws IOException {
        List<Sample> samples = samples("java");
        compile(samples, classes);
        return samples.stream().map(sample -> dynamicTest(sample.toString(), () -> run(sample, classes)));
    }

    @TestFactory
    Stream<DynamicTest> shellSamplesRun(@TempDir Path scripts) throws IOException {
        return samples("plyglass").stream()
                .map(sample -> dynamicTest(sample.toString(), () -> {
                    layOutFiles();
                    Path script = Files.writeString(scripts.resolve(sample.className()), sample.code());
                    InProcessShell.run(script);
                }));
    }

    @TestFactory
    Stream<DynamicTest> shownOutputIsReal(@TempDir Path scripts) throws IOException {
        return samples("console").stream()
                .map(sample -> dynamicTest(sample.toString(), () -> {
                    layOutFiles();
                    Transcript transcript = new Transcript(sample.code());
                    Path script = Files.writeString(scripts.resolve(sample.className()), transcript.script());
                    String real = transcript.real(InProcessShell.run(script));
                    assertThat(transcript.agreesWith(real))
                            .withFailMessage("%s is stale. The shell now prints:%n%s", sample, real)
                            .isTrue();
                }));
    }

    @Test
    void staleOutputIsNoticed() {
        Transcript transcript = new Transcript("plyglass> go\n...\nbest e4");
        assertThat(transcript.agreesWith("plyglass> go\ndepth 1\nbest e4\n")).isTrue();
        assertThat(transcript.agreesWith("plyglass> go\ndepth 1\nbest d4\n")).isFalse();
        assertThat(transcript.agreesWith("plyglass> go\nbest e4\nmore\n")).isFalse();

        Transcript figures = new Transcript("plyglass> go\ndepth 8, score -0.30 in 1,200 nodes: ...");
        assertThat(figures.agreesWith("plyglass> go\ndepth 8, score +1.25 in 31,007 nodes: e4\n"))
                .isTrue();
        assertThat(figures.agreesWith("plyglass> go\ndepth 9, score -0.30 in 1,200 nodes: e4\n"))
                .isFalse();
    }

    private static List<Sample> samples(String language) throws IOException {
        List<Sample> samples = Sample.allIn(REPOSITORY).stream()
                .filter(sample -> sample.language().equals(language))
                .toList();
        assertThat(samples).isNotEmpty();
        return samples;
    }

    /** Blank lines come before each sample, so that an error has the line number of the page. */
    private static void compile(List<Sample> samples, Path classes) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                "-proc:none",
                "-encoding",
                "UTF-8",
                "-d",
                classes.toString(),
                "-cp",
                System.getProperty("java.class.path")));
        for (Sample sample : samples) {
            String source =
                    IMPORTS + "public class " + sample.className() + " { public static void run() throws Exception {"
                            + "\n".repeat(sample.line()) + sample.code() + "\n}}";
            arguments.add(Files.writeString(classes.resolve(sample.className() + ".java"), source)
                    .toString());
        }
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments.toArray(String[]::new));
        assertThat(status).as(errors.toString(StandardCharsets.UTF_8)).isZero();
    }

    private static void run(Sample sample, Path classes) throws Exception {
        layOutFiles();
        PrintStream out = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), true, StandardCharsets.UTF_8));
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
            loader.loadClass(sample.className()).getMethod("run").invoke(null);
        } finally {
            System.setOut(out);
        }
    }

    private static void layOutFiles() throws IOException {
        // The folder is emptied, so it must be the build's own and not the one that an IDE starts in.
        assertThat(FOLDER).endsWithRaw(Path.of("samples"));
        try (Stream<Path> files = Files.list(FOLDER)) {
            for (Path file : files.toList()) {
                Gatherer.delete(file);
            }
        }
        for (Path file : Gatherer.filesUnder(REPOSITORY.resolve("site/src/test/files"))) {
            Files.copy(file, FOLDER.resolve(file.getFileName()));
        }
    }
}
