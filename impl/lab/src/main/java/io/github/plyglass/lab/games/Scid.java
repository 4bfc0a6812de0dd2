package io.github.plyglass.lab.games;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Has Scid import a PGN file into memory, and answer questions about it. It times itself. */
public final class Scid {
    public record Answer(long games, double millis) {}

    public record Answers(double importMillis, List<Answer> each) {}

    private Scid() {}

    public static Answers ask(String tkscid, Path file, List<Question> questions)
            throws IOException, InterruptedException {
        StringBuilder script = new StringBuilder("""
                if {[catch {
                set base [sc_base create MEMORY games]
                puts "import [lindex [time {sc_base import $base $env(GAMES)}] 0]"
                """);
        for (Question question : questions) {
            script.append(question.setUp()).append("\nincr micros [lindex [time {" + question.search() + "}] 0]\n");
            script.append("puts \"answer [sc_filter count $base " + question.filter() + "] $micros\"\n");
        }
        Path saved = Files.writeString(
                Files.createTempFile("questions", ".tcl"), script + "} message]} {puts $message}\nexit\n");
        ProcessBuilder command =
                new ProcessBuilder("xvfb-run", "-a", tkscid, saved.toString()).redirectErrorStream(true);
        command.environment().put("GAMES", file.toString());
        Process process = command.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        Files.delete(saved);
        double importMillis = 0;
        List<Answer> answers = new ArrayList<>();
        for (String[] words : output.lines().map(line -> line.split(" ", -1)).toList()) {
            if (words[0].equals("answer")) {
                answers.add(new Answer(Long.parseLong(words[1]), Double.parseDouble(words[2]) / 1e3));
            } else if (words[0].equals("import")) {
                importMillis = Double.parseDouble(words[1]) / 1e3;
            }
        }
        if (process.waitFor() != 0 || answers.size() != questions.size()) {
            throw new IOException("Scid failed: " + output);
        }
        return new Answers(importMillis, answers);
    }
}
