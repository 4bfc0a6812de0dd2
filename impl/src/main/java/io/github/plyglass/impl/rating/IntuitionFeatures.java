package io.github.plyglass.impl.rating;

import static io.github.plyglass.impl.chess.Bitboards.distance;
import static io.github.plyglass.impl.chess.Bitboards.first;
import static io.github.plyglass.impl.chess.Bitboards.has;
import static java.lang.Long.bitCount;

import io.github.plyglass.chess.Game;
import io.github.plyglass.impl.chess.Attacks;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.Exchange;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.LegalMoves;
import io.github.plyglass.impl.chess.Material;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.Spans;
import io.github.plyglass.impl.chess.StackBoard;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.impl.rating.FeatureSpace.Scale;
import io.github.plyglass.impl.rating.FeatureSpace.Table;

/**
 * What a person notices about each move without calculating: where it goes, what it takes, attacks, saves and leaves
 * hanging, and how it follows on from the last two moves. Squares are seen from the mover's side of the board.
 */
public final class IntuitionFeatures {
    private static final int TYPES = 6;
    private static final int GAINS = 6;
    private static final int[] EXCHANGE_CLASSES = {-500, -300, -200, -100, 0, 100, 200, 300, 500};
    private static final FeatureSpace SPACE = new FeatureSpace();

    private static final int IS_WHITE = SPACE.flag();
    private static final int IN_CHECK = SPACE.flag();
    private static final int MAY_CASTLE = SPACE.flag();
    private static final Scale RATING = SPACE.ratingScale();
    private static final Scale PIECES_LEFT = SPACE.scale(1, 7, 14, 22, 32, 44, 56);
    private static final Scale MATERIAL_LEAD = SPACE.scale(-8, -4, -1, 0, 1, 2, 5, 9);
    private static final Table MAN = SPACE.table(2 * TYPES, 64);
    private static final Table LAST_ARRIVAL = SPACE.table(TYPES, 64);
    private static final Table LAST_CAPTURE = SPACE.table(TYPES);
    private static final Table OUR_THREAT = SPACE.table(GAINS);
    private static final Table THEIR_THREAT = SPACE.table(GAINS);

    private static final Table FROM = SPACE.table(TYPES, 64);
    private static final Table TO = SPACE.table(TYPES, 64);
    private static final Table RANKS_GAINED = SPACE.table(TYPES, 15);
    private static final Table CAPTURE = SPACE.table(TYPES, TYPES);
    private static final Table EXCHANGE = SPACE.table(2, EXCHANGE_CLASSES.length + 1);
    private static final Table CASTLING = SPACE.table(2);
    private static final Table PROMOTION = SPACE.table(4);
    private static final int EN_PASSANT = SPACE.flag();

    private static final Table TAKES_LAST_MOVER = SPACE.table(2);
    private static final Table NEARNESS_TO_LAST_MOVE = SPACE.table(6, 6);
    private static final Table NEARNESS_TO_OWN_MOVE = SPACE.table(5, 5);
    private static final Table MOVES_AGAIN = SPACE.table(2, TYPES);
    private static final Table FLEES_LAST_MOVER = SPACE.table(TYPES);
    private static final int ATTACKS_LAST_MOVER = SPACE.flag();
    private static final int REPEATS = SPACE.flag();

    private static final Table DANGER_ON_ORIGIN = SPACE.table(TYPES, GAINS);
    private static final Table ATTACKER_ON_TARGET = SPACE.table(TYPES, TYPES + 1);
    private static final Table BALANCE_ON_TARGET = SPACE.table(3, 3);
    private static final Table DISTANCE_OF_ATTACKER = SPACE.table(5);
    private static final Table LEFT_HANGING = SPACE.table(GAINS, GAINS);
    private static final Table THREAT_MADE = SPACE.table(GAINS, GAINS);
    private static final Table NEW_TARGET = SPACE.table(2 * TYPES, TYPES);
    private static final Table FORKED = SPACE.table(2, 3);
    private static final Table NEWLY_GUARDED = SPACE.table(2, TYPES);
    private static final Table PINS_CHANGE = SPACE.table(3, 3);

