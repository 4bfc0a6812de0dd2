package io.github.plyglass.shell.algorithm;

import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.format.TextReader;
import io.github.plyglass.play.MatchPlayer;
import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.objectweb.asm.ClassReader;

/** A {@link SearchAlgorithm} class from a source file, a class file or a jar. It supplies new instances. */
public final class LoadedAlgorithm implements Supplier<SearchAlgorithm> {
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\p{L}\\d_.]+)\\s*;");

    private final Constructor<? extends SearchAlgorithm> constructor;
    private final String name;
    private final long checksum;

    private LoadedAlgorithm(
            Path file,
            Map<String, byte[]> classes,
            Collection<String> candidates,
            List<Path> places,
            Optional<String> wanted)
            throws IOException {
        try {
            constructor = constructorOf(choose(file, new AlgorithmClassLoader(classes, places), candidates, wanted));
        } catch (NoClassDefFoundError | ClassNotFoundException e) {
            throw new CommandException(file + " needs the class "
                    + String.valueOf(e.getMessage()).replace('/', '.') + ", which is not with it");
        } catch (LinkageError e) {
            throw new CommandException(file + " cannot be loaded: " + e.getMessage());
        }
        SearchAlgorithm first = new GuardedAlgorithm(constructor);
        name = first.name();
        first.close();
        CRC32 sum = new CRC32();
        classes.values().forEach(sum::update);
        checksum = sum.getValue();
    }

    /** Reads {@code FILE [class NAME]} or {@code lesson N}, and loads that. */
    public static LoadedAlgorithm read(Arguments arguments) {
        try {
            if (arguments.accept("lesson")) {
                return Exercise.read(arguments).solution();
            }
            Path file = arguments.path("a .java, .class or .jar file");
            return load(file, arguments.accept("class") ? Optional.of(arguments.next("a class")) : Optional.empty());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Loads the class that is wanted, or else the one named as the file is, or else the only algorithm in it. */
    public static LoadedAlgorithm load(Path file, Optional<String> wanted) throws IOException {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (!name.matches("(?s).*\\.(java|class|jar)") || Files.isDirectory(file)) {
            throw CommandException.usage("expected a .java, .class or .jar file, not " + file);
        }
        byte[] content = Files.readAllBytes(file);
        if (name.endsWith(".java")) {
            String text = text(content);
            Matcher declaration = PACKAGE.matcher(text);
            return compile(file, text, List.of(root(file, declaration.find() ? declaration.group(1) : "")), wanted);
        }
        return name.endsWith(".jar") ? ofJar(file, content, wanted) : ofClass(file, content, wanted);
    }

    static LoadedAlgorithm compile(Path file, String text, List<Path> folders, Optional<String> wanted)
            throws IOException {
        SourceCompiler.Output output = SourceCompiler.compile(file, text, folders);
        return new LoadedAlgorithm(file, output.classes(), output.declared(), folders, wanted);
    }

    private static String text(byte[] content) throws IOException {
        StringBuilder text = new StringBuilder();
        TextReader reader = TextReader.from(new ByteArrayInputStream(content));
        for (Optional<String> line = reader.next(); line.isPresent(); line = reader.next()) {
            text.append(line.get()).append('\n');
        }
        return text.toString();
    }

    private static LoadedAlgorithm ofClass(Path file, byte[] content, Optional<String> wanted) throws IOException {
        String name;
        try {
            name = new ClassReader(content).getClassName().replace('/', '.');
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new CommandException(file + " is not a class file that this version can read");
        }
        Path root = root(file, name.substring(0, Math.max(0, name.lastIndexOf('.'))));
        return new LoadedAlgorithm(file, Map.of(name, content), List.of(name), List.of(root), wanted);
    }

    private static LoadedAlgorithm ofJar(Path file, byte[] content, Optional<String> wanted) throws IOException {
        Map<String, byte[]> classes = new TreeMap<>();
        try (ZipInputStream jar = new ZipInputStream(new ByteArrayInputStream(content))) {
            for (ZipEntry entry = jar.getNextEntry(); entry != null; entry = jar.getNextEntry()) {
                // A hyphen marks META-INF and module-info, which hold no class to load.
                if (entry.getName().matches("[^-]*\\.class")) {
                    classes.put(entry.getName().replaceFirst("\\.class$", "").replace('/', '.'), jar.readAllBytes());
                }
            }
        }
        // The lessons that a student's class extends are in the jar too.
        List<String> own = classes.keySet().stream()
                .filter(name -> !name.startsWith("io.github.plyglass."))
                .toList();
        return new LoadedAlgorithm(file, classes, own.isEmpty() ? classes.keySet() : own, List.of(file), wanted);
    }

    /** Returns the folder at which a file's package begins, or the file's own if the folders do not spell it. */
    private static Path root(Path file, String packageName) {
        Path folder = file.toAbsolutePath().resolveSibling(".").normalize();
        if (packageName.isEmpty() || !folder.endsWith(packageName.replace('.', '/'))) {
            return folder;
        }
        return folder.resolve("../".repeat(packageName.split("\\.", -1).length)).normalize();
    }

    private static Class<?> choose(
            Path file, ClassLoader loader, Collection<String> candidates, Optional<String> wanted)
            throws ClassNotFoundException {
        String preferred = wanted.orElse(String.valueOf(file.getFileName()).replaceFirst("\\.\\w+$", ""));
        List<Class<?>> algorithms = new ArrayList<>();
        for (String candidate : candidates) {
            boolean isPreferred = ("." + candidate.replace('$', '.')).endsWith("." + preferred);
            if (!isPreferred && wanted.isPresent()) {
                continue;
            }
            Class<?> type = loader.loadClass(candidate);
            if (SearchAlgorithm.class.isAssignableFrom(type)
                    && !Modifier.isAbstract(type.getModifiers())
                    && !type.isAnonymousClass()) {
                if (isPreferred) {
                    return type;
                }
                algorithms.add(type);
            }
        }
        if (algorithms.size() == 1) {
            return algorithms.get(0);
        }
        List<String> names =
                algorithms.stream().map(Class::getSimpleName).sorted().toList();
        throw new CommandException(
                names.isEmpty()
                        ? file + " has no class "
                                + wanted.map(name -> name + " ").orElse("")
                                + "that implements SearchAlgorithm or extends a lesson"
                        : file + " has several algorithms: " + String.join(", ", names)
                                + "; choose one with 'class NAME'");
    }

    private static Constructor<? extends SearchAlgorithm> constructorOf(Class<?> type) {
        try {
            Constructor<? extends SearchAlgorithm> constructor =
                    type.asSubclass(SearchAlgorithm.class).getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor;
        } catch (NoSuchMethodException e) {
            throw new CommandException(type.getName() + " needs a constructor without parameters");
        }
    }

    @Override
    public SearchAlgorithm get() {
        return new GuardedAlgorithm(constructor);
    }

    public String name() {
        return name;
    }

    /** Tells whether this class is another's subclass. Each load has its own copy of a lesson, so it goes by name. */
    boolean inheritsFrom(LoadedAlgorithm other) {
        return Stream.<Class<?>>iterate(
                        constructor.getDeclaringClass().getSuperclass(), Objects::nonNull, Class::getSuperclass)
                .anyMatch(type -> type.getName().equals(other.constructor.getName()));
    }

    /** Returns the evaluator of the lessons, which is compiled with each of them. */
    Evaluator lessonsEvaluator() {
        try {
            return constructor
                    .getDeclaringClass()
                    .getClassLoader()
                    .loadClass("io.github.plyglass.examples.recipes.SimpleEvaluator")
                    .asSubclass(Evaluator.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("this build of the shell lacks the lessons' evaluator", e);
        }
    }

    /** Returns a player whose identity changes with the code, so that a match is not resumed after an edit. */
    public MatchPlayer player(String shownName) {
        return MatchPlayer.of(
                        shownName, () -> Searcher.builder().algorithm(this).build())
                .withIdentity("algorithm " + constructor.getName() + " " + Long.toHexString(checksum));
    }
}
