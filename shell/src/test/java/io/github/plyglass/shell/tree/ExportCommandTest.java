package io.github.plyglass.shell.tree;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Game;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.ShellRun;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeExport;
import io.github.plyglass.tree.TreeExport.View;
import io.github.plyglass.tree.TreeLimits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ExportCommandTest {
    @TempDir
    static Path folder;

    private static SearchTree tree;

    @BeforeAll
    static void record() throws IOException {
        try (Searcher searcher = Searcher.builder().hashMegabytes(1).build()) {
            tree = searcher.search(Game.start(), SearchLimits.depth(4).withTree(TreeLimits.standard()))
                    .tree()
                    .orElseThrow();
        }
        tree.save(folder.resolve("saved.tree"));
    }

    private static String export(String before, String name, String words) throws IOException {
        Path file = folder.resolve(name);
        ShellRun run = ShellRun.script(
                "tree load '" + folder.resolve("saved.tree") + "'; " + before + "tree export '" + file + "' " + words);
        assertThat(run.err()).isEmpty();
        return Files.readString(file);
    }

    static Stream<Arguments> exports() {
        return Stream.of(
                Arguments.of("a.html", "", TreeExport.html()),
                Arguments.of("a.json", "", TreeExport.json()),
                Arguments.of("a.dot", "maxnodes 7", TreeExport.dot().withMaxNodes(7)),
                Arguments.of(
                        "a.svg", "maxply 1 worksheet", TreeExport.worksheet().withMaxPlies(1)),
                Arguments.of("a.svg", "view mover", TreeExport.svg().withView(View.MOVER)),
                Arguments.of("a.svg", "view none", TreeExport.svg().withView(View.MOVES_ONLY)));
    }

    @ParameterizedTest
    @MethodSource("exports")
    void writesWhatTheLibraryWould(String name, String words, TreeExport export) throws IOException {
        Path expected = folder.resolve("expected");
        tree.export(export, expected);
        assertThat(export("", name, words)).isEqualTo(Files.readString(expected));
    }

    @Test
    void hereAndFoundWriteOnlyAPart() throws IOException {
        assertThat(export("cd a3; ", "a.json", "here"))
                .hasSizeLessThan(export("cd a3; ", "a.json", "").length());
        String find = "tree find beta-cutoff limit 1; ";
        assertThat(export(find, "a.svg", "found"))
                .hasSizeLessThan(export(find, "a.svg", "").length());
    }
}
