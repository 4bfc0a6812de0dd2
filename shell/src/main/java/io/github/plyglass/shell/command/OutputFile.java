package io.github.plyglass.shell.command;

import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * A file that a command is to write: the one place through which the shell writes. Unless the user gave
 * {@code --replace}, a file is not replaced if it is of another kind, or holds games or notes that are not written again.
 * A command declares {@link Command#writes()}, and gets this from {@link Arguments#output}.
 */
public final class OutputFile {
    static final String REPLACE = "--replace";

    /** Writes a file, in one step. It may be given a draft, whose name ends as the real one does. */
    @FunctionalInterface
    public interface Writing {
        void to(Path file) throws IOException;
    }

    private final Path path;
    private final boolean replaces;
    private String otherWay = "choose another name";
    private UnaryOperator<PgnGame> worthKeeping = UnaryOperator.identity();

    OutputFile(Path path, boolean replaces) {
        this.path = path;
        this.replaces = replaces;
    }

    public Path path() {
        return path;
    }

    /** Tells whether the user gave {@code --replace}. */
    public boolean replaces() {
        return replaces;
    }

    /** Sets what a refusal advises beside {@code --replace}, if the file holds games. */
    public OutputFile advising(String advice) {
        otherWay = advice;
        return this;
    }

    /** Sets how to take out of the file's games what the command makes anew each time, such as an engine's verdicts. */
    public OutputFile ignoring(UnaryOperator<PgnGame> strip) {
        worthKeeping = strip;
        return this;
    }

    /** Fails if this is the file that the command reads, which even {@code --replace} does not allow. */
    public OutputFile otherThan(Path input) throws IOException {
        if (isSameFile(input)) {
            throw new CommandException(path + " is the file that is read, and would be lost; choose another name");
        }
        return this;
    }

    /** Fails if this is the file that a game came from, whose own evaluations a review would write over. */
    public void requireNotSource(Path source) throws IOException {
        if (!replaces && isSameFile(source)) {
            throw refusal(path + " is the file that was loaded, and the original would be lost", "choose another name");
        }
    }

    private boolean isSameFile(Path other) throws IOException {
        return Files.exists(path) && Files.exists(other) && Files.isSameFile(path, other);
    }

    /** Writes the file. Games and records go to a draft first, which is compared with what the file holds. */
    public void write(FileKind kind, Writing writing) throws IOException {
        requireKind(kind);
        if (!isProtected() || !kind.holdsRecords() || !Files.isWritable(path)) {
            writing.to(path);
            return;
        }
        Path real = path.toRealPath();
        Path draft = real.resolveSibling(".plyglass-" + ProcessHandle.current().pid() + "-" + path.getFileName());
        try {
            writing.to(draft);
            if (Files.exists(draft)) {
                if (Files.mismatch(draft, real) < 0) {
                    return;
                } else if (kind == FileKind.PGN) {
                    requireOnlyGamesOf(draft);
                } else {
                    refuse(Losses.ofLines(path, draft));
                }
                if (Files.getFileAttributeView(real, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(real));
                }
                Files.move(draft, real, StandardCopyOption.ATOMIC_MOVE);
            }
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Changes the file in a way that keeps its other contents, such as by adding a game. */
    public void edit(FileKind kind, Writing editing) throws IOException {
        requireNoArchive();
        requireFittingName(kind);
        if (holdsAnything() && FileKind.of(path) != kind) {
            throw new CommandException(path + " is not " + kind.description() + "; choose another name");
        }
        editing.to(path);
    }

    /** An archive may well hold games, so it is not called another kind of file, and {@code --replace} is no help. */
    private void requireNoArchive() {
        if (path.toString().matches("(?is).*\\.(zip|zst|bz2|xz)") && Files.exists(path)) {
            throw new CommandException(path + " is an archive that can be read but not written; choose another name");
        }
    }

    /** A new file must not hold one kind of thing under the name of another. */
    private void requireFittingName(FileKind kind) throws IOException {
        Optional<String> promised = kind.contradictedBy(path);
        if (promised.isPresent() && !replaces && !holdsAnything()) {
            boolean wantsPicture = FileKind.PICTURE.contradictedBy(path).isEmpty() && kind == FileKind.PGN;
            throw new CommandException(
                    path + " is the name of " + promised.get() + ", but this command writes " + kind.description()
                            + "; choose another name" + (wantsPicture ? ", or draw the board with 'svg'" : ""));
        }
    }

    /** Fails if the file is of another kind, or is new and named as one. {@link #write} does that too; call this before long work. */
    public OutputFile requireKind(FileKind kind) throws IOException {
        requireNoArchive();
        requireFittingName(kind);
        if (isProtected()) {
            FileKind found = FileKind.of(path);
            if (found != kind) {
                String held = found == FileKind.PGN ? Losses.count(path) : found.description();
                throw refusal(
                        path + (found == FileKind.PGN ? " holds " : " is ") + held + ", and would be replaced by "
                                + kind.description(),
                        "choose another name");
            }
        }
        return this;
    }

    /** Fails unless the file holds only the games of another. It is for a job that annotates those. */
    public void requireOnlyGamesOf(Path input) throws IOException {
        requireOnlyGamesOf(() -> PgnReader.open(input));
        if (isProtected()) {
            refuse(Losses.ofTextBetweenGames(path, input));
        }
    }

    /** Fails unless the file holds only this game. */
    public void requireOnly(PgnGame game) throws IOException {
        requireOnlyGamesOf(() -> PgnReader.of(game.toString()));
    }

    private void requireOnlyGamesOf(Losses.Games games) throws IOException {
        requireKind(FileKind.PGN);
        if (isProtected()) {
            refuse(Losses.ofGames(path, games, worthKeeping));
        }
    }

    /** For a job that discards its earlier games: fails unless the file holds only those. */
    public void requireEach(Predicate<PgnEntry> isOwn) throws IOException {
        requireKind(FileKind.PGN);
        if (isProtected()) {
            try (PgnReader reader = PgnReader.open(path)) {
                if (!reader.stream().allMatch(isOwn)) {
                    refuse(Optional.of(Losses.count(path)));
                }
            }
        }
    }

    /** Tells whether there is a file with something in it. A pipe or a device has nothing to lose. */
    private boolean holdsAnything() throws IOException {
        return Files.isRegularFile(path) && Files.size(path) > 0 && FileKind.of(path) != FileKind.BLANK;
    }

    private boolean isProtected() throws IOException {
        return !replaces && holdsAnything();
    }

    private void refuse(Optional<String> loss) {
        if (loss.isPresent()) {
            throw refusal("replacing " + path + " would lose " + loss.get(), otherWay);
        }
    }

    private static CommandException refusal(String problem, String advice) {
        return new CommandException(problem + "; " + advice + ", or add " + REPLACE + " to write over it");
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
