package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.NotationException;
import io.github.plyglass.eval.Score;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.impl.platform.Backports;
import io.github.plyglass.play.Judgement;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The evaluations and verdicts of a game, which it writes into the game's PGN in place of earlier ones. */
public final class PgnAnnotations {
    private static final String WORDS =
            "\\b(Inaccuracy|Mistake|Blunder)\\. (\\S+) was best\\. The move played ([^.]*)\\.";

    /** A verdict, with the signature that tells it from a person's. Other programs may have broken its lines. */
    private static final Pattern VERDICT = wrapped(WORDS + " \\(Plyglass(; the [!?]+ is the annotator's)?\\)");

    /** The role and the kind of each reason for a verdict. It is a comment of its own, which readers do not show. */
    private static final Pattern REASONS = wrapped("\\[%reasons ([\\w:,\\s]+)\\]");

    /** A verdict as 1.0.0 stored it. It counts as one only beside an evaluation, and in a game with no signed one. */
    private static final Pattern UNSIGNED_VERDICT = wrapped(WORDS);

    /** Also finds the first verdicts, which gave no reason. A game with only those has to be analysed again. */
    private static final Pattern ANY_VERDICT = wrapped("was best\\.");

    private static final List<String> GLYPHS = List.of("!", "?", "!!", "??", "!?", "?!");

    private final List<Appraisal> appraisals;
    private final List<Optional<ExplainedMove>> moves;
    private final String searcherName;

    /** Takes the worth of each position, and by ply the explanations, which include those of all the errors. */
    PgnAnnotations(List<Appraisal> appraisals, List<Optional<ExplainedMove>> moves, String searcherName) {
        this.appraisals = appraisals;
        this.moves = moves;
        this.searcherName = searcherName;
    }

    private static Pattern wrapped(String pattern) {
        return Pattern.compile(pattern.replace(" ", "\\s+") + "\\s*");
    }

    List<Appraisal> appraisals() {
        return appraisals;
    }

    List<Optional<ExplainedMove>> moves() {
        return moves;
    }

    String searcherName() {
        return searcherName;
    }

    /** Returns the number of inaccuracies, mistakes or blunders. */
    public int count(Judgement error) {
        return (int) moves.stream()
                .filter(move -> move.isPresent() && move.get().judgement() == error)
                .count();
    }

    /** Annotates the game that was reviewed, or a copy, with better lines of up to so many plies. */
    public void writeInto(PgnGame game, int lineLength) {
        removeVerdicts(game);
        List<PgnNode> line = game.mainLine();
        for (int ply = 0; ply < line.size(); ply++) {
            PgnNode node = line.get(ply);
            Appraisal after = appraisals.get(ply + 1);
            evaluate(node, after.score(), after.depth());
            moves.get(ply)
                    .filter(move -> move.judgement().isError())
                    .ifPresent(error -> addVerdict(node, error, lineLength));
        }
        if (game.tag("Annotator").isEmpty()) {
            game.setTag("Annotator", searcherName);
        }
    }

    /** Takes out what {@link #writeInto} adds. */
    public static void removeFrom(PgnGame game) {
        removeVerdicts(game);
        game.mainLine().forEach(PgnNode::clearEvaluation);
        game.removeTag("Annotator");
    }

    /** Takes a score for the side to move at the node. The depth says nothing about a mate, so it is left out. */
    private static void evaluate(PgnNode node, Score score, int depth) {
        Score forWhite = node.position().sideToMove() == Color.WHITE ? score : score.negate();
        if (node.position().isCheckmate()) {
            node.clearEvaluation();
        } else if (score.isMate()) {
            node.setEvaluation(forWhite);
        } else {
            node.setEvaluation(forWhite, depth);
        }
    }

    private static int glyph(Judgement error) {
        return error == Judgement.BLUNDER
                ? PgnNode.BLUNDER
                : error == Judgement.MISTAKE ? PgnNode.MISTAKE : PgnNode.DUBIOUS_MOVE;
    }

    private static void addVerdict(PgnNode node, ExplainedMove error, int lineLength) {
        Optional<String> theirs = node.nags().stream()
                .filter(nag -> nag >= PgnNode.GOOD_MOVE && nag <= PgnNode.DUBIOUS_MOVE)
                .findFirst()
                .map(nag -> "; the " + GLYPHS.get(nag - PgnNode.GOOD_MOVE) + " is the annotator's");
        if (theirs.isEmpty()) {
            node.addNag(glyph(error.judgement()));
        }
        String word = error.judgement().name().charAt(0)
                + error.judgement().toString().substring(1);
        node.addComment(word + ". " + error.position().san(error.best()) + " was best. The move played "
                + error.reason() + ". (Plyglass" + theirs.orElse("") + ")");
        node.addComment(reasonsCommand(error));
        PgnNode parent = node.parent().orElseThrow();
        List<Move> better = error.bestLine();
        int plies = Math.min(Math.min(better.size(), lineLength), Game.MAX_PLIES - parent.ply());
        // A variation of the author's stays as it is, so that it can never be taken for one to be replaced.
        if (plies > 0 && child(parent, error.best()).isEmpty()) {
            parent.playAll(better.subList(0, plies));
            evaluate(
                    parent.play(error.best()),
                    Appraisal.later(error.bestScore()),
                    error.verdict().best().depth());
        }
    }

