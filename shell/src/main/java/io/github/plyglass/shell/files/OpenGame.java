package io.github.plyglass.shell.files;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.play.HostedGame;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.core.PlayCommands;
import io.github.plyglass.shell.core.PlayedGame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The game tree behind the session's game. Other commands play and undo moves without knowing of it, so it catches up
 * when it is next used: new moves become variations, and a new game replaces it.
 */
final class OpenGame {
    /** The tags that follow from the first position. */
    static final Set<String> SETUP_TAGS = Set.of("FEN", "SetUp", "Variant");

    private PgnGame game = PgnGame.create();
    private GameCursor cursor = new GameCursor(game.root(), Game.start());
    private @Nullable Path source;
    private @Nullable Path resumed;
    private @Nullable PlayedGame recorded;

    /** The tags that a game against the engine has set. Some, such as its ending, may go again. */
    private Set<String> playedTags = Set.of();

    /** Whether the tree holds a file's game, whose tags and main line are not ours to change. */
    private boolean fromFile;

    @SuppressWarnings("ReferenceEquality") // the opponent makes a new record at each change
    static OpenGame of(Session session) {
        OpenGame open = session.state(OpenGame.class, OpenGame::new);
        PlayCommands.lastGame(session).filter(played -> played != open.recorded).ifPresent(open::record);
        open.follow(session.game());
        return open;
    }

    private void follow(Game current) {
        if (!cursor.follow(current)) {
            replace(PgnGame.from(current.initialPosition()), current);
        }
        if (game.result().equals("*") && cursor.isOnMainLine() && node().next().isEmpty()) {
            current.outcome().ifPresent(outcome -> game.setResult(outcome.result()));
        }
    }

    private void replace(PgnGame tree, Game current) {
        Game start = current;
        while (start.plies() > 0) {
            start = start.undo();
        }
        game = tree;
        cursor = new GameCursor(tree.root(), start);
        cursor.follow(current);
        fromFile = false;
        resumed = null;
        playedTags = Set.of();
    }

    /** Makes a game against the engine the main line, with its tags and clocks. In a file's game it stays a variation. */
    private void record(PlayedGame played) {
        recorded = played;
        follow(played.state().game());
        if (fromFile) {
            played.state()
                    .outcome()
                    .map(Outcome::toString)
                    .filter(ending -> !node().comments().contains(ending))
                    .ifPresent(node()::addComment);
            return;
        }
        cursor.promote();
        // Moves that were taken back would otherwise read as if the game had gone on.
        node().children().forEach(PgnNode::remove);
        PgnGame pgn = played.toPgn();
        copyTags(pgn);
        PgnNode node = game.root();
        for (PgnNode timed : pgn.mainLine()) {
            node = node.next().orElseThrow();
            timed.clock().ifPresent(node::setClock);
            timed.elapsed().ifPresent(node::setElapsed);
        }
    }

    private void copyTags(PgnGame pgn) {
        playedTags.forEach(game::removeTag);
        Map<String, String> tags = tagsOf(pgn);
        tags.forEach(game::setTag);
        playedTags = tags.keySet();
    }

    private static Map<String, String> tagsOf(PgnGame pgn) {
        Map<String, String> tags = new HashMap<>(pgn.tags());
        tags.keySet().removeAll(SETUP_TAGS);
        tags.remove("Site", "?");
        return tags;
    }

    /** Takes a saved game that is to be played on. Its file may be overwritten if the game is alone in it. */
    void resume(HostedGame.State state, Path file, boolean alone) {
        replace(state.toPgn(), state.game());
        playedTags = tagsOf(game).keySet();
        source = alone ? null : file;
        resumed = alone ? file : null;
    }

    boolean wasResumedAloneFrom(Path file) {
        return file.equals(resumed);
    }

    void load(Session session, PgnGame loaded, Path file) {
        game = loaded;
        playedTags = Set.of();
        source = file;
        resumed = null;
        fromFile = loaded.root().next().isPresent();
        cursor = new GameCursor(loaded.root(), Game.from(loaded.root().position()));
        moveTo(session, loaded.end());
    }

    void moveTo(Session session, PgnNode target) {
        cursor.moveTo(target);
        session.setGame(cursor.game());
    }

    /** Returns the main line's node at a ply, or its last if the line is shorter. */
    PgnNode onMainLine(long ply) {
        PgnNode node = cursor.lastOnMainLine();
        while (node.ply() > ply) {
            node = node.parent().orElseThrow();
        }
        while (node.ply() < ply && node.next().isPresent()) {
            node = node.next().get();
        }
        return node;
    }

    /** Fails if writing a file would destroy the one that was loaded. */
    void requireNotSource(Path output) throws IOException {
        if (source != null) {
            FileNames.requireDifferent(source, output);
        }
    }

    PgnGame game() {
        return game;
    }

    PgnNode node() {
        return cursor.node();
    }

    boolean isFromFile() {
        return fromFile;
    }

    boolean isOnMainLine() {
        return cursor.isOnMainLine();
    }
}
