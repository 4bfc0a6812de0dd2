package io.github.plyglass.lab;

import io.github.plyglass.lab.calls.CallTable;
import io.github.plyglass.lab.deadline.DeadlineBenchmark;
import io.github.plyglass.lab.games.MadeUpGames;
import io.github.plyglass.lab.games.ScidComparison;
import io.github.plyglass.lab.neural.FamilyStream;
import io.github.plyglass.lab.neural.Training;
import io.github.plyglass.lab.puzzles.PuzzleRatingTrial;
import io.github.plyglass.lab.puzzles.SoundnessTrial;
import io.github.plyglass.lab.rating.HabitsFit;
import io.github.plyglass.lab.rating.RatingFit;
import io.github.plyglass.lab.rating.RatingTrial;
import io.github.plyglass.lab.report.FalseFindingsTrial;
import io.github.plyglass.lab.report.PeersFit;
import io.github.plyglass.lab.review.BlunderTrial;
import io.github.plyglass.lab.review.ExplanationSample;
import io.github.plyglass.lab.review.PuzzleVerdictTrial;
import io.github.plyglass.lab.review.WinningChancesFit;
import io.github.plyglass.lab.speed.JmhCommand;
import io.github.plyglass.lab.speed.ThreadTrial;
import io.github.plyglass.lab.strength.LoneKingTrial;
import io.github.plyglass.lab.strength.MarginTrial;
import io.github.plyglass.lab.strength.MarginTuning;
import io.github.plyglass.lab.strength.MateProblemTrial;
import io.github.plyglass.lab.strength.TechniqueTrial;
import io.github.plyglass.lab.tablebase.TablebaseTrials;
import io.github.plyglass.lab.tablebase.UnwinnableTrial;
import io.github.plyglass.lab.tactics.MotifTrial;
import io.github.plyglass.lab.tree.TreeBenchmark;
import io.github.plyglass.lab.tuning.Tuning;
import io.github.plyglass.lab.tuning.WinModelFit;
import io.github.plyglass.play.EngineException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.Arrays;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line behind {@code lab.sh}. Each of the lab's programs is a subcommand. */
@Command(
        name = "lab.sh",
        description = "Trains Plyglass's evaluations, and measures its speed and strength.",
        footer = "%nAn option may be written as --NAME=VALUE or as NAME=VALUE.",
        subcommands = {
            Training.class,
            FamilyStream.class,
            Tuning.class,
            WinModelFit.class,
            TechniqueTrial.class,
            MarginTuning.class,
            MarginTrial.class,
            MateProblemTrial.class,
            LoneKingTrial.class,
            CallTable.class,
            ThreadTrial.class,
            TablebaseTrials.class,
            UnwinnableTrial.class,
            DeadlineBenchmark.class,
            MadeUpGames.class,
            ScidComparison.class,
            TreeBenchmark.class,
            MotifTrial.class,
            WinningChancesFit.class,
            ExplanationSample.class,
            BlunderTrial.class,
            PuzzleVerdictTrial.class,
            PeersFit.class,
            FalseFindingsTrial.class,
            SoundnessTrial.class,
            PuzzleRatingTrial.class,
            RatingFit.class,
            RatingTrial.class,
            HabitsFit.class,
            JmhCommand.class,
        })
public final class Lab {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private Lab() {}

    public static void main(String[] arguments) {
        int status;
        try {
            status = commandLine().execute(withDashes(arguments));
        } catch (OutOfMemoryError e) {
            System.err.println("error: out of memory; ask for less work, and what is already done is kept");
            status = ExitCode.SOFTWARE;
        }
        System.exit(status);
    }

    static CommandLine commandLine() {
        CommandLine lab = new CommandLine(new Lab())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOverwrittenOptionsAllowed(true)
                .setExpandAtFiles(false)
                .setUsageHelpWidth(110)
                .setParameterExceptionHandler((error, arguments) -> reportUsage(error))
                .setExecutionExceptionHandler(Lab::reportFailure);
        lab.getSubcommands().forEach((name, command) -> {
            command.getCommandSpec().usageMessage().showDefaultValues(true);
            command.setUnmatchedOptionsArePositionalParams(name.equals(JmhCommand.NAME));
        });
        return lab;
    }

    /** Turns each NAME=VALUE into --NAME=VALUE, except for JMH, whose own options take such words. */
    static String[] withDashes(String... arguments) {
        if (arguments.length > 0 && arguments[0].equals(JmhCommand.NAME)) {
            return arguments;
        }
        return Arrays.stream(arguments)
                .map(word -> word.matches("[a-z][a-z-]*=.*") ? "--" + word : word)
                .toArray(String[]::new);
    }

    private static int reportUsage(ParameterException error) {
        CommandLine command = error.getCommandLine();
        command.getErr().println("error: " + error.getMessage());
        if (!UnmatchedArgumentException.printSuggestions(error, command.getErr())) {
            command.usage(command.getErr());
        }
        return ExitCode.USAGE;
    }

    /** Bad input gets one line. Any other exception is a fault in the lab, and keeps its stack trace. */
    private static int reportFailure(Exception failure, CommandLine command, ParseResult unused) throws Exception {
        Throwable fault = failure;
        // A parallel stream wraps a failure in another of its own type.
        while (fault.getCause() != null && fault.getCause().toString().equals(fault.getMessage())) {
            fault = fault.getCause();
        }
        if (!(fault instanceof IOException
                || fault instanceof UncheckedIOException
                || fault instanceof IllegalArgumentException
                || fault instanceof EngineException)) {
            throw failure;
        }
        command.getErr().println("error: " + describe(fault));
        return ExitCode.SOFTWARE;
    }

    /** The file system's exceptions have only the path as their message. */
    private static String describe(Throwable fault) {
        if (fault instanceof NoSuchFileException missing) {
            return "there is no file " + missing.getFile();
        } else if (fault instanceof FileAlreadyExistsException) {
            return fault.getMessage() + " is a file, where a folder is needed";
        } else if (fault instanceof AccessDeniedException) {
            return "there is no permission for " + fault.getMessage();
        }
        return String.valueOf(fault.getMessage());
    }
}
