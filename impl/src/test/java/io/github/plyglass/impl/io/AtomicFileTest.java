package io.github.plyglass.impl.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    void theTargetChangesOnlyAtTheCommit() throws IOException {
        Path target = Files.writeString(folder.resolve("a.txt"), "old");
        try (AtomicFile file = AtomicFile.create(target)) {
            file.writer().write("new");
            file.writer().flush();
            assertThat(target).hasContent("old");
            file.commit();
        }
        assertThat(target).hasContent("new");
        assertThat(folder.toFile().list()).containsExactly("a.txt");
    }

    @Test
    void aMappedFileIsReplacedAndItsReaderIsUndisturbed() throws IOException {
        Path target = Files.writeString(folder.resolve("index"), "old");
        ByteBuffer mapped;
        try (FileChannel channel = FileChannel.open(target)) {
            mapped = channel.map(FileChannel.MapMode.READ_ONLY, 0, 3);
        }
        AtomicFile.write(target, "new");
        assertThat(target).hasContent("new");
        assertThat(mapped.get(0)).isEqualTo((byte) 'o');
    }

    @Test
    void closingWithoutACommitLeavesNothing() throws IOException {
        try (AtomicFile file = AtomicFile.create(folder.resolve("a.txt"))) {
            file.stream().write(1);
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void errorsNameTheTarget() {
        assertThatThrownBy(() -> AtomicFile.write(folder.resolve("no/a.txt"), ""))
                .hasMessageContaining("a.txt: its folder does not exist");
        assertThatThrownBy(() -> AtomicFile.write(folder, "")).hasMessageContaining("is a folder");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linksAndPermissionsSurvive() throws IOException {
        Path real = Files.writeString(folder.resolve("real"), "old");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), real);
        AtomicFile.write(link, "new");
        assertThat(link).isSymbolicLink();
        assertThat(real).hasContent("new");
        assertThat(Files.getPosixFilePermissions(real)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThatThrownBy(() -> AtomicFile.requireDifferent(real, link)).hasMessageContaining("same file");
        assertThat(AtomicFile.isSameFile(real, folder.resolve("other"))).isFalse();
    }
}