    private static String reasonsCommand(ExplainedMove error) {
        StringJoiner command = new StringJoiner(",", "[%reasons ", "]").setEmptyValue("");
        error.reasons().forEach(reason -> command.add(reason.role() + ":" + reason.kind()));
        return command.toString();
    }

    /** Tells whether an analysis has gone through all of a game's main line, so that its verdicts can be read back. */
    public static boolean isAnalysed(PgnGame game) {
        List<PgnNode> line = game.mainLine();
        boolean isEvaluated = line.stream()
                .allMatch(node -> hasOwnEvaluation(node) || node.position().isCheckmate());
        boolean isFlawless = game.tag("Annotator").orElse("").startsWith("Plyglass")
                && line.stream().noneMatch(node -> has(node, ANY_VERDICT));
        boolean isEdited = line.stream().anyMatch(node -> has(node, REASONS) && !has(node, VERDICT));
        return isEvaluated && !isEdited && (isFlawless || line.stream().anyMatch(node -> has(node, UNSIGNED_VERDICT)));
    }

    /** Reads back the verdicts of an {@linkplain #isAnalysed analysed} game, by ply. Only an error has one. */
    public static List<Optional<StoredVerdict>> verdicts(PgnGame game) {
        List<PgnNode> line = game.mainLine();
        Pattern form = line.stream().anyMatch(node -> has(node, VERDICT)) ? VERDICT : UNSIGNED_VERDICT;
        return line.stream().map(node -> verdictOn(node, form)).collect(Backports.toList());
    }

    private static Optional<StoredVerdict> verdictOn(PgnNode node, Pattern form) {
        String comments = String.join(" ", node.comments());
        Matcher verdict = form.matcher(comments);
        if (!verdict.find()) {
            return Optional.empty();
        }
        PgnNode parent = node.parent().orElseThrow();
        Move best;
        try {
            best = parent.position().parseSan(verdict.group(2));
        } catch (NotationException e) {
            return Optional.empty();
        }
        Matcher reasons = REASONS.matcher(comments);
        return Optional.of(new StoredVerdict(
                Judgement.valueOf(verdict.group(1).toUpperCase(Locale.ROOT)),
                best,
                child(parent, best),
                verdict.group(3).replaceAll("\\s+", " "),
                reasons.find() ? List.of(reasons.group(1).strip().split("[,\\s]+")) : List.of(),
                form.equals(UNSIGNED_VERDICT)));
    }

    private static Optional<PgnNode> child(PgnNode parent, Move move) {
        return parent.children().stream()
                .filter(child -> child.move().equals(Optional.of(move)))
                .findFirst();
    }

    /** Removes each earlier verdict's words, its glyph and its better line. */
    private static void removeVerdicts(PgnGame game) {
        boolean isSigned = game.mainLine().stream().anyMatch(node -> has(node, VERDICT));
        for (PgnNode node : game.mainLine()) {
            if (has(node, VERDICT)) {
                removeVerdicts(node, VERDICT);
            } else if (!isSigned && has(node, UNSIGNED_VERDICT) && hasOwnEvaluation(node)) {
                removeVerdicts(node, UNSIGNED_VERDICT);
            }
        }
    }

    private static boolean has(PgnNode node, Pattern verdict) {
        return node.comments().stream()
                .anyMatch(comment -> verdict.matcher(comment).find());
    }

    /** Tells whether a node has an evaluation in the form that {@link #evaluate} gives it. */
    private static boolean hasOwnEvaluation(PgnNode node) {
        return node.evaluationDepth().isPresent()
                || node.evaluation().filter(Score::isMate).isPresent();
    }

    private static void removeVerdicts(PgnNode node, Pattern pattern) {
        List<String> comments = node.comments();
        node.clearComments();
        for (String comment : comments) {
            Matcher verdict = pattern.matcher(comment);
            while (verdict.find()) {
                if (!verdict.group().contains("annotator")) {
                    node.removeNag(glyph(Judgement.valueOf(verdict.group(1).toUpperCase(Locale.ROOT))));
                }
                removeBetterLine(node.parent().orElseThrow(), verdict.group(2));
            }
            node.addComment(REASONS.matcher(verdict.replaceAll("")).replaceAll(""));
        }
    }

    private static void removeBetterLine(PgnNode parent, String san) {
        try {
            child(parent, parent.position().parseSan(san))
                    .filter(PgnAnnotations::isUntouchedBetterLine)
                    .ifPresent(PgnNode::remove);
        } catch (NotationException e) {
            // The verdict names no legal move, so no line belongs to it.
        }
    }

    /** A better line starts with an evaluation, and has no other annotation unless a person has added one. */
    private static boolean isUntouchedBetterLine(PgnNode first) {
        if (first.isMainLine()
                || (first.evaluation().isEmpty() && !first.position().isCheckmate())) {
            return false;
        }
        for (PgnNode node = first; node != null; node = node.next().orElse(null)) {
            if (node.children().size() > 1
                    || !node.comments().isEmpty()
                    || !node.leadingComments().isEmpty()
                    || !node.nags().isEmpty()) {
                return false;
            }
        }
        return true;
    }
}
