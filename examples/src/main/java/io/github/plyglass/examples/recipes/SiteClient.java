package io.github.plyglass.examples.recipes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** The part of {@link SiteBot} that knows no chess: the site's requests, its limit on their rate, and its challenges. */
record SiteClient(URI site, String token) {
    private static final int TOO_MANY_REQUESTS = 429;
    private static final int SECONDS_TO_WAIT = 60;

    interface Player {
        void play(JsonNode game) throws IOException;
    }

    /** Plays on another thread until the site's events end, so that challenges during a game are declined at once. */
    void playChallenges(Predicate<JsonNode> isWelcome, Player player) throws IOException {
        CompletableFuture<Void> playing = CompletableFuture.completedFuture(null);
        boolean accepted = false;
        for (JsonNode event : stream("/api/stream/event")) {
            String type = event.path("type").asText();
            boolean timed = !event.at("/game/speed").asText().equals("correspondence");
            if (type.equals("challenge")) {
                String path = "/api/challenge/" + event.at("/challenge/id").asText();
                if (!accepted && playing.isDone() && isWelcome.test(event.path("challenge"))) {
                    accepted = post(path + "/accept");
                } else {
                    post(path + "/decline");
                }
            } else if (type.equals("gameStart") && timed) {
                accepted = false;
                playing = playing.thenRunAsync(() -> play(player, event.path("game")));
            } else if (type.equals("gameFinish") && timed) {
                await(playing);
            }
        }
        await(playing);
    }

    private static void await(CompletableFuture<Void> game) throws IOException {
        try {
            game.join();
        } catch (CompletionException e) {
            throw new IOException("a game failed: " + e.getMessage(), e);
        }
    }

    private static void play(Player player, JsonNode game) {
        try {
            player.play(game);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Iterable<JsonNode> stream(String path) throws IOException {
        var lines = new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(request("GET", path).getInputStream());
        return () -> lines;
    }

    /** Returns false if it came too late: the game had ended, or the challenge was withdrawn. */
    boolean post(String path) throws IOException {
        HttpURLConnection http = request("POST", path);
        if (List.of(400, 404).contains(http.getResponseCode())) {
            return false;
        }
        http.getInputStream().close();
        return true;
    }

    private HttpURLConnection request(String method, String path) throws IOException {
        while (true) {
            HttpURLConnection http =
                    (HttpURLConnection) site.resolve(path).toURL().openConnection();
            http.setRequestMethod(method);
            http.setRequestProperty("Authorization", "Bearer " + token);
            if (http.getResponseCode() != TOO_MANY_REQUESTS) {
                return http;
            }
            int seconds = http.getHeaderFieldInt("Retry-After", SECONDS_TO_WAIT);
            http.disconnect();
            try {
                TimeUnit.SECONDS.sleep(seconds);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("interrupted while the site asked us to wait");
            }
        }
    }
}
