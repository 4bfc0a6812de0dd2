package io.github.plyglass.impl.protocol.server;

import io.github.plyglass.impl.protocol.wire.Line;
import io.github.plyglass.impl.protocol.wire.Words;
import io.github.plyglass.play.EngineServer;
import io.github.plyglass.search.Searcher;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Objects;

/** Runs a dialogue. All of its state belongs to the calling thread, which lines and finished searches wake. */
public final class Server implements EngineServer {
    private final String protocol;
    private final Searcher searcher;
    private final String author;

    /** Creates a server for {@code uci}, {@code cecp} or {@code either}. */
    public Server(String protocol, Searcher searcher, String author) {
        this.protocol = protocol;
        this.searcher = Objects.requireNonNull(searcher, "searcher");
        this.author = Objects.requireNonNull(author, "author");
    }

    @Override
    public EngineServer withAuthor(String newAuthor) {
        return new Server(protocol, searcher, newAuthor);
    }

    @Override
    public void serve(InputStream input, OutputStream stream) {
        Output output = new Output(Objects.requireNonNull(stream, "output"));
        Dialogue dialogue = null;
        try (GuiLineQueue lines = GuiLineQueue.reading(Objects.requireNonNull(input, "input"))) {
            boolean open = true;
            while (open && !output.isBroken()) {
                Line line = lines.next();
                Words words = new Words(line.text());
                if (dialogue == null && words.size() > 0) {
                    dialogue = choose(words.get(0), output, lines.wakeUp());
                }
                open = !lines.hasEnded() && (dialogue == null || dialogue.handle(line, words));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            if (dialogue != null) {
                dialogue.end();
            }
        }
    }

    private Dialogue choose(String firstWord, Output output, Runnable wakeUp) {
        if (protocol.equals("cecp") || (protocol.equals("either") && firstWord.equals("xboard"))) {
            return new CecpDialogue(searcher, output, wakeUp);
        }
        return new UciDialogue(searcher, author, output, wakeUp);
    }
}
