package io.github.plyglass.impl.tactics;

import static io.github.plyglass.impl.chess.Bitboards.first;
import static io.github.plyglass.impl.chess.Bitboards.has;

import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.impl.chess.Attacks;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.impl.chess.State;
import java.util.List;
import java.util.Optional;

/** The mates that have names. */
final class MateRules {
    private MateRules() {}

    static Optional<Tactic> backRankMate(PlayedLine line, int ply) {
        if (!line.mates(ply)) {
            return Optional.empty();
        }
        State after = line.after(ply);
        long backRank = Bitboards.homeRank(after.side());
        long checkers = after.checkers() & backRank & after.straightSliders();
        long wayForward = Attacks.king(after.ownKing()) & ~backRank;
        return has(backRank, after.ownKing()) && checkers != 0 && (wayForward & ~after.own()) == 0
                ? mate(Motif.BACK_RANK_MATE, line, ply, checkers, "mates on the back rank")
                : Optional.empty();
    }

    static Optional<Tactic> smotheredMate(PlayedLine line, int ply) {
        State after = line.after(ply);
        long checkers = after.checkers() & after.knights();
        return checkers != 0 && (Attacks.king(after.ownKing()) & ~after.own()) == 0 && line.mates(ply)
                ? mate(Motif.SMOTHERED_MATE, line, ply, checkers, "gives a smothered mate")
                : Optional.empty();
    }

    private static Optional<Tactic> mate(Motif motif, PlayedLine line, int ply, long checkers, String phrase) {
        State after = line.after(ply);
        return FoundTactic.of(
                line, motif, ply, Men.at(after, first(checkers)), List.of(Men.at(after, after.ownKing())), phrase);
    }
}
