package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Square;
import io.github.plyglass.impl.strategy.Idea;
import io.github.plyglass.play.Reason;
import io.github.plyglass.play.ReasonKind;
import java.util.List;

/** The API's reason. */
record FoundReason(
        @Override ReasonKind kind,
        @Override Role role,
        @Override Color side,
        @Override List<Square> squares,
        @Override List<Move> line,
        @Override String phrase)
        implements Reason {
    static Reason of(Idea idea, Role role, Color mover) {
        Color side = role == Role.ALLOWED ? mover.opposite() : mover;
        return new FoundReason(idea.kind(), role, side, idea.squares(), idea.line(), idea.phrase());
    }

    @Override
    public String toString() {
        return role + " " + kind + " " + squares + ": " + phrase;
    }
}