    private static final Table CHECK = SPACE.table(2, TYPES);
    private static final Table FEW_REPLIES = SPACE.table(2, 6);
    private static final Table APPROACHES_KING = SPACE.table(TYPES * 3, 7);
    private static final Table KING_ZONE_ATTACKS = SPACE.table(TYPES, 4);
    private static final Table KING_FLIGHTS_CHANGE = SPACE.table(7);
    private static final Table NEAR_OWN_KING = SPACE.table(TYPES, 4);
    private static final Table MOBILITY_CHANGE = SPACE.table(TYPES, 9);
    private static final Table FILE_PAWNS = SPACE.table(TYPES, 4);
    private static final Table PASSED_PAWN = SPACE.table(8);
    private static final Table APPROACHES_PAWNS = SPACE.table(2, 3);

    private final StackBoard board = new StackBoard(Game.start(), 2);
    private final AttackMap ours = new AttackMap();
    private final AttackMap theirs = new AttackMap();
    private final AttackMap oursAfter = new AttackMap();
    private final AttackMap theirsAfter = new AttackMap();

    private FeatureLists lists = new FeatureLists(0);
    private int flip;
    private int lastMove;
    private int lastVictim;
    private int ownLastMove;
    private int ourThreat;
    private int theirThreat;

    public static int count() {
        return SPACE.size();
    }

    /** Describes some legal moves of a game's position. */
    public FeatureLists of(Game game, int[] moves, int rating) {
        board.setUp(game);
        recall(game);
        State state = board.top();
        flip = 56 * state.side();
        ours.survey(state, state.side());
        theirs.survey(state, state.side() ^ 1);
        ourThreat = ours.bestGain(state, state.enemy(), theirs);
        theirThreat = theirs.bestGain(state, state.own(), ours);

        lists = new FeatureLists(moves.length);
        addPosition(state, rating);
        lists.endList();
        for (int move : moves) {
            board.make(move);
            addMove(state, move, board.top());
            board.unmake();
            lists.endList();
        }
        return lists;
    }

    private void recall(Game game) {
        lastMove = lastMoveOf(game);
        lastVictim = Pieces.NONE;
        ownLastMove = Moves.NONE;
        if (lastMove != Moves.NONE) {
            lastVictim = ImmutablePosition.stateOf(game.undo().position()).capturedBy(lastMove);
            ownLastMove = lastMoveOf(game.undo());
        }
    }

    /** Castling is given as the king's step, so that the move's target is where the mover stands. */
    private static int lastMoveOf(Game game) {
        if (game.plies() == 0) {
            return Moves.NONE;
        }
        State before = ImmutablePosition.stateOf(game.undo().position());
        int move = Moves.encode(before, game.lastMove().orElseThrow());
        return Moves.kind(move) == Moves.CASTLING ? Moves.of(Moves.from(move), arrival(move)) | Moves.CASTLING : move;
    }

    private static int arrival(int move) {
        return Moves.kind(move) == Moves.CASTLING
                ? Moves.castledKing(Moves.from(move), Moves.to(move))
                : Moves.to(move);
    }

    private void addPosition(State state, int rating) {
        int us = Material.pieceUnits(state, state.side());
        int them = Material.pieceUnits(state, state.side() ^ 1);
        lists.addIf(state.side() == Pieces.WHITE, IS_WHITE);
        lists.addIf(state.inCheck(), IN_CHECK);
        lists.addIf((state.castlingRooks() & state.own()) != 0, MAY_CASTLE);
        RATING.addTo(lists, rating);
        PIECES_LEFT.addTo(lists, us + them);
        MATERIAL_LEAD.addTo(
                lists, us - them + bitCount(state.pawns() & state.own()) - bitCount(state.pawns() & state.enemy()));
        for (long rest = state.occupied(); rest != 0; rest &= rest - 1) {
            int square = first(rest);
            lists.add(MAN.at(state.typeAt(square) - 1 + (has(state.own(), square) ? 0 : TYPES), square ^ flip));
        }
        if (lastMove != Moves.NONE) {
            lists.add(LAST_ARRIVAL.at(state.typeAt(Moves.to(lastMove)) - 1, Moves.to(lastMove) ^ flip));
            lists.add(LAST_CAPTURE.at(lastVictim));
        }
        lists.add(OUR_THREAT.at(ourThreat));
        lists.add(THEIR_THREAT.at(theirThreat));
    }

