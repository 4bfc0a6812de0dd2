package io.github.plyglass.shell;

/**
 * Turns the Vector API on for the neural evaluation. With {@code --add-modules} the JVM would print a warning at every
 * start, and refuse to start on a runtime without the module. So the launchers export the JDK's own loader of modules.
 */
final class VectorModule {
    private VectorModule() {}

    /** Loads the module, unless the user has switched it off. */
    static void load() {
        if (System.getProperty("plyglass.vectors", "").equals("off")) {
            return;
        }
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, "jdk.incubator.vector");
        } catch (ReflectiveOperationException e) {
            // The evaluation then uses plain loops, and eval says so.
        }
    }
}
