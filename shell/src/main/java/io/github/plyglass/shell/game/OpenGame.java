package io.github.plyglass.shell.game;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.format.OpeningNames;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.play.HostedGame;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The game on the board: its moves, variations and notes, and the place in it. Every command that changes the game does so
 * here, whether the game was typed, loaded or is being played against the engine. Other threads may ask only for
 * {@link #game()} and {@link #node()}.
 */
public final class OpenGame {
    private static final Set<String> SETUP_TAGS = Set.of("FEN", "SetUp", "Variant");

    private final PgnGame tree;
    private final GameCursor cursor;
    private final SavedCopies copies = new SavedCopies();

    /** Moves that were typed, which {@code undo} takes out again. A file's moves stay. */
    private final Set<PgnNode> typed = new HashSet<>();

    private @Nullable Path source;

    /** The main line as it was read, which the file's tags describe. */
    private @Nullable Game lineAsRead;

    /** Whether this is a file's game, whose tags and main line a game against the engine must not change. */
    private boolean isForStudy;

    /** The game against the engine that is the main line, and that has the clocks and the result. */
    private @Nullable HostedGame hosted;

    private PgnNode hostedEnd;
    private boolean hasUnsavedNotes;

    private OpenGame(PgnGame tree, Game start) {
        this.tree = tree;
        this.cursor = new GameCursor(tree.root(), start);
        this.hostedEnd = tree.root();
    }

    /** Opens a new game that has these moves, at its end. */
    public static OpenGame of(Game game) {
        Game start = game;
        while (start.plies() > 0) {
            start = start.undo();
        }
        OpenGame open = new OpenGame(PgnGame.from(start.position()), start);
        open.playUpTo(game);
        return open;
    }

    /** Opens a file's game at its end, to study it or else to play it on. */
    public static OpenGame read(PgnGame game, Path file, boolean forStudy) {
        OpenGame open = new OpenGame(game, Game.from(game.root().position()));
        open.source = file;
        open.isForStudy =
                forStudy && (game.root().next().isPresent() || !game.result().equals("*"));
        open.moveTo(game.end());
        open.lineAsRead = open.game();
        return open;
    }

    /** Returns the moves that lead to the position on the board. */
    public Game game() {
        return cursor.game();
    }

    public PgnNode node() {
        return cursor.node();
    }

    /** Returns the tree itself, to read or annotate. It is {@link #toPgn} that has the clocks and the result. */
    public PgnGame tree() {
        return tree;
    }

    public Optional<Path> source() {
        return Optional.ofNullable(source);
    }

    public SavedCopies copies() {
        return copies;
    }

    public boolean hasUnsavedNotes() {
        return hasUnsavedNotes;
    }

    public void setUnsavedNotes(boolean value) {
        hasUnsavedNotes = value;
    }

    public boolean isForStudy() {
        return isForStudy;
    }

    /** Returns how a game against the engine has ended, while the board shows its end. */
    public Optional<Outcome> ending() {
        return hosted != null && node().equals(hostedEnd) ? hosted.state().outcome() : Optional.empty();
    }

    public boolean isOnMainLine() {
        return cursor.isOnMainLine();
    }

    public void moveTo(PgnNode target) {
        cursor.moveTo(target);
    }

    /** Returns the main line's node at a ply, or its last if the line is shorter. */
    public PgnNode onMainLine(long ply) {
        long wanted = hosted == null ? ply : Math.min(ply, hostedEnd.ply());
        PgnNode node = cursor.lastOnMainLine();
        while (node.ply() > wanted) {
            node = node.parent().orElseThrow();
        }
        while (node.ply() < wanted && node.next().isPresent()) {
            node = node.next().get();
        }
        return node;
    }

    /** Plays the moves by which a game continues {@link #game()}. Those that the tree lacks become a variation. */
    public void playUpTo(Game later) {
        boolean playsOnByHand = hosted != null
                && node().equals(hostedEnd)
                && later.plies() > game().plies()
                && hosted.state().outcome().isEmpty();
        for (Game step : GameCursor.stepsBetween(game(), later)) {
            int children = node().children().size();
            PgnNode parent = node();
            cursor.play(step);
            if (parent.children().size() > children) {
                typed.add(node());
            }
        }
        if (playsOnByHand) {
            release();
            cursor.promote();
        }
    }

    /** Goes back a ply. A typed move leaves the game, unless it has a note or something follows it. */
    public void undo() {
        PgnNode undone = node();
        moveTo(undone.parent().orElseThrow());
        if (undone.next().isEmpty() && !hasNotes(undone) && typed.remove(undone)) {
            undone.remove();
        }
    }

    /** Makes the way to the current move the main line. */
    public void promote() {
        requireOrdinary();
        cursor.promote();
    }

    /** Removes a move that leads to the board, with all that follows it, and goes to the move before. */
    public void delete(PgnNode first) {
        if (first.isMainLine() && first.ply() <= hostedEnd.ply()) {
            requireOrdinary();
        }
        moveTo(first.parent().orElseThrow());
        first.remove();
    }

    private void requireOrdinary() {
        if (hosted != null && hosted.state().outcome().isEmpty()) {
            throw new IllegalStateException("the main line is your game against the engine, which is not over;"
                    + " 'takeback' changes its moves");
        }
        release();
    }

    /** Tells whether a node is still in the game. */
    public boolean contains(PgnNode node) {
        PgnNode step = node;
        while (step.parent().isPresent() && step.parent().get().children().contains(step)) {
            step = step.parent().get();
        }
        return step.equals(tree.root());
    }

    private static boolean hasNotes(PgnNode node) {
        return !node.comments().isEmpty()
                || !node.leadingComments().isEmpty()
                || !node.nags().isEmpty();
    }

    /**
     * Goes to where a game against the engine stands, and makes it the main line. In a game that was loaded for study it
     * stays a variation, and its ending is a comment.
     */
    public void follow(HostedGame played, PgnNode end) {
        moveTo(end);
        typed.clear();
        if (isForStudy) {
            noteEnding(played, end);
            return;
        } else if (hosted != null && !hosted.equals(played)) {
            noteEnding(hosted, hostedEnd);
        }
        cursor.promote();
        hosted = played;
        hostedEnd = end;
        PgnNode timed = played.state().toPgn().end();
        timed.clock().ifPresent(end::setClock);
        timed.elapsed().ifPresent(end::setElapsed);
    }

    private static void noteEnding(HostedGame played, PgnNode end) {
        played.state()
                .outcome()
                .map(Object::toString)
                .filter(ending -> !end.comments().contains(ending))
                .ifPresent(end::addComment);
    }

    /** Makes a game against the engine an ordinary one, with the tags that it has now. */
    private void release() {
        if (hosted != null) {
            PgnGame played = hosted.state().toPgn(tree);
            tagNames(tree).forEach(tree::removeTag);
            tagNames(played).forEach(name -> tree.setTag(name, played.tag(name).orElseThrow()));
            hosted = null;
        }
    }

    private static List<String> tagNames(PgnGame game) {
        return game.tags().keySet().stream()
                .filter(name -> !SETUP_TAGS.contains(name))
                .toList();
    }

    /** Returns a copy of the game as it stands, with its clocks and its result. */
    public PgnGame toPgn() {
        PgnGame pgn =
                hosted == null ? PgnGame.parse(tree.toString()) : hosted.state().toPgn(tree);
        // A result that the last move decided goes with that move.
        if (hosted == null
                && lineAsRead != null
                && lineAsRead.outcome().map(Outcome::result).equals(Optional.of(pgn.result()))
                && !lineAsRead.equals(pgn.end().game())) {
            pgn.setResult("*");
        }
        if (pgn.result().equals("*")) {
            pgn.end().game().outcome().ifPresent(outcome -> pgn.setResult(outcome.result()));
        }
        return pgn;
    }

    /** Returns the game to save, which names its opening. The tree does not, since more moves may change the name. */
    public PgnGame toPgn(OpeningNames names) {
        PgnGame pgn = toPgn();
        if (lineAsRead != null && !lineAsRead.equals(pgn.end().game())) {
            pgn.tag("PlyCount")
                    .ifPresent(old ->
                            pgn.setTag("PlyCount", Integer.toString(pgn.end().ply())));
            // A name that an earlier save gave follows the moves. Anyone else's stays.
            names.find(lineAsRead)
                    .filter(old -> pgn.tag("Opening").equals(Optional.of(old.name())))
                    .ifPresent(old -> {
                        pgn.removeTag("Opening");
                        pgn.tag("ECO").filter(old.eco()::equals).ifPresent(eco -> pgn.removeTag("ECO"));
                    });
        }
        if (!knows(pgn, "Opening")) {
            names.find(pgn.end().game()).ifPresent(opening -> {
                if (!knows(pgn, "ECO") && !opening.eco().isEmpty()) {
                    pgn.setTag("ECO", opening.eco());
                }
                pgn.setTag("Opening", opening.name());
            });
        }
        return pgn;
    }

    /** Returns only the moves that lead to the board, with the game's tags and no result of its own. */
    public PgnGame lineToPgn() {
        PgnGame line = PgnGame.from(game());
        tagNames(tree).stream()
                .filter(name -> !name.equals("Result"))
                .forEach(name -> line.setTag(name, tree.tag(name).orElseThrow()));
        return line;
    }

    /** Tells whether a game has a tag that says more than that it is unknown. */
    public static boolean knows(PgnGame game, String tag) {
        return game.tag(tag).filter(value -> !value.matches("[?.\\s]*")).isPresent();
    }
}