    private void addMove(State before, int move, State after) {
        int from = Moves.from(move);
        int to = arrival(move);
        int type = before.typeAt(from) - 1;
        oursAfter.survey(after, before.side());
        theirsAfter.survey(after, after.side());
        lists.add(FROM.at(type, from ^ flip));
        lists.add(TO.at(type, to ^ flip));
        lists.add(RANKS_GAINED.at(type, 7 + ((to ^ flip) >> 3) - ((from ^ flip) >> 3)));
        addKind(before, move, type);
        addSequel(before, after, from, to, type);
        addDangers(before, after, from, to, type);
        addThreats(before, after, from, to, type);
        addKings(before, after, from, to, type);
        addPlacement(before, after, from, to, type);
    }

    private void addKind(State before, int move, int type) {
        int victim = before.capturedBy(move);
        lists.addIf(victim != Pieces.NONE, CAPTURE.at(type, victim));
        int reached = 0;
        while (reached < EXCHANGE_CLASSES.length && Exchange.atLeast(before, move, EXCHANGE_CLASSES[reached])) {
            reached++;
        }
        lists.add(EXCHANGE.at(victim == Pieces.NONE ? 0 : 1, reached));
        lists.addIf(Moves.kind(move) == Moves.CASTLING, CASTLING.at(Moves.to(move) > Moves.from(move) ? 0 : 1));
        lists.addIf(Moves.isPromotion(move), PROMOTION.at(Moves.promoted(move) - Pieces.KNIGHT));
        lists.addIf(Moves.kind(move) == Moves.EN_PASSANT, EN_PASSANT);
    }

    private void addSequel(State before, State after, int from, int to, int type) {
        if (lastMove != Moves.NONE) {
            int mover = Moves.to(lastMove);
            lists.addIf(to == mover, TAKES_LAST_MOVER.at(lastVictim == Pieces.NONE ? 0 : 1));
            lists.add(NEARNESS_TO_LAST_MOVE.at(distance(from, mover) - 1, distance(to, mover)));
            lists.addIf(has(before.attacksFrom(mover), from), FLEES_LAST_MOVER.at(type));
            lists.addIf(has(after.attacksFrom(to), mover), ATTACKS_LAST_MOVER);
        }
        if (ownLastMove != Moves.NONE) {
            int mover = Moves.to(ownLastMove);
            lists.addIf(from == mover, MOVES_AGAIN.at(to == Moves.from(ownLastMove) ? 1 : 0, type));
            lists.add(NEARNESS_TO_OWN_MOVE.at(distance(from, mover), distance(to, mover) - 1));
        }
        lists.addIf(board.isRepetition(), REPEATS);
    }

    private void addDangers(State before, State after, int from, int to, int type) {
        int escaped = theirs.bestGain(before, 1L << from, ours);
        lists.addIf(has(theirs.squares(), from), DANGER_ON_ORIGIN.at(type, escaped));
        int attacker = theirsAfter.cheapestAttacker(to);
        lists.add(BALANCE_ON_TARGET.at(theirsAfter.attackers(to), oursAfter.attackers(to)));
        if (attacker != Pieces.NONE) {
            lists.add(ATTACKER_ON_TARGET.at(type, attacker));
            long attackers = after.attackers(to, after.occupied()) & after.own();
            lists.add(DISTANCE_OF_ATTACKER.at(nearest(attackers, to) - 1));
        }
        int hanging = theirsAfter.bestGain(after, after.enemy() & ~(1L << to), oursAfter);
        lists.addIf(theirThreat + hanging > 0, LEFT_HANGING.at(theirThreat, hanging));
        long guarded = after.attacksFrom(to) & ~before.attacksFrom(from) & after.enemy() & theirsAfter.squares();
        for (long rest = guarded & ~(1L << from); rest != 0; rest &= rest - 1) {
            lists.add(NEWLY_GUARDED.at(ours.attackers(first(rest)), after.typeAt(first(rest)) - 1));
        }
    }

