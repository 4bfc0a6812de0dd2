package io.github.plyglass.impl.hosted;

import io.github.plyglass.format.PgnGame;
import java.util.List;

/** The PGN tags that a hosted game writes. A side's own tag has "White" or "Black" before the name. */
public final class GameTags {
    public static final String TIME_CONTROL = "TimeControl";
    public static final String TERMINATION = "Termination";

    /** A control that the standard cannot spell, such as a delay, as {@code TimeControl.parse} reads it. */
    static final String EXACT_CONTROL = "ExactTimeControl";

    static final String VERSION = "HostedGameVersion";
    static final String CURRENT_VERSION = "1";

    /** The length of the game when it was saved. If an editor has changed that, the tags below no longer hold. */
    static final String SAVED_AT = "SavedAtPly";

    static final String ENDING = "Ending";
    static final String DRAW_OFFER = "DrawOffer";

    /** A side's time at the start of the last turn, such as {@code 293.2s after 12 moves, 28 to go}. */
    static final String TIME_LEFT = "TimeLeft";

    /** The time that the side to move had used of the last turn. */
    static final String TURN_TIME = "TurnTime";

    static final List<String> OWN = List.of(
            "Result",
            TERMINATION,
            TIME_CONTROL,
            "White" + TIME_CONTROL,
            "Black" + TIME_CONTROL,
            EXACT_CONTROL,
            "White" + EXACT_CONTROL,
            "Black" + EXACT_CONTROL,
            VERSION,
            SAVED_AT,
            ENDING,
            DRAW_OFFER,
            "White" + TIME_LEFT,
            "Black" + TIME_LEFT,
            TURN_TIME);

    private GameTags() {}

    /** Sets one tag if the two values agree, and otherwise one for each side. */
    public static void setForBoth(PgnGame pgn, String tag, String white, String black) {
        if (white.equals(black)) {
            pgn.setTag(tag, white);
        } else {
            pgn.setTag("White" + tag, white).setTag("Black" + tag, black);
        }
    }
}
