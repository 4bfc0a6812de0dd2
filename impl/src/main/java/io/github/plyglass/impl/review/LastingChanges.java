package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.impl.strategy.Idea;
import io.github.plyglass.impl.strategy.Trait;
import io.github.plyglass.impl.strategy.Traits;
import io.github.plyglass.play.ReasonKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the traits of a position that a line makes or ends for good, and that another line does not. */
final class LastingChanges {
    /** The traits whose end is worth a word. The others mostly end because a pawn or a piece is taken. */
    private static final List<ReasonKind> MISSED_WHEN_GONE = List.of(ReasonKind.BISHOP_PAIR, ReasonKind.DOUBLED_PAWNS);

    private static final int LATEST_PLY = 6;

    private final BestPlay line;
    private final List<List<Trait>> traits = new ArrayList<>();
    private final List<Trait> otherwise;

    /** Takes the position with which to compare the end of the line. */
    LastingChanges(BestPlay line, Position otherwise) {
        this.line = line;
        this.otherwise = Traits.of(otherwise);
        for (int ply = 0; ply <= line.tellingPlies(0); ply++) {
            traits.add(Traits.of(line.position(ply)));
        }
    }

    /** Returns the changes that favour a side. */
    List<Idea> favouring(Color side) {
        List<Trait> start = traits.get(0);
        List<Trait> end = traits.get(traits.size() - 1);
        List<Idea> ideas = new ArrayList<>();
        for (Trait trait : end) {
            if (trait.favours() == side && !trait.isMatchedIn(start, end) && !trait.isMatchedIn(otherwise, end)) {
                int ply = since(trait, true);
                Trait fresh = find(trait, ply).orElseThrow();
                // A pawn that is lost may leave others weak, but then the loss is the news.
                boolean followsLoss = fresh.weight() < 0
                        && !fresh.kind().equals(ReasonKind.KING_SAFETY)
                        && !fresh.kind().equals(ReasonKind.CASTLING)
                        && line.gain(0, traits.size() - 2) != 0;
                boolean isTaken = Long.bitCount(fresh.squares()) == 1
                        && line.captureOf(Bitboards.first(fresh.squares()), ply, traits.size() - 2) != PlayedLine.NONE;
                // A piece of the opponent's that has no safe move for the moment is seldom out of play.
                boolean isPassing = fresh.kind().equals(ReasonKind.ACTIVITY) && fresh.owner() != line.side();
                if (!followsLoss && !isTaken && !isPassing) {
                    add(ideas, fresh, fresh.arising(), ply);
                }
            }
        }
        for (Trait trait : start) {
            if (trait.favours() != side
                    && MISSED_WHEN_GONE.contains(trait.kind())
                    && !trait.isMatchedIn(end, start)
                    && otherwise.stream().anyMatch(trait::isLike)
                    && (since(trait, false) <= 2 || trait.kind().equals(ReasonKind.BISHOP_PAIR))) {
                add(ideas, trait, trait.ending(), since(trait, false));
            }
        }
        return ideas;
    }

    private Optional<Trait> find(Trait trait, int ply) {
        return traits.get(ply).stream()
                .filter(other -> other.isLike(trait) && other.key() == trait.key())
                .findFirst();
    }

    /** Returns after how many plies a trait is there for good, or gone for good. */
    private int since(Trait trait, boolean isThere) {
        int ply = traits.size() - 1;
        while (ply > 1 && find(trait, ply - 1).isPresent() == isThere) {
            ply--;
        }
        return ply;
    }

    /** A change is due to the move only if little but checks and captures come between. */
    private void add(List<Idea> ideas, Trait trait, String phrase, int plies) {
        long quiet = IntStream.range(1, plies)
                .filter(ply -> !line.isForcing(ply) && !line.position(ply).isCheck())
                .count();
        boolean isOnlyKingsStep = trait.kind().equals(ReasonKind.KING_SAFETY)
                && line.before(plies - 1).typeAt(line.from(plies - 1)) == Pieces.KING
                && line.taken(plies - 1) == 0
                && !line.position(plies - 1).isCastling(line.move(plies - 1));
        // What a side brings on itself with a later quiet move, it could have left alone.
        boolean isVolunteered = IntStream.range(1, plies)
                .anyMatch(ply -> !line.isForcing(ply)
                        && !line.position(ply).isCheck()
                        && (line.position(ply).sideToMove() == trait.favours())
                                == !traits.get(plies).contains(trait));
        if (plies <= LATEST_PLY && quiet <= 1 && !isOnlyKingsStep && !isVolunteered) {
            String words = plies > 1 ? phrase + " after " + line.san(plies - 1) : phrase;
            int weight = Math.abs(trait.weight()) * (quiet > 0 && plies > 2 ? 2 : 3) / 3;
            ideas.add(Idea.of(trait.kind(), weight, words, trait.squares(), line.moves(plies)));
        }
    }
}
