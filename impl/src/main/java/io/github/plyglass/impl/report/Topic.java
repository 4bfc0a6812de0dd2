package io.github.plyglass.impl.report;

import io.github.plyglass.impl.platform.Backports;
import java.util.Arrays;
import java.util.List;

/** What a report counts in everybody's games, with a coach's advice for a player who has too much of it. */
enum Topic {
    OPENING(
            Part.PHASES,
            "opening",
            "Opening",
            "Play through the first twelve moves of these games, and note where each went wrong. Bring the pieces out and"
                    + " castle before starting anything."),
    MIDDLEGAME(
            Part.PHASES,
            "middlegame",
            "Middlegame",
            "Set these positions up and give each ten minutes. List the checks, captures and threats of both sides before"
                    + " choosing."),
    ENDGAME(
            Part.PHASES,
            "endgame",
            "Endgame",
            "Play these endings out against an engine, from both sides. Few pieces do not mean few tactics, so keep"
                    + " calculating."),

    HANGING(
            Part.REASONS,
            "hangingPiece",
            "Pieces and pawns left hanging",
            "Before each move, picture it on the board and ask what the opponent can take. Check what the piece was"
                    + " guarding."),
    FORKED(
            Part.REASONS,
            "fork",
            "Forks and double attacks allowed",
            "Double attacks feed on undefended pieces and an open king. Keep pieces protected, and look at each enemy check"
                    + " and knight move."),
    COMBINATION(
            Part.REASONS,
            "combination",
            "Pins and combinations allowed",
            "Follow each series of captures to its end, and then one move further. Solve puzzles from the defender's side."),
    KING(
            Part.REASONS,
            "kingSafety",
            "Mates and attacks allowed",
            "Castle early, think twice before moving the king's pawns, and look at every check that the opponent will have"
                    + " after the move."),
    MISSED_MATERIAL(
            Part.REASONS,
            "missedMaterial",
            "Material not taken",
            "After each of the opponent's moves, ask what it left unguarded. Look at every capture before going on with a"
                    + " plan."),
    MISSED_TACTIC(
            Part.REASONS,
            "missedTactic",
            "Forks, pins and other tactics missed",
            "Solve a few puzzles every day, one motif at a time. In a game, look for undefended pieces and for pieces on one"
                    + " line."),
    MISSED_ATTACK(
            Part.REASONS,
            "missedAttack",
            "Mates and attacks missed",
            "Learn the common mating patterns, and solve mates in two. Near the enemy king, look at every check first."),
    INITIATIVE(
            Part.REASONS,
            "initiative",
            "Initiative given away",
            "Ask whether the piece can be chased from its new square, and whether another move would make a threat of its"
                    + " own."),
    POSITIONAL(
            Part.REASONS,
            "positional",
            "Positional errors",
            "When nothing is forced, improve the worst piece. Before a pawn move or a trade, ask what it gives up for good."),
    TECHNIQUE(
            Part.REASONS,
            "technique",
            "Passed pawns and endgame technique",
            "Learn the basic pawn and rook endings. Bring the king into play, and count the moves in each pawn race."),
    UNEXPLAINED(Part.REASONS, "unexplained", "No reason named", ""),
    IGNORED_THREAT(
            Part.REASONS,
            "ignoredThreat",
            "Of all these, a threat ignored",
            "After each of the opponent's moves, ask what they would play if they could move again."),

    OVER_HALF(
            Part.TIME_LEFT,
            "overHalf",
            "Over half of the time left",
            "These errors came with time to spare. Use it when pieces come into contact."),
    UNDER_HALF(
            Part.TIME_LEFT,
            "underHalf",
            "A tenth to a half left",
            "There is still time to check each move, so do not speed up too soon."),
    UNDER_TENTH(
            Part.TIME_LEFT,
            "underTenth",
            "Under a tenth left",
            "Keep a reserve of time for the end, or play with an increment. When time is short, keep every piece protected."),

    QUICK(
            Part.TIME_USED,
            "quick",
            "Quick moves",
            "Take a few seconds even over an obvious move, to look at the opponent's checks and captures."),
    STEADY(
            Part.TIME_USED,
            "steady",
            "Moves at an even pace",
            "Learn to notice when a position needs more than the usual time: pieces in contact, or an open king."),
    LONG(
            Part.TIME_USED,
            "long",
            "Long thinks",
            "After a long think, look at the board afresh, and check the chosen move for a simple reply before playing it."),

    SLIPPED(
            Part.CONVERSION,
            "slipped",
            "Won positions let slip",
            "Play these positions out against an engine until they are won. When ahead, trade pieces and stop the"
                    + " opponent's play first."),
    SAVED(
            Part.CONVERSION,
            "saved",
            "Lost positions saved",
            "Play on when behind. Keep pieces on the board and set problems, since opponents of this rating often go wrong."),

    SHORT_OF_TIME(
            Part.CLOCK,
            "shortOfTime",
            "Short of time",
            "Aim to have half of the time left at move 20, and decide faster where several moves are about as good."),
    FLAGGED(
            Part.CLOCK,
            "lostOnTime",
            "Lost on time",
            "Look at the clock after each move, and play with an increment until the habit is there.");

    final Part part;
    final String id;
    final String label;
    final String advice;

    Topic(Part part, String id, String label, String advice) {
        this.part = part;
        this.id = id;
        this.label = label;
        this.advice = advice;
    }

    static List<Topic> of(Part part) {
        return Arrays.stream(values()).filter(topic -> topic.part == part).collect(Backports.toList());
    }

    /** Returns a name that can stand alone, outside its table. */
    String heading() {
        return switch (this) {
            case OPENING, MIDDLEGAME, ENDGAME -> "Errors in the " + id;
            case IGNORED_THREAT -> "Threats ignored";
            case OVER_HALF -> "Errors with plenty of time";
            case UNDER_HALF -> "Errors once half of the time has gone";
            case UNDER_TENTH -> "Errors in time trouble";
            case QUICK -> "Errors on quick moves";
            case STEADY -> "Errors at an even pace";
            case LONG -> "Errors after a long think";
            default -> label;
        };
    }
}