    private void addThreats(State before, State after, int from, int to, int type) {
        int threat = oursAfter.bestGain(after, after.own(), theirsAfter);
        lists.addIf(ourThreat + threat > 0, THREAT_MADE.at(ourThreat, threat));
        int prey = 0;
        long targets = after.attacksFrom(to) & ~before.attacksFrom(from) & after.own() & ~after.kings();
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            int square = first(rest);
            boolean wins = oursAfter.gain(after, square, theirsAfter) > 0;
            lists.add(NEW_TARGET.at(type + (wins ? TYPES : 0), after.typeAt(square)));
            prey += wins ? 1 : 0;
        }
        lists.addIf(prey > 0, FORKED.at(after.inCheck() ? 1 : 0, prey - 1));
        int made = bitCount(after.pinned(after.side())) - bitCount(before.pinned(after.side()));
        int suffered = bitCount(after.pinned(before.side())) - bitCount(before.pinned(before.side()));
        lists.addIf(made != 0 || suffered != 0, PINS_CHANGE.at(1 + made, 1 + suffered));
    }

    private void addKings(State before, State after, int from, int to, int type) {
        int king = after.ownKing();
        long zone = Attacks.king(king);
        lists.addIf(after.inCheck(), CHECK.at(after.checkers() == 1L << to ? 0 : 1, type));
        if (after.inCheck() || Material.pieceUnits(after, after.side()) == 0) {
            lists.add(FEW_REPLIES.at(after.inCheck() ? 1 : 0, LegalMoves.count(after)));
        }
        int approach = Integer.signum(distance(from, king) - distance(to, king));
        lists.add(APPROACHES_KING.at(3 * type + 1 + approach, distance(to, king) - 1));
        long aimedAt = after.attacksFrom(to) & zone;
        lists.addIf(aimedAt != 0, KING_ZONE_ATTACKS.at(type, bitCount(aimedAt & ours.squares())));
        int flights = bitCount(zone & ~after.own() & ~oursAfter.squares())
                - bitCount(zone & ~before.enemy() & ~ours.squares());
        lists.addIf(flights != 0, KING_FLIGHTS_CHANGE.at(3 + flights));
        int ownKing = before.ownKing();
        int nearness = (distance(from, ownKing) <= 2 ? 1 : 0) + (distance(to, ownKing) <= 2 ? 2 : 0);
        lists.addIf(nearness != 0, NEAR_OWN_KING.at(type, nearness));
    }

    private void addPlacement(State before, State after, int from, int to, int type) {
        long ourPawns = before.pawns() & before.own() & ~(1L << from);
        long theirPawns = after.pawns() & after.own();
        if (type + 1 == Pieces.PAWN) {
            long path = Spans.ahead(1L << to, before.side());
            lists.addIf(((path | Spans.beside(path)) & theirPawns) == 0, PASSED_PAWN.at((to ^ flip) >> 3));
        } else if (type + 1 == Pieces.KING) {
            lists.add(APPROACHES_PAWNS.at(0, 1 + nearest(theirPawns, from) - nearest(theirPawns, to)));
            lists.add(APPROACHES_PAWNS.at(1, 1 + nearest(ourPawns, from) - nearest(ourPawns, to)));
        } else {
            long free = ~before.own() & ~theirs.squaresOf(Pieces.PAWN);
            int gained = bitCount(after.attacksFrom(to) & free) - bitCount(before.attacksFrom(from) & free);
            lists.add(MOBILITY_CHANGE.at(type, (gained + 9) / 2));
        }
        long file = Bitboards.fileOf(to);
        lists.add(FILE_PAWNS.at(type, ((file & ourPawns) == 0 ? 0 : 1) + ((file & theirPawns) == 0 ? 0 : 2)));
    }

    private static int nearest(long men, int square) {
        int nearest = 8;
        for (long rest = men; rest != 0; rest &= rest - 1) {
            nearest = Math.min(nearest, distance(first(rest), square));
        }
        return nearest;
    }
}
