package io.github.plyglass.impl.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ResumableLogTest {
    @TempDir
    Path folder;

    private ResumableLog open() throws IOException {
        return ResumableLog.open(folder.resolve("log"), "in use");
    }

    /** Reads the records, appends some, and returns those that it read. */
    private List<String> appendRecords(String... texts) throws IOException {
        List<String> found = new ArrayList<>();
        try (ResumableLog log = open()) {
            for (Optional<byte[]> body = log.readRecord(); body.isPresent(); body = log.readRecord()) {
                found.add(new String(body.get(), UTF_8));
            }
            for (String text : texts) {
                log.append(ResumableLog.asRecord(text.getBytes(UTF_8)));
            }
        }
        return found;
    }

    @Test
    void aTornRecordIsOverwrittenWhereverItWasCut() throws IOException {
        appendRecords("one", "two");
        byte[] whole = Files.readAllBytes(folder.resolve("log"));
        for (int length = 0; length < whole.length + 12; length++) {
            Files.write(folder.resolve("log"), Arrays.copyOf(whole, length));
            List<String> expected = new ArrayList<>(List.of("one", "two").subList(0, Math.min(2, length / 11)));
            assertThat(appendRecords("three")).isEqualTo(expected);
            expected.add("three");
            assertThat(appendRecords()).isEqualTo(expected);
        }
    }

    @Test
    void aTornLineIsOverwrittenOnlyByAnAppend() throws IOException {
        Path file = Files.writeString(folder.resolve("log"), "\uFEFFone\r\na long torn li");
        try (ResumableLog log = open()) {
            assertThat(log.readLine()).contains("one");
            assertThatThrownBy(() -> log.append("early\n")).isInstanceOf(IllegalStateException.class);
            assertThat(log.readLine()).isEmpty();
            assertThat(Files.size(file)).isEqualTo(22);
            log.append("two\n");
        }
        assertThat(Files.readString(file)).isEqualTo("\uFEFFone\r\ntwo\n");
    }

    @Test
    void aNewLogWithNoEntryLeavesNoFile() throws IOException {
        try (ResumableLog log = open()) {
            log.restart("title\n".getBytes(UTF_8));
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void refusingASecondJobKeepsOtherProcessesOut() throws Exception {
        URL classes = ResumableLog.class.getProtectionDomain().getCodeSource().getLocation();
        try (ResumableLog log = open();
                URLClassLoader otherLoader = new URLClassLoader(new URL[] {classes}, null)) {
            Path link = Files.createLink(folder.resolve("link"), log.path());
            assertThatThrownBy(this::open).hasMessage(log.path() + ": in use");
            assertThatThrownBy(() -> ResumableLog.open(link, "in use")).hasMessage(link + ": in use");
            assertThatThrownBy(() -> otherLoader
                            .loadClass(ResumableLog.class.getName())
                            .getMethod("open", Path.class, String.class)
                            .invoke(null, link, "in use"))
                    .hasRootCauseMessage(link + ": in use");
            assertThat(inAnotherProcess("open", link)).isEqualTo(link + ": in use");
        }
        assertThat(inAnotherProcess("open", folder.resolve("link"))).isEqualTo("done");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFailedWriteNamesItsFileAndLeavesNothing() throws Exception {
        Path file = folder.resolve("big");
        for (String writer : List.of("append", "replace")) {
            assertThat(inAnotherProcess(writer, file))
                    .startsWith("cannot write ")
                    .endsWith("big: File too large");
            assertThat(folder).isEmptyDirectory();
        }
    }

    /** Runs {@link OtherProcess}, which may write no file of more than a few kilobytes, and returns what it says. */
    private static String inAnotherProcess(String action, Path file) throws Exception {
        Process process = new ProcessBuilder(
                        "sh",
                        "-c",
                        "ulimit -f 4; LC_ALL=C exec \"$@\"",
                        "sh",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:-UsePerfData",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        OtherProcess.class.getName(),
                        action,
                        file.toString())
                .start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).isZero();
        return said;
    }

    static final class OtherProcess {
        private OtherProcess() {}

        public static void main(String[] arguments) {
            Path file = Path.of(arguments[1]);
            try {
                if (arguments[0].equals("replace")) {
                    AtomicFile.write(file, new byte[100_000]);
                } else {
                    try (ResumableLog log = ResumableLog.open(file, "in use")) {
                        if (arguments[0].equals("append") && log.readLine().isEmpty()) {
                            log.append(new byte[100_000]);
                        }
                    }
                }
                System.out.print("done");
            } catch (IOException e) {
                System.out.print(e.getMessage());
            }
        }
    }
}
