package io.github.plyglass.shell.match;

import io.github.plyglass.play.Match;
import io.github.plyglass.play.MatchResult;
import io.github.plyglass.shell.algorithm.AlgorithmSession;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import java.io.IOException;
import java.util.List;

/** The commands under the heading "Matches". */
public final class MatchCommands {
    private MatchCommands() {}

    public static void register(AlgorithmSession algorithms, CommandTable table) {
        table.add("Matches", "match")
                .parameters("[SETTING...] [first SETTING...] [second SETTING...]")
                .summary("Play two searchers against each other, and measure the difference")
                .help("""
                        Each opening is played twice, with the colours swapped, and scores are the first player's. A \
                        player's setting holds for both until `first` or `second` is named. Any setting may be written \
                        with `--`. With no limit given, the players have the session's time control, or else 1s+10ms.

                        For a player:

                          name NAME                  in results and in the PGN
                          uci COMMAND                an external engine; also xboard COMMAND, and builtin
                          algorithm FILE             your own class, or lesson N; a loaded algorithm plays first
                          directory DIR              where the engine runs
                          rating N | off             plays at a rating; rating-seed N sets its seed
                          OPTION VALUE               any option of the searcher, such as hash 64 or skill 5
                          option NAME=VALUE          any option of an external engine
                          disable TECHNIQUE,...      switches techniques off
                          clock wall|cpu|nodes RATE  how time is measured
                          time CONTROL               such as 1s+10ms, 5+3 or 40/5
                          manager NAME               predictive, staged or levels
                          depth N, nodes N           limits for each move; also movetime TIME
                          overhead TIME              kept back from each move; 10ms unless set, none on a node clock
                          margin TIME                an overrun that is forgiven

                        For the match:

                          games N                    100 unless set; with sprt, no limit
                          concurrency N              games at once
                          openings FILE              PGN, EPD or FEN; otherwise random-plies N, 6 unless set
                          plies N, seed N, offset N  cut, shuffle or skip openings
                          adjudicate                 as win 600 4 draw 10 8 40
                          win CP MOVES               both see one side this far ahead for so long
                          draw CP MOVES FROM         both see it this level for so long, from that move on
                          max-moves N                a draw after so many moves
                          tablebase FOLDER           ends a game once Syzygy tables know its result
                          sprt ELO0 ELO1             stops early; in normalised Elo unless logistic is given
                          alpha P, beta P            its error rates, 0.05 unless set
                          pgn FILE                   the games, with clocks and evaluations
                          state FILE                 what it resumes from; the PGN's name and .state unless set
                          restart                    discards the state and the games of the last run
                          plot FILE [game N]         time left as SVG, over all games or one
                          timeout TIME               how long a silent player is awaited; 5min unless set
                          verbose                    a line for each game

                        To resume a match that was stopped or killed, give the same command again.
                        """)
                .example("match games 2 clock nodes 20k time 1s+10ms second disable null-move")
                .completer(MatchCommands::complete)
                .writes()
                .runs(algorithms, MatchCommands::run);
    }

    private static List<String> complete(Session session, List<String> before, String typed) {
        String last = before.isEmpty() ? "" : before.get(before.size() - 1).replaceFirst("^--", "");
        return switch (last) {
            case "openings", "pgn", "state", "plot", "uci", "xboard", "algorithm", "directory" ->
                Completer.files().complete(session, before, typed);
            case "clock" -> PlayerReader.CLOCKS;
            case "disable" -> PlayerReader.techniqueNames();
            default ->
                PlayerOptions.named(last)
                        .map(option -> option.name().endsWith("File")
                                ? Completer.files().complete(session, before, typed)
                                : option.choices())
                        .orElseGet(MatchReader::keywords);
        };
    }

    private static Result run(AlgorithmSession algorithms, Session session, Arguments arguments) throws IOException {
        MatchReader reader = new MatchReader(algorithms, session, arguments);
        Match match = reader.build();
        session.idleSearcher();
        session.interrupts().onInterrupt(match::stop);
        MatchResult result;
        try (MatchProgress progress = new MatchProgress(session.output(), reader.isVerbose())) {
            result = match.run(progress);
        }
        if (result.repeatedOpenings() > 0) {
            session.output()
                    .warning(
                            result.repeatedOpenings() + " of the games repeated an earlier pair's opening. Players that"
                                    + " repeat their moves then make the error bar too narrow; give more openings.");
        }
        Result summary = new MatchSummary(result);
        if (result.isFinished()) {
            return summary;
        }
        Result stopped = summary.and(reader.stateFile()
                .map(file -> Result.of("To resume from " + file + ", give the same command"
                        + (reader.restarts() ? " without restart." : ".")))
                .orElse(Result.none()));
        if (session.interrupts().isRequested()) {
            throw CommandException.interrupted().after(stopped);
        }
        return stopped;
    }
}
