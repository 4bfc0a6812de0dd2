package io.github.plyglass.examples.recipes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.plyglass.chess.Game;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.time.TimeLeft;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.time.Duration;
import java.util.List;

/** A bot for a site with Lichess's Bot API. It accepts standard chess, and plays one game at a time. */
public record SiteBot(URI site, String token, Searcher searcher) {
    public void run() throws IOException {
        for (JsonNode event : call("GET", "/api/stream/event")) {
            String type = event.path("type").asText();
            if (type.equals("challenge")) {
                String answer = event.at("/challenge/variant/key").asText().equals("standard") ? "/accept" : "/decline";
                call("POST", "/api/challenge/" + event.at("/challenge/id").asText() + answer);
            } else if (type.equals("gameStart")) {
                String color = event.at("/game/color").asText();
                play(event.at("/game/gameId").asText(), color.equals("white") ? "w" : "b");
            }
        }
    }

    private void play(String id, String side) throws IOException {
        int answered = -1; // an offer of a draw repeats the state, perhaps after the move has been sent
        for (JsonNode event : call("GET", "/api/bot/game/stream/" + id)) {
            JsonNode state = event.has("state") ? event.get("state") : event;
            String moves = state.path("moves").asText();
            Game game = moves.isEmpty() ? Game.start() : Game.start().playAll(moves.split(" "));
            boolean myTurn = side.equals(game.plies() % 2 == 0 ? "w" : "b");
            if (state.path("status").asText().equals("started") && myTurn && game.plies() > answered) {
                answered = game.plies();
                Duration time = Duration.ofMillis(state.path(side + "time").asLong());
                Duration increment = Duration.ofMillis(state.path(side + "inc").asLong());
                SearchLimits limits = SearchLimits.timeLeft(TimeLeft.of(time, increment));
                var result = searcher.search(game, limits.withMoveOverhead(Duration.ofMillis(300)));
                String move = game.position().uci(result.bestMove().orElseThrow());
                call("POST", "/api/bot/game/" + id + "/move/" + move);
            }
        }
    }

    private Iterable<JsonNode> call(String method, String path) throws IOException {
        HttpURLConnection http = (HttpURLConnection) site.resolve(path).toURL().openConnection();
        http.setRequestMethod(method);
        http.setRequestProperty("Authorization", "Bearer " + token);
        if (List.of(400, 404).contains(http.getResponseCode()) && method.equals("POST")) {
            return List.of(); // the game had ended, or the challenge was withdrawn
        }
        var lines = new ObjectMapper().readerFor(JsonNode.class).<JsonNode>readValues(http.getInputStream());
        return method.equals("POST") ? lines.readAll() : () -> lines;
    }
}
