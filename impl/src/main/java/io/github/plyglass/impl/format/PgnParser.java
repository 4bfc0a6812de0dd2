package io.github.plyglass.impl.format;

import io.github.plyglass.chess.FenReading;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.NotationException;
import io.github.plyglass.chess.PieceLetters;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.impl.format.PgnLexer.Token;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the text of one game, once. It does not recurse, so no nesting can overflow the stack. */
final class PgnParser {
    private static final int MAX_MOVES = 200_000;
    private static final int MAX_NESTING = 1_000;

    /** Once a game has this many tags, those with no meaning here stay in its text. */
    private static final int MANY_TAGS = 1_000;

    /** A variation that is open: the move that it replaces, and where its bracket stands. */
    private record Branch(MoveNode replaced, int bracket) {}

    private final GameText entry;
    private final ByteWindow text;
    private final PgnLexer lexer;
    private final Deque<Branch> branches = new ArrayDeque<>();
    private final PieceLetters letters;
    private final List<String> notices = new ArrayList<>();
    private final Continuations continuations = new Continuations();
    private final OutsideText escaped = new OutsideText();
    private int fenIndex;
    private int variantIndex;
    private int resultIndex;
    private boolean tagless;
    private boolean keepsBadVariations;
    private int moves;
    private int tagsRead;
    private Token previous = Token.EOF;

    /** The first token that is no tag. Comments may stand between tags, so further tags may follow it. */
    private int movetextStart = Integer.MAX_VALUE;

    /** In a variation that has no move yet, this gathers what is said before it. */
    private @Nullable MoveNode lead;

    /** The move number, with its dots, that such a variation begins with. */
    private String leadNumber = "";

    PgnParser(GameText entry, PieceLetters letters) {
        this.letters = letters;
        this.entry = entry;
        this.text = entry.window();
        this.lexer = new PgnLexer(text);
    }

    Map<String, String> readAllTags() {
        Map<String, String> tags = readTags();
        return tags.size() < MANY_TAGS ? tags : TagTable.of(text);
    }

    /** Checks all tags, and returns at least those that have a meaning here. */
    Map<String, String> readTags() {
        Map<String, String> tags = new LinkedHashMap<>(32);
        for (Token token = lexer.next(); ; token = lexer.next()) {
            if (token == Token.TAG || token == Token.BRACKETS) {
                readTag(tags);
                continue;
            }
            movetextStart = Math.min(movetextStart, lexer.start());
            if (token != Token.COMMENT) {
                return tags;
            }
        }
    }

    private void readTag(Map<String, String> tags) {
        int opening = TagSyntax.openingQuote(text, lexer.start());
        int closing = opening < 0 ? -1 : TagSyntax.closingQuote(text, opening);
        if (closing < 0) {
            throw fault("the tag " + Texts.quote(lexer.text()) + " is not of the form [Name \"value\"]");
        }
        String name = TagSyntax.name(text, lexer.start());
        tagsRead++;
        if (tags.size() < MANY_TAGS || tags.containsKey(name) || TagSyntax.knownIndex(text, lexer.start()) >= 0) {
            tags.put(name, TagSyntax.value(text, opening, closing));
        }
        fenIndex = name.equals("FEN") ? opening + 1 : fenIndex;
        variantIndex = name.equals("Variant") ? opening + 1 : variantIndex;
        resultIndex = name.equals("Result") ? opening + 1 : resultIndex;
    }

    Position initialPosition() {
        return initialPosition(readTags());
    }

    private Position initialPosition(Map<String, String> tags) {
        String variant = tags.getOrDefault("Variant", "");
        boolean chess960 = StartTags.isChess960(variant);
        if (!chess960 && !StartTags.isStandard(variant)) {
            String reason = "the variant " + Texts.quote(variant) + " is neither chess nor Chess960";
            throw entry.fault(variantIndex, variant, reason, null);
        }
        String fen = tags.getOrDefault("FEN", "");
        if (fen.isBlank()) {
            return chess960 ? Position.chess960(518) : Position.start();
        }
        FenReading reading;
        try {
            reading = chess960 ? Position.readFen(fen, true) : StartTags.read(fen, this::isReadableFrom);
        } catch (NotationException e) {
            throw entry.fault(fenIndex + e.offset(), fen, String.valueOf(e.getMessage()), e);
        }
        reading.notices().forEach(notice -> notices.add(entry.notice(fenIndex, notice)));
        return reading.position();
    }

