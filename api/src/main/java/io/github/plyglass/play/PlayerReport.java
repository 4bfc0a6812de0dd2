package io.github.plyglass.play;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What a {@link Reporter} found in one player's games. It and its parts are immutable and thread-safe, and not for users
 * to implement. Their wording may change between versions.
 *
 * <p>An <em>error</em> here is a {@linkplain Judgement mistake or a blunder}, unless the player's winning chances were
 * already under 10%. Each row has a count beside the one that would be usual, and only a difference that chance does not
 * explain is a {@link Finding}. The test allows for the number of rows, and for errors that come several to a game: of
 * players with nothing unusual, fewer than one in twenty get any finding.
 */
public interface PlayerReport {
    /** Returns the names in the games that fit the one asked for, the most frequent first. There is at least one. */
    List<String> names();

    /** Returns the rating of the players with whom this one is compared. */
    int rating();

    /** Returns the row for all the games. It counts errors out of moves, and is never a finding. */
    Row total();

    /** Returns the opening paragraph: the results, the accuracy, and what the player is compared with. */
    String summary();

    /** Returns the tables, in the order of reading. One that the games have no data for, such as clocks, has no rows. */
    List<Section> sections();

    /** Returns the section with an {@linkplain Section#id() id}, if there is one. */
    default Optional<Section> section(String id) {
        return sections().stream().filter(section -> section.id().equals(id)).findFirst();
    }

    /** Returns the rows that are weaknesses or strengths, the clearest first. */
    List<Row> findings();

    /**
     * Returns the three things most worth working on, or fewer if there are too few errors. The costliest weaknesses come
     * first. Any places that are left go to the costliest kinds of error, and their lessons say that they are not unusual.
     */
    List<Lesson> lessons();

    /** Returns the report as a web page with charts and boards, which needs no other file. */
    String html();

    /** Replaces a file, whatever it holds, with the {@linkplain #html() web page}. */
    void writeHtml(Path file) throws IOException;

    /** How a row compares with what is usual. */
    enum Finding {
        /** Chance could explain the difference, or there are too few games to tell. */
        NONE,

        /** The player does worse than is usual. */
        WEAKNESS,

        /** The player does better than is usual. Rows that only share out the errors are never strengths. */
        STRENGTH;

        /** Returns the name in lower case, such as {@code weakness}. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** One table of a report. */
    interface Section {
        /**
         * Returns the name for programs, which tells what the rows count. Later versions may add more.
         *
         * <ul>
         *   <li>{@code colors} and {@code openings}: points out of games, against what the ratings and the player's
         *       results as a whole suggest.
         *   <li>{@code sides}: errors out of moves with each colour and in each frequent opening, against the player's
         *       own rate.
         *   <li>{@code phases}, {@code timeLeft} and {@code timeUsed}: errors out of moves, against how players of the
         *       rating would spread as many errors over the same moves.
         *   <li>{@code reasons}: errors out of all errors, by the theme of their chief reason, against players of the
         *       rating. The row {@code ignoredThreat} overlaps the others.
         *   <li>{@code conversion}: games out of those that reached a won or a lost position, against players of the
         *       rating.
         *   <li>{@code clock}: games out of those with clocks, against the opponents in the same games.
         * </ul>
         */
        String id();

        /** Returns the heading, such as {@code Errors by reason}. */
        String title();

        /** Returns a sentence or two on how to read the table. */
        String note();

        /** Returns the rows. */
        List<Row> rows();

        /** Returns the table as text: the columns' headings, and then the cells of the first rows, up to 12 of them. */
        List<List<String>> table();
    }

    /** Some of the games or moves, with a count that is compared with the usual one. */
    interface Row {
        /** Returns the name for programs, such as {@code endgame}, {@code hangingPiece} or {@code white}. */
        String id();

        /** Returns the name in its table, such as {@code Endgame}. */
        String name();

        /** Returns a name that can stand alone, such as {@code Errors in the endgame}. */
        String heading();

        /** Returns what the {@linkplain Section#id() section} counts. Only points can have a half. */
        double count();

        /** Returns the number of games, moves or errors that the count is out of. */
        int outOf();

        /** Returns the count that would be usual. */
        double usual();

        /** Returns whether the count is unusual. */
        Finding finding();

        /** Returns the count and the usual one in a sentence. */
        String sentence();

        /**
         * Returns the number of games, unfinished ones included. Those of a phase ended in it. Those of another row of
         * errors had such an error.
         */
        int games();

        /** Returns how many of the games the player won. */
        int wins();

        /** Returns how many of the games were drawn. */
        int draws();

        /** Returns how many of the games the player lost. */
        int losses();

        /** Returns the number of errors. */
        int errors();

        /** Returns the sum of the errors' {@linkplain JudgedMove#loss() losses}. */
        double cost();

        /** Returns the number of errors with each kind of chief reason, the most frequent first. */
        Map<ReasonKind, Integer> kinds();

        /**
         * Returns the mean over the games of the moves' {@linkplain GameReview#accuracy accuracy}, if there are moves. It
         * comes from the evaluations that an analysis stores, and so is a little lower than a review's.
         */
        OptionalDouble accuracy();
    }

    /** One thing to work on. */
    interface Lesson {
        /** Returns the row that it comes from. */
        Row row();

        /** Returns the counts behind it in a few sentences, which say whether it is unusual. */
        String evidence();

        /** Returns what to do about it. */
        String advice();

        /** Returns up to three errors that show it, from different games where there are enough. */
        List<Example> examples();
    }

    /** An error from one of the games. */
    interface Example {
        /** Returns the game's {@linkplain io.github.plyglass.format.PgnEntry#number() number} in its file. */
        long game();

        /** Returns the opponent's name, as the game's tag has it. */
        String opponent();

        /** Returns where it is from, such as "Game 12, against Anderssen". */
        String source();

        /** Returns how many plies of the game came before the move. */
        int ply();

        /** Returns the position before the move. */
        Position position();

        /** Returns the move. */
        Move move();

        /** Returns the better move, and the play after it if the analysis has that. */
        List<Move> bestLine();

        /** Returns the share of a point that the move gave away. */
        double loss();

        /** Returns what happened, such as "14... Nf6?? allows Qxf7 mate. Better is g6." */
        String sentence();
    }
}
