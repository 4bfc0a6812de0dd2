package io.github.plyglass.lab.speed;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Hands its arguments to JMH. */
@Command(name = JmhCommand.NAME, description = "Run the JMH benchmarks.")
public final class JmhCommand implements Callable<Integer> {
    public static final String NAME = "jmh";

    @Parameters(paramLabel = "JMH-OPTION", description = "As JMH takes them; -l lists the benchmarks.")
    List<String> options = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        org.openjdk.jmh.Main.main(options.toArray(String[]::new));
        return 0;
    }
}