    private boolean isReadableFrom(Position start) {
        PgnParser trial = new PgnParser(entry, letters);
        try {
            trial.readMoves(trial.readTags(), start, true);
            return true;
        } catch (FormatException e) {
            return false;
        }
    }

    /** Reads the game: all of it, or without its comments and variations. */
    GameTree readGame(boolean whole) {
        Map<String, String> tags = readTags();
        return readMoves(tags, initialPosition(tags), whole);
    }

    /** Reads the whole game. From a move that cannot be played on, a variation becomes a comment. */
    GameTree readGameLeniently() {
        keepsBadVariations = true;
        return readGame(true);
    }

    private GameTree readMoves(Map<String, String> tags, Position start, boolean whole) {
        tagless = tags.isEmpty();
        String result = tags.getOrDefault("Result", "*");
        if (ResultTag.parse(result) == null) {
            notices.add(
                    entry.notice(resultIndex, "dropped the Result tag " + Texts.quote(result) + ": it is no result"));
        }
        TagTable table = tags.size() < MANY_TAGS ? TagTable.EMPTY : TagTable.of(text);
        Map<String, String> all = table.isEmpty() ? tags : table;
        if (whole && tagsRead > all.size()) {
            keepOverriddenTags(all);
        }
        GameTree game = new GameTree(start, tags, table.isEmpty() ? table : table.without(tags.keySet()));
        MoveNode node = game.root();
        lexer.moveTo(movetextStart);
        for (Token token = lexer.next(); token != Token.EOF; token = lexer.next()) {
            node = readToken(token, game, node, whole);
            previous = token;
        }
        if (!branches.isEmpty()) {
            throw unclosedVariation(branches.peek().bracket());
        }
        continuations.attach();
        if (whole && lexer.passedEscapedLine()) {
            keepEscapedLines();
        }
        if (escaped.isTruncated() || entry.lostOutsideText()) {
            notices.add(entry.notice(0, OutsideText.TOO_LONG));
        }
        game.setOutsideText(entry.textBefore() + escaped, entry.textAfter());
        game.setNotices(notices);
        return game;
    }

    /** PGN allows one tag of each name, so the earlier ones are kept where no program will take them for tags. */
    private void keepOverriddenTags(Map<String, String> counted) {
        PgnLexer again = new PgnLexer(text);
        for (Token token = again.next(); token == Token.TAG || token == Token.COMMENT; token = again.next()) {
            if (token == Token.TAG) {
                String name = TagSyntax.name(text, again.start());
                int opening = TagSyntax.openingQuote(text, again.start());
                if (!TagSyntax.value(text, opening, TagSyntax.closingQuote(text, opening))
                        .equals(counted.get(name))) {
                    if (escaped.isEmpty()) {
                        String reason = "a later " + name + " tag overrides this one, which is kept as a % line";
                        notices.add(entry.notice(again.start(), reason));
                    }
                    escaped.addEscaped(again.text());
                }
            }
        }
    }

    private void keepEscapedLines() {
        PgnLexer again = new PgnLexer(text);
        for (int gap = 0; again.next() != Token.EOF; gap = again.end()) {
            for (int i = gap; i < again.start(); i++) {
                if (text.at(i) == '%') {
                    escaped.add(text.decode(i, text.lineEnd(i)));
                    i = text.lineEnd(i);
                }
            }
        }
    }

    /** Returns the node that the next token will refer to. Inside its loop, the JVM would compile all this twice. */
    private MoveNode readToken(Token token, GameTree game, MoveNode node, boolean whole) {
        switch (token) {
            case WORD -> {
                return game.isForfeit() && isClosingForfeit(game) ? node : readWord(node);
            }
            case OPEN -> {
                return whole ? openVariation(node) : skipVariation(node, lexer.start());
            }
            case CLOSE -> {
                return closeVariation();
            }
            case MOVE_NUMBER -> {
                if (moves == 0 && tagless) {
                    requireFirstMoveNumber();
                } else if (lead != null) {
                    leadNumber = Texts.shorten(leadNumber + lexer.text());
                }
            }
            case COMMENT -> {
                if (whole) {
                    readComment(node);
                }
            }
            case NAG -> annotated(node).addNag(readNag());
            case RESULT -> readResult(game);
            case UNCLOSED_COMMENT -> throw entry.fault(lexer.start(), "{", "the comment has no closing '}'", null);
            case BRACKETS -> throw fault(Texts.quote(lexer.text()) + " is neither a tag nor inside a comment");
            default -> {}
        }
        return node;
    }

