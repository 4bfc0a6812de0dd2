import org.jspecify.annotations.NullMarked;

/** The REPL, scripts and command line of Plyglass. It is a program, and exports nothing. */
@NullMarked
module io.github.plyglass.shell {
    requires io.github.plyglass.api;
    requires com.github.luben.zstd_jni;
    requires com.google.gson;
    requires java.compiler;
    requires org.apache.commons.compress;
    requires org.jline.reader;
    requires org.jline.terminal;
    requires org.objectweb.asm;
    requires org.tukaani.xz;
    requires static org.jspecify;
}
