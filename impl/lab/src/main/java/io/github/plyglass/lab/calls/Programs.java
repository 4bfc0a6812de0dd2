package io.github.plyglass.lab.calls;

import io.github.plyglass.lab.calls.Call.Peer;
import io.github.plyglass.lab.deadline.Child;
import io.github.plyglass.lab.games.Question;
import io.github.plyglass.lab.games.Scid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;

/** Times the shell and the peers. A cold time includes the program's launch. */
final class Programs {
    private static final Path PEERS = Path.of(System.getenv().getOrDefault("ENGINES", "/usr/games"));
    private static final String DONE = "the-call-is-done";

    private Programs() {}

    /** The shell reads a script from its standard input, and so stops at an error. */
    static Timing shell(String launcher, Call call, Inputs inputs) throws Exception {
        String[] lines = call.shell().split("\n", 2);
        return converse(List.of(launcher, "/dev/stdin"), lines[0], List.of(lines[1] + "\necho " + DONE), DONE, inputs);
    }

    /** Each request ends with a {@code go}. */
    static Peer stockfish(Callable<List<String>> requests, String answer, Inputs inputs) {
        return new Peer(
                "Stockfish",
                () -> converse(List.of(PEERS.resolve("stockfish").toString()), "uci", requests.call(), answer, inputs));
    }

    private static Timing converse(
            List<String> command, String setUp, List<String> requests, String answer, Inputs inputs) throws Exception {
        inputs.deleteOutputs();
        try (Child child = new Child(command)) {
            child.send(setUp);
            Timing timing = Timing.of(
                    () -> {
                        for (String request : requests) {
                            child.send(request);
                            child.await(answer);
                        }
                        return answer;
                    },
                    inputs);
            return new Timing(
                    timing.cold(), timing.warm(), child.peakMegabytes().orElse(Double.NaN));
        }
    }

    /** A program that does one job and ends is as fast at its first time as at any. GNU time reads its memory. */
    static Peer command(String program, Object... arguments) {
        return new Peer(program, () -> {
            Path memory = Files.createTempFile("plyglass-calls", ".txt");
            List<String> command = new ArrayList<>(List.of(
                    "time", "-q", "-f%M", "-o" + memory, PEERS.resolve(program).toString()));
            Arrays.stream(arguments).map(Object::toString).forEach(command::add);
            try {
                long began = System.nanoTime();
                int status = new ProcessBuilder(command)
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor();
                double millis = Child.millisSince(began);
                if (status != 0) {
                    throw new IOException(String.join(" ", command) + " failed with status " + status);
                }
                return new Timing(
                        millis, millis, Long.parseLong(Files.readString(memory).trim()) / 1024.0);
            } finally {
                Files.delete(memory);
            }
        });
    }

    /** Scid must import the games first, which is its cold time, and its warm one too if nothing is asked. */
    static Peer scid(Path games, Callable<List<Question>> questions) {
        return new Peer("Scid", () -> {
            Scid.Answers answers = Scid.ask(PEERS.resolve("tkscid").toString(), games, questions.call());
            double asking = answers.each().isEmpty()
                    ? 0
                    : answers.each().get(answers.each().size() - 1).millis();
            double importing = answers.importMillis();
            return new Timing(importing + asking, answers.each().isEmpty() ? importing : asking, Double.NaN);
        });
    }
}