    /** With no tags to say otherwise, such moves are the rest of a game that something cut in two. */
    private void requireFirstMoveNumber() {
        if (!lexer.text().matches("0*1[.…]*")) {
            throw fault("a game with no tags must begin at move 1, not at " + Texts.quote(lexer.text()));
        }
    }

    /** A forfeit may end with its tag's spelling, which must not be taken for a glyph (+/-) or for castling (0-0). */
    private boolean isClosingForfeit(GameTree game) {
        int end = lexer.resultEnd();
        ResultTag closing = ResultTag.parse(text.decode(lexer.start(), end));
        if (closing == null || !closing.forfeit() || !closing.result().equals(game.result()) || !branches.isEmpty()) {
            return false;
        }
        PgnLexer ahead = new PgnLexer(text);
        ahead.moveTo(end);
        Token next = ahead.next();
        // After moves, the same word before a comment is more likely a glyph or castling.
        boolean closes = next == Token.EOF || next == Token.COMMENT && moves == 0;
        if (closes) {
            lexer.moveTo(end);
        }
        return closes;
    }

    private MoveNode readWord(MoveNode node) {
        String word = lexer.text();
        int last = word.length() - (word.length() > 1 && word.endsWith("+") ? 2 : 1);
        boolean bare = Texts.isDigit(word.charAt(last)) || word.equals("O-O") || word.equals("O-O-O");
        return bare
                ? readMove(node, word)
                : readDecoratedWord(node, PgnSymbols.withoutPunctuation(PgnSymbols.plain(word)));
    }

    private MoveNode readDecoratedWord(MoveNode node, String word) {
        if (lead == null && node.isDescribedBy(word)) {
            return node;
        } else if (word.equals("N")) {
            requireNoKnight(node);
        }
        int noticesBefore = notices.size();
        int moveEnd = PgnSymbols.glyphsStart(word);
        MoveNode moved = moveEnd == 0 ? node : readMove(node, word.substring(0, moveEnd));
        // The glyphs of a move that became a comment are in that comment.
        return notices.size() > noticesBefore ? moved : annotate(moved, word.substring(moveEnd));
    }

    /** In {@code 2. N f3} or {@code e4 N f6}, the N may be a knight rather than the mark of a novelty. */
    private void requireNoKnight(MoveNode node) {
        PgnLexer ahead = lexer.ahead();
        String next = ahead.next() == Token.WORD ? PgnSymbols.withoutPunctuation(ahead.text()) : "";
        String move = "N" + next.substring(0, PgnSymbols.glyphsStart(next));
        if (previous == Token.MOVE_NUMBER || moves == 0 || isLegal(node.position(), move)) {
            throw fault("'N' may be a knight or a novelty; join it to its move, or write $146 for a novelty");
        }
    }

    private boolean isLegal(Position position, String san) {
        try {
            return PgnSymbols.isNullMove(san) || position.isLegal(letters.parseSan(position, san));
        } catch (NotationException e) {
            return false;
        }
    }

    private MoveNode annotate(MoveNode node, String glyphs) {
        for (int start = 0, end = glyphs.length(); start < end; end--) {
            int nag = PgnSymbols.nag(glyphs.substring(start, end));
            if (nag >= 0) {
                annotated(node).addNag(nag);
                return annotate(node, glyphs.substring(end));
            }
        }
        return node;
    }

    private MoveNode readMove(MoveNode last, String san) {
        MoveNode node = lead == null ? last : startOfVariation(san);
        if (++moves > MAX_MOVES) {
            throw fault("a PGN game is limited to 200,000 moves, variations included");
        } else if (node.ply() == Game.MAX_PLIES) {
            throw fault("a game is limited to 20,000 plies");
        } else if (san.charAt(0) == 'P'
                && letters.equals(PieceLetters.ENGLISH)
                && !san.matches("P[a-h][1-8].?[a-h][1-8].*")) {
            throw fault(
                    Texts.quote(san) + " is a pawn's move in English, but a knight's in Dutch; PGN has no letter P");
        }
        try {
            Move move = PgnSymbols.isNullMove(san) ? Move.NULL : letters.parseSan(node.position(), san);
            MoveNode child = node.append(move);
            if (lead != null) {
                child.takeLead(lead);
                lead = null;
            }
            return child;
        } catch (NotationException e) {
            if (keepsBadVariations && !branches.isEmpty()) {
                return keepRestOfVariation(node, String.valueOf(e.getMessage()));
            }
            throw entry.fault(lexer.start(), lexer.text(), String.valueOf(e.getMessage()), e);
        }
    }

