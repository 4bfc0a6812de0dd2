package io.github.plyglass.lab.calls;

import io.github.plyglass.lab.deadline.Child;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/** Times a call of the API in a JVM of its own with no tuning, as a user's program has. A small heap keeps garbage from counting as memory. */
public final class ApiProcess {
    private ApiProcess() {}

    static Timing time(Call call, Inputs inputs) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        try (Child child = new Child(List.of(
                java,
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path"),
                ApiProcess.class.getName(),
                call.name(),
                call.input(),
                inputs.folder().toString(),
                inputs.tables().toString(),
                Integer.toString(inputs.repeatMillis())))) {
            return new Timing(
                    Double.parseDouble(child.read()),
                    Double.parseDouble(child.read()),
                    child.peakMegabytes().orElse(Double.NaN));
        }
    }

    /** Prints the two times, and stays until its memory has been read. */
    public static void main(String[] arguments) throws Exception {
        Inputs inputs = new Inputs(Path.of(arguments[2]), Path.of(arguments[3]), Integer.parseInt(arguments[4]));
        for (Call call : CallTable.calls(inputs)) {
            if (call.name().equals(arguments[0]) && call.input().equals(arguments[1])) {
                Timing timing = Timing.of(call.api().prepare(), inputs);
                System.out.println(timing.cold() + "\n" + timing.warm());
                System.in.transferTo(OutputStream.nullOutputStream());
            }
        }
    }
}
