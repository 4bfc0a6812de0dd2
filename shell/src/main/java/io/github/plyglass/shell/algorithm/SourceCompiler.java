package io.github.plyglass.shell.algorithm;

import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Text;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a source file in memory. The sources that it uses are found on the class path and compiled with it: those in
 * the student's folders, and the lessons, which are in the shell's jar.
 */
final class SourceCompiler {
    private static final int MOST_ERRORS_SHOWN = 10;

    private SourceCompiler() {}

    /** The class files by name, and the names of those that the file itself declares. */
    record Output(Map<String, byte[]> classes, List<String> declared) {}

    static JavaCompiler requireCompiler(Path file) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new CommandException("compiling " + file + " needs a JDK, and this Java has no compiler;"
                    + " set JAVA_HOME to a JDK, or load a .class or a .jar file");
        }
        return compiler;
    }

    static Output compile(Path file, String text, List<Path> folders) throws IOException {
        JavaCompiler compiler = requireCompiler(file);
        String classPath = Stream.concat(
                        folders.stream().map(Path::toString),
                        Stream.of("java.class.path", "jdk.module.path").map(name -> System.getProperty(name, "")))
                .filter(entry -> !entry.isEmpty())
                .collect(Collectors.joining(File.pathSeparator));
        List<String> options = List.of("-g", "-proc:none", "-Xprefer:source", "-classpath", classPath);
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        Source source = new Source(file, text);
        try (ClassCollector collector = new ClassCollector(
                compiler.getStandardFileManager(diagnostics, Locale.ROOT, StandardCharsets.UTF_8), source)) {
            if (!compiler.getTask(Writer.nullWriter(), collector, diagnostics, options, null, List.of(source))
                    .call()) {
                throw failure(file, diagnostics.getDiagnostics());
            }
            return collector.output;
        }
    }

    private static CommandException failure(Path file, List<Diagnostic<? extends JavaFileObject>> diagnostics) {
        List<Diagnostic<? extends JavaFileObject>> errors = diagnostics.stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .toList();
        if (errors.isEmpty()) {
            return new CommandException(file + " does not compile");
        }
        Diagnostic<? extends JavaFileObject> first = errors.get(0);
        String place =
                first.getSource() == null ? file.toString() : first.getSource().getName() + ":" + first.getLineNumber();
        String more = errors.size() == 1 ? "" : " (and " + Text.count(errors.size() - 1, "more error") + ")";
        String message =
                first.getMessage(Locale.ROOT).replaceAll("\\s*\\R\\s*", "; ").replaceAll(" +", " ");
        return new CommandException(place + ": " + message + more)
                .after(Result.ofText(page -> errors.stream()
                        .limit(MOST_ERRORS_SHOWN)
                        .flatMap(error -> error.toString().lines())
                        .forEach(line -> page.line(Text.printable(line)))));
    }

    private static final class Source extends SimpleJavaFileObject {
        private final String name;
        private final String text;

        Source(Path file, String text) {
            super(file.toUri(), Kind.SOURCE);
            this.name = file.toString();
            this.text = text;
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        /** A copy of a file under another name still loads, as it does with {@code java Copy.java}. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return kind == Kind.SOURCE && !simpleName.endsWith("-info");
        }
    }

    private static final class ClassCollector extends ForwardingJavaFileManager<JavaFileManager> {
        final Output output = new Output(new TreeMap<>(), new ArrayList<>());
        private final Source source;

        ClassCollector(JavaFileManager files, Source source) {
            super(files);
            this.source = source;
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject from) {
            if (source.equals(from)) {
                output.declared().add(name);
            }
            return new SimpleJavaFileObject(URI.create("memory:/" + name), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            output.classes().put(name, toByteArray());
                        }
                    };
                }
            };
        }
    }
}
