package io.github.plyglass.impl.chess;

import static io.github.plyglass.impl.chess.Bitboards.first;

import io.github.plyglass.chess.AmbiguousMoveException;
import io.github.plyglass.chess.MalformedMoveException;
import io.github.plyglass.chess.NonCanonicalMoveException;
import java.util.ArrayList;
import java.util.List;

/** Reads algebraic notation. It works back from the target square, so it generates no move list and no garbage. */
public final class San {
    private San() {}

    /** Reads a move tolerantly, and returns its code. */
    public static int parse(State state, CharSequence text) {
        int end = endOfMove(text);
        if (end == 0) {
            throw malformed("expected a move such as Nf3 or g1f3", text, 0);
        } else if (isCastlingLetter(text.charAt(0))) {
            return parseCastling(state, text, end);
        }
        int type = pieceType(text.charAt(0));
        int start = type == Pieces.NONE ? 0 : 1;
        if (start == 0 && !Characters.isFile(text.charAt(0))) {
            throw malformed(Characters.describe(text.charAt(0)) + " is neither a piece (KQRBN) nor a file", text, 0);
        }

        int promotion = Pieces.NONE;
        if (end > 2 && !Characters.isRank(text.charAt(end - 1))) {
            boolean bracketed = text.charAt(end - 1) == ')' && text.charAt(end - 3) == '(';
            int at = bracketed ? end - 2 : end - 1;
            promotion = pieceType(Character.toUpperCase(text.charAt(at)));
            if (promotion < Pieces.KNIGHT || promotion > Pieces.QUEEN || type > Pieces.PAWN) {
                throw malformed("expected a target square, or a pawn's promotion to Q, R, B or N", text, at);
            }
            end = "=/(".indexOf(text.charAt(at - 1)) >= 0 ? at - 1 : at;
        }
        int to = end - start >= 2 ? Characters.square(text, end - 2) : -1;
        if (to < 0) {
            throw malformed("expected a target square from a1 to h8", text, Math.max(start, end - 2));
        }
        long origins = parseOrigins(text, start, end - 2);
        if (type == Pieces.NONE && !Bitboards.several(origins)) {
            return Uci.find(state, text, first(origins), to, promotion);
        } else if (type <= Pieces.PAWN) {
            // A bare square is a push, but Pxd5 may come from either side.
            boolean isPush = type == Pieces.NONE && origins == -1L;
            long files = isPush ? Bitboards.fileOf(to) : origins;
            int code = resolvePawn(state, text, files, to, promotion);
            if (code == Moves.NONE) {
                boolean queens = promotion == Pieces.NONE && Bitboards.has(Bitboards.BACK_RANKS, to);
                throw new WhyIllegal(state, text).byAny(Pieces.PAWN, files, to, queens ? Pieces.QUEEN : promotion);
            }
            return code;
        }
        long candidates = Attacks.of(type, state.side, to, state.occupied()) & state.ofType(type) & state.own;
        int code = resolve(state, text, candidates & origins, to, Moves.PLAIN);
        if (code == Moves.NONE) {
            throw new WhyIllegal(state, text).byAny(type, origins, to, Pieces.NONE);
        }
        return code;
    }

    static int parseStrict(State state, String text) {
        int code = parse(state, text);
        String canonical = SanWriter.write(state, code);
        if (!text.equals(canonical) && !text.contentEquals(canonical.subSequence(0, endOfMove(canonical)))) {
            throw new NonCanonicalMoveException(text, canonical);
        }
        return code;
    }

    /** Returns the length of the text without its check signs, marks and en passant suffix. */
    private static int endOfMove(CharSequence text) {
        int end = withoutMarks(text, text.length());
        if (end > 4 && !Characters.isRank(text.charAt(end - 1))) {
            int suffix = endsWith(text, end, "e.p.") ? 4 : endsWith(text, end, "ep") ? 2 : 0;
            if (suffix > 0) {
                end -= suffix;
                return withoutMarks(text, text.charAt(end - 1) == ' ' ? end - 1 : end);
            }
        }
        return end;
    }

    private static int withoutMarks(CharSequence text, int length) {
        int end = length;
        while (end > 0 && isMark(text.charAt(end - 1))) {
            end--;
        }
        return end;
    }

    private static boolean isMark(char c) {
        return c == '+' || c == '#' || c == '!' || c == '?';
    }

