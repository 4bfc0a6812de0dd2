package io.github.plyglass.shell.algorithm;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Defines the classes of one load, with their loops guarded. Each load has a new loader, and so picks up an edit. */
final class AlgorithmClassLoader extends URLClassLoader {
    /** Marks this loader's classes in a stack trace. */
    static final String NAME = "algorithm";

    private final Map<String, byte[]> classes;

    /** A class that is not among those given is looked for in the folders or jars, as resources are. */
    AlgorithmClassLoader(Map<String, byte[]> classes, List<Path> places) throws IOException {
        super(NAME, new URL[0], AlgorithmClassLoader.class.getClassLoader());
        this.classes = classes;
        for (Path place : places) {
            addURL(place.toUri().toURL());
        }
        LoopGuard.class.getModule().addExports(LoopGuard.class.getPackageName(), getUnnamedModule());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] classFile = classes.get(name);
        byte[] guarded = LoopGuard.guarded(classFile == null ? read(name) : classFile);
        return defineClass(name, guarded, 0, guarded.length);
    }

    private byte[] read(String name) throws ClassNotFoundException {
        URL file = findResource(name.replace('.', '/') + ".class");
        if (file == null) {
            throw new ClassNotFoundException(name);
        }
        try (InputStream in = file.openStream()) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