    /** Makes a comment of all up to the variation's closing bracket, which is then the next token. */
    private MoveNode keepRestOfVariation(MoveNode node, String reason) {
        int start = lexer.start();
        notices.add(entry.notice(start, reason + "; the rest of this variation is kept as a comment"));
        skipVariation(node, branches.element().bracket());
        // The variation's own comments must not end this one, nor their commands count for the move that gets it.
        String rest = text.decode(start, lexer.start())
                .replace('{', '"')
                .replace('}', '"')
                .replace("[%", "[");
        String comment = "Unplayable variation: " + rest.strip().replaceAll("\\s+", " ");
        if (lead == null) {
            node.addComment(comment);
        } else {
            lead.keepLeadingComment(comment);
        }
        lexer.moveTo(lexer.start());
        return node;
    }

    private MoveNode startOfVariation(String san) {
        MoveNode played = branches.element().replaced();
        return Continuations.goesOn(played, leadNumber, position -> isLegal(position, san))
                ? continuations.begin(played)
                : played.requireParent();
    }

    private MoveNode annotated(MoveNode node) {
        return lead == null ? node : lead;
    }

    private void readComment(MoveNode node) {
        if (lead != null) {
            lead.keepLeadingComment(lexer.commentText());
        } else if (!CommentCommands.readLoneClock(text, lexer.start(), node)) {
            node.addComment(lexer.commentText());
        }
    }

    private int readNag() {
        String word = PgnSymbols.withoutPunctuation(lexer.text());
        int nag = word.length() > 1 && word.length() <= 4 ? 0 : 256;
        for (int i = 1; i < word.length() && nag < 256; i++) {
            nag = Texts.isDigit(word.charAt(i)) ? nag * 10 + word.charAt(i) - '0' : 256;
        }
        if (nag > 255) {
            throw fault(Texts.quote(word) + " is not a glyph from $0 to $255");
        }
        return nag;
    }

    private MoveNode openVariation(MoveNode node) {
        if (lead != null || node.ply() == 0) {
            throw fault("the variation at '(' follows no move that it could replace");
        } else if (branches.size() == MAX_NESTING) {
            throw fault("variations are limited to being nested 1,000 deep");
        }
        branches.push(new Branch(node, lexer.start()));
        lead = new MoveNode(node.position());
        leadNumber = "";
        return node.requireParent();
    }

    private MoveNode closeVariation() {
        if (branches.isEmpty()) {
            throw fault("')' closes no variation");
        }
        MoveNode replaced = branches.pop().replaced();
        if (lead != null) {
            replaced.takeEmptyVariation(lead);
            lead = null;
        }
        return replaced;
    }

    private MoveNode skipVariation(MoveNode node, int bracket) {
        for (int depth = 1; depth > 0; ) {
            Token token = lexer.next();
            if (token == Token.EOF) {
                throw unclosedVariation(bracket);
            }
            depth += token == Token.OPEN ? 1 : token == Token.CLOSE ? -1 : 0;
        }
        return node;
    }

    private FormatException unclosedVariation(int bracket) {
        return entry.fault(bracket, "(", "the variation has no closing ')'", null);
    }

    private void readResult(GameTree game) {
        String result = PgnSymbols.result(lexer.text());
        String forfeit = branches.isEmpty() ? lexer.takeForfeit() : null;
        if (entry.number() > 1 && moves == 0 && tagless) {
            throw fault("the result " + Texts.quote(lexer.text()) + " belongs to no game");
        } else if (result == null || result.equals("*") || !branches.isEmpty()) {
            return;
        } else if (!game.isForfeit()
                && !game.result().equals("*")
                && !game.result().equals(result)) {
            throw fault("the moves end with '" + result + "', but the Result tag says '" + game.result() + "'");
        }
        if (!game.result().equals(result)) {
            if (game.isForfeit()) {
                notices.add(entry.notice(
                        resultIndex, "replaced the Result tag with '" + result + "', which ends the moves"));
            }
            game.setResult(result);
        }
        if (forfeit != null && !game.isForfeit()) {
            game.setTag("Result", forfeit);
        }
    }

    private FormatException fault(String reason) {
        return entry.fault(lexer.start(), lexer.text(), reason, null);
    }
}