    private static boolean endsWith(CharSequence text, int end, String suffix) {
        for (int i = 0; i < suffix.length(); i++) {
            if (text.charAt(end - suffix.length() + i) != suffix.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    private static int pieceType(char c) {
        return switch (c) {
            case 'P', '♙', '♟' -> Pieces.PAWN;
            case 'N', '♘', '♞' -> Pieces.KNIGHT;
            case 'B', '♗', '♝' -> Pieces.BISHOP;
            case 'R', '♖', '♜' -> Pieces.ROOK;
            case 'Q', '♕', '♛' -> Pieces.QUEEN;
            case 'K', '♔', '♚' -> Pieces.KING;
            default -> Pieces.NONE;
        };
    }

    private static boolean isCastlingLetter(char c) {
        return c == 'O' || c == '0' || c == 'o';
    }

    // Word processors turn the hyphen into one of the dashes from U+2010 to U+2015.
    private static boolean isDash(char c) {
        return c == '-' || (c >= 0x2010 && c <= 0x2015);
    }

    private static int parseCastling(State state, CharSequence text, int end) {
        int letters = 0;
        for (int at = 0; at < end; at++) {
            if (isCastlingLetter(text.charAt(at))) {
                letters++;
            } else if (!isDash(text.charAt(at)) || at == end - 1 || isDash(text.charAt(at - 1))) {
                throw malformed("castling is O-O or O-O-O", text, at);
            }
        }
        if (letters == 4 && "0000".contentEquals(text)) {
            throw new WhyIllegal(state, text).because(Uci.NO_PASSING);
        } else if (letters != 2 && letters != 3) {
            throw malformed("castling is O-O or O-O-O", text, 0);
        }
        long rook = CastlingRights.rook(state, state.side, letters == 2);
        if (rook == 0 || !Legality.mayCastle(state, state.ownKing(), first(rook))) {
            throw new WhyIllegal(state, text).castling(letters == 2);
        }
        return Moves.of(state.ownKing(), first(rook)) | Moves.CASTLING;
    }

    /** Reads what stands between the piece and its target, and returns the squares that the piece may come from. */
    private static long parseOrigins(CharSequence text, int start, int end) {
        long origins = -1L;
        int at = start;
        if (at < end && Characters.isFile(text.charAt(at))) {
            origins &= Bitboards.fileOf(text.charAt(at++) - 'a');
        }
        if (at < end && Characters.isRank(text.charAt(at))) {
            origins &= Bitboards.rankOf(8 * (text.charAt(at++) - '1'));
        }
        if (at < end && ("x:×".indexOf(text.charAt(at)) >= 0 || isDash(text.charAt(at)))) {
            at++;
        }
        if (at < end) {
            throw malformed(Characters.describe(text.charAt(at)) + " does not belong there", text, at);
        }
        return origins;
    }

    private static int resolvePawn(State state, CharSequence text, long origins, int to, int promotion) {
        long behind = Bitboards.push(1L << to, state.side ^ 1);
        long reach = behind | Bitboards.push(behind, state.side ^ 1) | Attacks.pawn(state.side ^ 1, to);
        long candidates = reach & origins & state.pawns() & state.own;
        if (promotion != Pieces.NONE) {
            return resolve(state, text, candidates, to, Moves.promotionTo(promotion));
        } else if (Bitboards.has(Bitboards.BACK_RANKS, to)) {
            int queening = resolve(state, text, candidates, to, Moves.promotionTo(Pieces.QUEEN));
            if (queening == Moves.NONE) {
                return Moves.NONE;
            }
            List<String> choices = new ArrayList<>();
            for (int type = Pieces.QUEEN; type >= Pieces.KNIGHT; type--) {
                choices.add(SanWriter.write(state, Moves.of(Moves.from(queening), to) | Moves.promotionTo(type)));
            }
            throw new AmbiguousMoveException(text.toString(), choices);
        }
        return resolve(state, text, candidates, to, to == state.passedSquare ? Moves.EN_PASSANT : Moves.PLAIN);
    }

    /** Returns the one legal move by any of some pieces, or {@link Moves#NONE}. */
    private static int resolve(State state, CharSequence text, long candidates, int to, int kind) {
        long origins = Legality.legalOrigins(state, candidates, to, kind);
        if (origins == 0) {
            return Moves.NONE;
        } else if (Bitboards.several(origins)) {
            List<String> choices = new ArrayList<>();
            for (long rest = origins; rest != 0; rest &= rest - 1) {
                choices.add(SanWriter.write(state, Moves.of(first(rest), to) | kind));
            }
            throw new AmbiguousMoveException(text.toString(), choices);
        }
        return Moves.of(first(origins), to) | kind;
    }

    private static MalformedMoveException malformed(String reason, CharSequence text, int offset) {
        return new MalformedMoveException(reason, text.toString(), offset);
    }
}
