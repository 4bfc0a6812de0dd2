package io.github.plyglass.examples.recipes;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.time.TimeLeft;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;

/** A bot for a site with Lichess's Bot API. It accepts standard chess with a clock, and plays one game at a time. */
public record SiteBot(URI site, String token, Searcher searcher) {
    public void run() throws IOException {
        SiteClient client = new SiteClient(site, token);
        client.playChallenges(SiteBot::isWelcome, game -> play(client, game));
    }

    private static boolean isWelcome(JsonNode challenge) {
        return challenge.at("/variant/key").asText().matches("standard|fromPosition")
                && !challenge.at("/timeControl/type").asText().matches("correspondence|unlimited");
    }

    private void play(SiteClient client, JsonNode announced) throws IOException {
        String id = announced.path("gameId").asText();
        Color color = announced.path("color").asText().equals("white") ? Color.WHITE : Color.BLACK;
        Game start = Game.start();
        int answered = -1; // an offer of a draw repeats the state, perhaps after the move has been sent
        for (JsonNode event : client.stream("/api/bot/game/stream/" + id)) {
            String fen = event.path("initialFen").asText("startpos");
            start = fen.equals("startpos")
                    ? start
                    : Game.from(Position.readFen(fen).position());
            JsonNode state = event.has("state") ? event.get("state") : event;
            String moves = state.path("moves").asText();
            Game game = moves.isEmpty() ? start : start.playAll(moves.split(" "));
            boolean myTurn = game.position().sideToMove() == color;
            if (state.path("status").asText().equals("started") && myTurn && game.plies() > answered) {
                answered = game.plies();
                client.post("/api/bot/game/" + id + "/move/" + think(game, state, color == Color.WHITE ? "w" : "b"));
            }
        }
    }

    private String think(Game game, JsonNode state, String side) {
        Duration time = Duration.ofMillis(state.path(side + "time").asLong());
        Duration increment = Duration.ofMillis(state.path(side + "inc").asLong());
        SearchLimits limits = SearchLimits.timeLeft(TimeLeft.of(time, increment));
        var result = searcher.search(game, limits.withMoveOverhead(Duration.ofMillis(300)));
        return game.position().uci(result.bestMove().orElseThrow());
    }
}
