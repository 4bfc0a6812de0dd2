package io.github.plyglass.site;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Lays out what the Maven Site Plugin builds the manual from: the pages, the command reference and the Javadoc. */
public final class Gatherer {
    private static final List<String> SCRIPTS =
            List.of("highlightjs/11.11.1/highlight.min.js", "lunr/2.3.9/lunr.min.js");

    private Gatherer() {}

    /** Takes the repository's root, the build folder and the project's version. */
    public static void main(String[] args) throws IOException {
        Path repository = Path.of(args[0]).toRealPath();
        Path manual = Path.of(args[1], "manual");
        Path markdown = manual.resolve("markdown");
        Path resources = manual.resolve("resources");
        // A page left over from an earlier build would hide a broken link.
        delete(manual);
        delete(Path.of(args[1], "site"));

        Path docs = repository.resolve("site/docs");
        for (Path file : filesUnder(docs)) {
            String name = docs.relativize(file).toString();
            if (name.endsWith(".md")) {
                write(markdown.resolve(name), new Page(repository, resources, file).standalone());
            } else {
                copy(file, resources.resolve(name));
            }
        }
        String commands = ShellProcess.run(manual, "-c", "help --markdown");
        write(
                markdown.resolve("commands.md"),
                Page.withContents(Page.withAnchors(commands.lines().toList())));
        write(
                manual.resolve("site.xml"),
                Files.readString(repository.resolve("site/site.xml")).replace("@version@", args[2]));
        for (String name : SCRIPTS) {
            try (InputStream script = Gatherer.class.getResourceAsStream("/META-INF/resources/webjars/" + name)) {
                Path copy =
                        Files.createDirectories(resources).resolve(Path.of(name).getFileName());
                Files.copy(Objects.requireNonNull(script, name), copy);
            }
        }
        javadoc(repository, resources.resolve("apidocs"), args[2]);
    }

    private static void javadoc(Path repository, Path out, String version) {
        String annotations = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> entry.contains("jspecify"))
                .findFirst()
                .orElseThrow();
        String[] options = {
            "-quiet",
            "-notimestamp",
            "-Xdoclint:all,-missing",
            "-Werror",
            "-encoding",
            "UTF-8",
            "-windowtitle",
            "Plyglass " + version,
            "-d",
            out.toString(),
            "--module-path",
            annotations,
            "--source-path",
            repository.resolve("api/src/main/java").toString(),
            "-subpackages",
            "io.github.plyglass",
            "-exclude",
            "io.github.plyglass.spi"
        };
        if (ToolProvider.findFirst("javadoc").orElseThrow().run(System.out, System.err, options) != 0) {
            throw new IllegalStateException("the Javadoc has errors");
        }
    }

    static List<Path> filesUnder(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    static void copy(Path from, Path to) throws IOException {
        Files.createDirectories(to.resolveSibling(""));
        Files.copy(from, to, StandardCopyOption.REPLACE_EXISTING);
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.resolveSibling(""));
        Files.writeString(file, text);
    }

    static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }
}
