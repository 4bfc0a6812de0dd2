package io.github.plyglass.shell.script;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.shell.ShellRun;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class ScriptTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            echo a   "b  c" 'd;$e' # no                                  | a b  c d;$e
            echo Qh5# #-3 O'Kelly C:\\new 5$ "\\$\\""                      | Qh5# #-3 O'Kelly C:\\new 5$ $"
            let x = 2 + 3 * ( 4 - 1 ) % 5; echo $x                       | 6
            let x = 1 / 3; let y = 200 / 2; echo $x $y                   | 0.333333 100
            let x = ab; echo [${x:<4}] [${x:>4}] ${x}c ${y:-none}        | [ab  ] [  ab] abc none
            let s = 0; for i in 1 2 3; repeat $i; let s = $s + $i; end; end; echo $s | 14
            let list = "a  b"; for i in $list "c d"; echo [$i]; end      | [a]/[b]/[c d]
            for n in 1 2 3; if $n == 1; echo a; else if $n == 2.0; echo b; else; echo c; end; end | a/b/c
            let x = #2 > #3 and #3 > 99 and #-1 < #-2; echo $x           | true
            let x = 1 == 1 or $unset; let y = not 1 == 1 and 1 / 0; echo $x $y | true false
            quiet on; let nodes = 1; perft 1; echo $nodes ${last.nodes}  | 1 20
            let x = 'a; quit'; echo $x; echo b                           | a; quit/b
            repeat 9; echo a; quit; end; echo b                          | a
            """)
    void prints(String script, String lines) {
        assertThat(ShellRun.script(script)).isEqualTo(new ShellRun(0, lines.replace('/', '\n') + "\n", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            perft 1/expect $nodes == 21   | 2: expected $nodes == 21, but $nodes is '20'
            perft 1//echo $node           | 3: no variable or field of the last result is named 'node'; did you mean 'nodes'?
            repeat 2/ if 1 < 2/  frob/ end/end | 3: unknown command 'frob'
            echo/repeat 2/echo            | 2: this 'repeat' has no 'end'
            repeat 2 { echo a }/echo b    | 1: a block has no braces
            if 1 < 2/else if 2 < 3 {      | 2: a block has no braces
            end                           | 1: this 'end' has no
            repeat 1/else/end             | 2: this 'else' has no 'if'
            echo "a                       | 1: the quote in column 6 is not closed
            echo $1                       | 1: the script needs an argument $1
            let x=1                       | 1: usage: let NAME = EXPRESSION
            let 1 = 2                     | 1: a variable's name
            let x = 1 % 0                 | 1: division by zero
            expect 1==2                   | 1: expected a condition
            expect a < 2                  | 1: expected a number
            source test.ply               | 1: blocks and sourced scripts are limited to a depth of 100
            source missing.ply            | 1: missing.ply: no such file
            let x = a/repeat 30/let x = $x$x/end | 3: a line is limited to 1 MiB
            """)
    void anErrorNamesTheFileAndLine(String script, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("test.ply"), script.replace('/', '\n'));
        ShellRun run = ShellRun.args(file.toString());
        assertThat(run.err()).startsWith("error: " + file + ":" + message).hasLineCount(1);
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void windowsPathsAreReadAsTheyAreCopied() {
        assertThat(ShellRun.script("""
                                echo C:\\tb3;D:\\tb4;/mnt/tb5;echo next
                                echo "\\\\server\\share" "C:\\tb\\" "C:\\" "..\\tb\\"
                                echo "C:\\\\tb\\\\" "\\\\\\\\server\\\\share" "tb\\"
                                let d = tb; echo "C:\\my\\$d;D:\\$d"
                                """).lines())
                .containsExactly(
                        "C:\\tb3;D:\\tb4;/mnt/tb5",
                        "next",
                        "\\\\server\\share C:\\tb\\ C:\\ ..\\tb\\",
                        "C:\\tb\\ \\\\server\\share tb\\",
                        "C:\\my\\tb;D:\\tb");
    }

    @Test
    void aSourcedScriptHasItsOwnArgumentsAndSharesVariables() throws IOException {
        Files.writeString(folder.resolve("inner.ply"), "echo $# $1; let x = $2");
        Path outer = Files.writeString(
                folder.resolve("outer.ply"), "#!/bin/plyglass\nsource inner.ply $* z\necho $# $x\nquit 7");
        assertThat(ShellRun.args(outer.toString(), "a b")).isEqualTo(new ShellRun(7, "2 a b\n1 z\n", ""));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "ISO-8859-1,false"})
    void encodingsAndLineEndingsReadAlike(String charset, boolean marked) throws IOException {
        Path file = folder.resolve("test.ply");
        Files.writeString(
                file, (marked ? "\uFEFF" : "") + "echo Réti\r\necho b\recho c\n\nfrob", Charset.forName(charset));
        ShellRun run = ShellRun.args(file.toString());
        assertThat(run.lines()).containsExactly("Réti", "b", "c");
        assertThat(run.err()).contains("test.ply:5: ");
    }

    @Test
    void loopsOverThePositionsOfAFile() throws IOException {
        Path epd = Files.writeString(
                folder.resolve("a.epd"), "4k3/8/8/8/8/8/8/4K3 w - - id \"bare\";\n4k3/8/8/8/8/8/8/R3K3 w Q - 0 1\n");
        Path pgn = Files.writeString(folder.resolve("b.pgn"), "[White \"A\"]\n\n1. e4 f6 2. Qh5+ *\n");
        ShellRun run = ShellRun.args(
                "-c",
                "quiet on; for file in $*; for p from \"$file\"; moves; echo $count ${p.id:-?} ${p.White:-?}; end; end",
                epd.toString(),
                pgn.toString());
        assertThat(run.lines()).containsExactly("5 bare ?", "16 ? ?", "1 ? A");
    }

    @Test
    void theScriptOfTheManualPrintsARowForEachClock() {
        ShellRun run = ShellRun.args("scripts/clocks.ply", "10ms");
        assertThat(run.err()).isEmpty();
        assertThat(run.lines()).map(line -> line.split(" ", -1)[0]).containsExactly("clock", "wall", "cpu", "nodes");
    }
}
