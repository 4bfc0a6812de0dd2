package io.github.plyglass.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import io.github.plyglass.chess.Position;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Programs rely on the keys that {@code --json} prints, so those may only grow. Each line of the resource has a command,
 * and after a bar the keys that the last release printed for it. A nested key is spelt {@code lines[].pv}.
 */
class ReleasedJsonTest {
    private static final String BAR = " | ";

    /** The keys of these objects are whatever the search or the match happened to meet. */
    private static final Set<String> COUNTS = Set.of("notes", "skips", "endings");

    @Test
    void everyReleasedKeyIsStillThere(@TempDir Path folder) throws IOException {
        List<String> released = released();
        ShellRun run = ShellRun.jsonScript(script(released, folder));
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.lines()).hasSameSizeAs(released);
        for (int i = 0; i < released.size(); i++) {
            String line = released.get(i);
            assertThat(keys(run.lines().get(i)))
                    .as(command(line))
                    .contains(line.substring(line.indexOf(BAR) + BAR.length()).split(" "));
        }
    }

    /** Prints the resource anew, given the launcher of a release. */
    public static void main(String[] arguments) throws IOException {
        List<String> released = released();
        String script = script(released, Files.createTempDirectory("released-json"));
        Process shell = new ProcessBuilder(arguments[0], "--json", "-c", script)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<String> objects = shell.inputReader(UTF_8).lines().toList();
        for (int i = 0; i < released.size(); i++) {
            System.out.println(command(released.get(i)) + BAR + String.join(" ", keys(objects.get(i))));
        }
    }

    private static List<String> released() throws IOException {
        try (InputStream in = ReleasedJsonTest.class.getResourceAsStream("released-json-keys.txt")) {
            return new String(in.readAllBytes(), UTF_8).lines().toList();
        }
    }

    private static String command(String line) {
        return line.substring(0, line.indexOf(BAR));
    }

    /** Writes the files that the commands read, and returns the commands with {@code $1} as the folder. */
    private static String script(List<String> released, Path folder) throws IOException {
        Files.writeString(folder.resolve("game.pgn"), "[White \"A\"]\n\n1. e4 {Best by test} e5 (1... c5) 2. Nf3 *\n");
        Files.writeString(folder.resolve("suite.epd"), "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - bm Rd8#; id \"mate\";\n");
        short e2e4 = 796;
        ByteBuffer book = ByteBuffer.allocate(16)
                .putLong(Position.start().polyglotKey())
                .putShort(e2e4)
                .putShort((short) 1);
        Files.write(folder.resolve("book.bin"), book.array());
        return released.stream()
                .map(line -> command(line).replace("$1", "'" + folder + "'"))
                .collect(Collectors.joining("\n"));
    }

    private static Set<String> keys(String json) {
        Set<String> keys = new TreeSet<>();
        addKeys(JsonParser.parseString(json), "", keys);
        return keys;
    }

    private static void addKeys(JsonElement value, String path, Set<String> keys) {
        if (value.isJsonArray()) {
            value.getAsJsonArray().forEach(item -> addKeys(item, path + "[]", keys));
        } else if (value.isJsonObject()) {
            value.getAsJsonObject().asMap().forEach((name, item) -> {
                String key = (path.isEmpty() ? "" : path + ".") + name.replace(' ', '_');
                keys.add(key);
                if (!COUNTS.contains(name)) {
                    addKeys(item, key, keys);
                }
            });
        }
    }
}
