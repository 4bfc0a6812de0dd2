import org.jspecify.annotations.NullMarked;

/** The REPL, scripts and command line of Plyglass. It is a program, and exports nothing. */
@NullMarked
module io.github.plyglass.shell {
    requires io.github.plyglass.api;
    requires com.google.gson;
    requires java.compiler;
    requires org.jline.reader;
    requires org.jline.terminal;
    requires org.objectweb.asm;
    requires static org.jspecify;
}
