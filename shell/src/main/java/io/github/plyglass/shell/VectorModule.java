package io.github.plyglass.shell;

/**
 * Turns the Vector API on for the neural evaluation. With {@code --add-modules} the JVM would print a warning at every
 * start, and refuse to start on a runtime without the module. So the launchers export the JDK's own loader of modules.
 */
final class VectorModule {
    private VectorModule() {}

    /** Returns whether the module was loaded. If not, the evaluation uses plain loops, and {@code eval} says so. */
    static boolean load() {
        if (System.getProperty("plyglass.vectors", "").equals("off")) {
            return false;
        }
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, "jdk.incubator.vector");
            return true;
        } catch (ReflectiveOperationException e) {
            return false;
        }
    }
}
