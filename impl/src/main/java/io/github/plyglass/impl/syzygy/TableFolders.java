package io.github.plyglass.impl.syzygy;

import io.github.plyglass.eval.TablebaseFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Opens the tables in folders. */
public final class TableFolders {
    private final List<TablebaseFile> files = new ArrayList<>();
    private final List<String> problems = new ArrayList<>();

    private TableFolders() {}

    /** Opens folders that must all exist. */
    public static SyzygyTablebase open(List<Path> folders) throws IOException {
        TableFolders found = new TableFolders();
        for (Path folder : folders) {
            found.add(folder);
        }
        return new SyzygyTablebase(found.files, found.problems);
    }

    /** Opens the folders of a {@code SyzygyPath}. One that cannot be read becomes one of the tablebase's problems. */
    public static SyzygyTablebase openPath(String path) {
        TableFolders found = new TableFolders();
        for (String part : path.split("[;" + File.pathSeparator + "]", -1)) {
            String folder = part.trim().replaceFirst("^\"(.*)\"$", "$1");
            try {
                if (!folder.isEmpty()) {
                    found.add(Paths.get(folder));
                }
            } catch (NoSuchFileException | InvalidPathException e) {
                found.problems.add("there is no folder " + folder);
            } catch (NotDirectoryException e) {
                found.problems.add(folder + " is a file: name the folder that holds the tables");
            } catch (IOException e) {
                found.problems.add("the folder " + folder + " cannot be read");
            }
        }
        return new SyzygyTablebase(found.files, found.problems);
    }

    private void add(Path folder) throws IOException {
        List<DiskFile> inFolder = new ArrayList<>();
        try (DirectoryStream<Path> paths = Files.newDirectoryStream(folder, "*.[rR][tT][bB][wzWZ]")) {
            paths.forEach(path -> inFolder.add(new DiskFile(path)));
        } catch (DirectoryIteratorException e) {
            throw new IOException(folder + " cannot be listed", e);
        }
        if (inFolder.isEmpty()) {
            problems.add("the folder " + folder + " holds no .rtbw or .rtbz files; its subfolders are not searched");
        }
        inFolder.sort(Comparator.comparing(DiskFile::name));
        files.addAll(inFolder);
    }
}
