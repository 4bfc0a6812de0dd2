package io.github.plyglass.examples.recipes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.play.HostedGame;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.time.TimeControl;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Runs the bot against a mock site on this machine, which first answers each new request with "too many requests". The
 * site's player resigns while the bot thinks about its fifth move.
 */
@Timeout(120)
class SiteBotTest {
    private final Set<String> limited = ConcurrentHashMap.newKeySet();
    private final List<String> posts = new CopyOnWriteArrayList<>();
    private final List<String> budgets = new CopyOnWriteArrayList<>();
    private volatile Color bot = Color.WHITE;
    private volatile HttpExchange gameStream;
    private volatile HttpExchange events;
    private volatile HostedGame game;
    private volatile String initialFen;
    private HttpServer server;

    @BeforeEach
    void openSite() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/api/", this::answer);
        server.start();
    }

    @AfterEach
    void closeSite() {
        server.stop(0);
    }

    private void runBot(String token) throws IOException {
        try (Searcher searcher = Searcher.of(context -> {
            budgets.add(context.limits().timeLeft().orElseThrow().toString());
            context.report(1, Score.DRAW, List.of(context.rootMoves().get(0)));
        })) {
            new SiteBot(URI.create("http://localhost:" + server.getAddress().getPort()), token, searcher).run();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "WHITE, startpos",
        "BLACK, startpos",
        "WHITE, 4k3/pppp4/8/8/8/8/4PPPP/4K3 b - - 0 30",
        "BLACK, 4k3/pppp4/8/8/8/8/4PPPP/4K3 b - - 0 30"
    })
    void theBotAnswersChallengesAndEachPositionOnce(Color side, String fen) throws IOException {
        bot = side;
        initialFen = fen;
        game = HostedGame.builder(fen.equals("startpos") ? Game.start() : Game.from(Position.fromFen(fen)))
                .control(TimeControl.parse("5+3"))
                .paused(true)
                .build();
        runBot("secret");
        assertThat(posts)
                .filteredOn(post -> post.startsWith("challenge/"))
                .containsExactly(
                        "challenge/atomic/decline",
                        "challenge/days/decline",
                        "challenge/gone/accept",
                        "challenge/g/accept",
                        "challenge/second/decline",
                        "challenge/during/decline",
                        "challenge/after/accept");
        assertThat(posts)
                .filteredOn(post -> post.startsWith("bot/game/g/move/"))
                .hasSize(5);
        assertThat(budgets).containsExactly("5:00", "5:03", "5:06", "5:09", "5:12");
        assertThat(game.state().outcome().orElseThrow().winner()).contains(side);
    }

    @Test
    void aWrongTokenIsAnError() {
        assertThatThrownBy(() -> runBot("wrong"))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("401");
    }

    @Test
    void theRecipeHasUnder60Lines() throws IOException {
        assertThat(Files.readAllLines(Path.of("src/main/java/io/github/plyglass/examples/recipes/SiteBot.java")))
                .hasSizeLessThan(60);
    }

    private void answer(HttpExchange request) throws IOException {
        String path = request.getRequestURI().getPath().substring("/api/".length());
        if (!"Bearer secret".equals(request.getRequestHeaders().getFirst("Authorization"))) {
            reply(request, 401, "{\"error\":\"No such token\"}");
        } else if (limited.add(path)) {
            request.getResponseHeaders().set("Retry-After", "0");
            reply(request, 429, "{}");
        } else if (request.getRequestMethod().equals("POST")) {
            posts.add(path);
            int status = path.contains("/move/") ? move(path.substring(path.lastIndexOf('/') + 1)) : 200;
            reply(request, path.contains("gone") ? 404 : status, "{}");
        } else if (path.equals("stream/event")) {
            events = request;
            request.sendResponseHeaders(200, 0);
            send(events, challenge("atomic", "atomic", "clock"));
            send(events, challenge("days", "standard", "correspondence"));
            for (String id : List.of("gone", "g", "second")) {
                send(events, challenge(id, "standard", "clock"));
            }
            send(events, """
                    {"type":"gameStart","game":{"gameId":"old","color":"white","speed":"correspondence"}}
                    {"type":"gameStart","game":{"gameId":"g","color":"%s"}}
                    """.formatted(bot.name().toLowerCase(Locale.ROOT)));
        } else if (path.equals("bot/game/stream/g")) {
            gameStream = request;
            request.sendResponseHeaders(200, 0);
            send("{\"type\":\"gameFull\",\"initialFen\":\"" + initialFen + "\",\"state\":" + state() + "}");
            send(events, challenge("during", "standard", "clock"));
            if (game.state().game().position().sideToMove() != bot) {
                playerMoves();
            }
        }
    }

    private int move(String uci) throws IOException {
        if (game.state().game().plies() >= 8) {
            game.resign(bot.opposite());
            send(state());
            gameStream.close();
            send(events, "{\"type\":\"gameFinish\",\"game\":{\"gameId\":\"g\"}}");
            send(events, challenge("after", "fromPosition", "clock"));
            events.close();
            return 400;
        }
        game.play(bot, uci);
        send(state());
        playerMoves();
        return 200;
    }

    private void playerMoves() throws IOException {
        game.play(bot.opposite(), game.state().game().position().legalMoves().get(0));
        send(state());
        send("{\"type\":\"chatLine\",\"text\":\"Draw?\"}\n");
        send(state());
    }

    private String state() {
        HostedGame.State now = game.state();
        return """
                {"type":"gameState","moves":"%s","wtime":%s,"btime":%s,"winc":3000,"binc":3000,"status":"%s"}""".formatted(
                        now.game().moves().stream().map(Move::toString).collect(Collectors.joining(" ")),
                        now.timeLeft(Color.WHITE).remaining().toMillis(),
                        now.timeLeft(Color.BLACK).remaining().toMillis(),
                        now.outcome().isPresent() ? "resign" : "started");
    }

    private void send(String line) throws IOException {
        send(gameStream, line);
    }

    private static void send(HttpExchange stream, String line) throws IOException {
        stream.getResponseBody().write((line + "\n").getBytes(UTF_8));
        stream.getResponseBody().flush();
    }

    private static String challenge(String id, String variant, String control) {
        return """
                {"type":"challenge","challenge":{"id":"%s","variant":{"key":"%s"},"timeControl":{"type":"%s"}}}
                """.formatted(id, variant, control);
    }

    private static void reply(HttpExchange request, int status, String body) throws IOException {
        try (request) {
            request.sendResponseHeaders(status, 0);
            request.getResponseBody().write(body.getBytes(UTF_8));
        }
    }
}
