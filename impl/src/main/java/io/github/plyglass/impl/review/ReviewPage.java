package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.impl.format.PageBoard;
import io.github.plyglass.impl.format.PageTemplate;
import io.github.plyglass.impl.format.XmlText;
import io.github.plyglass.impl.platform.Resources;
import io.github.plyglass.impl.review.Alternatives.Alternative;
import io.github.plyglass.play.GameReview;
import io.github.plyglass.play.JudgedMove;
import io.github.plyglass.play.Judgement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Fills in review.html. What is said about the game is in the markup, and the scripts only choose what to show. */
final class ReviewPage {
    private final GameReview review;
    private final PgnGame game;
    private final PgnAnnotations annotations;
    private final Map<ExplainedMove, List<Alternative>> alternatives;
    private final List<PgnNode> nodes;

    ReviewPage(
            GameReview review,
            PgnGame game,
            PgnAnnotations annotations,
            Map<ExplainedMove, List<Alternative>> alternatives) {
        this.review = review;
        this.game = game;
        this.annotations = annotations;
        this.alternatives = alternatives;
        this.nodes = game.mainLine();
    }

    String html() {
        Map<String, String> slots = new HashMap<>();
        slots.put("STYLE", PageTemplate.style() + PageBoard.style() + Resources.text("review/review.css"));
        slots.put(
                "SCRIPT",
                PageBoard.script()
                        + Resources.text("review/graph.js")
                        + Resources.text("review/lesson.js")
                        + Resources.text("review/review.js"));
        slots.put("BOARD", PageBoard.markup());
        slots.put(
                "RESULT",
                game.result().equals("*")
                        ? ""
                        : game.result().replace("1/2", "½").replace('-', '–'));
        slots.put("OCCASION", occasion());
        slots.put("WHITE", player(Color.WHITE));
        slots.put("BLACK", player(Color.BLACK));
        slots.put("ENDING", ending());
        slots.put("START", MoveNotes.board(game.root()));
        slots.put("SUMMARY", summary());
        slots.put("MOMENTS", moments());
        slots.put("MOVES", moves());
        slots.put("NOTES", notes());
        slots.put(
                "CHANCES",
                review.winningChances().stream().map(MoveNotes::percent).collect(Collectors.joining(" ")));
        slots.put("SEARCHER", XmlText.isolate(annotations.searcherName()));
        return PageTemplate.fill("review/review.html", slots);
    }

    private Optional<String> tag(String name) {
        return game.tag(name).filter(value -> !value.matches("[-?. ]*")).map(XmlText::isolate);
    }

    private String player(Color side) {
        String name = side.displayName();
        return tag(name).orElse(name)
                + tag(name + "Elo").map(elo -> " (" + elo + ")").orElse("");
    }

    private String ending() {
        GameEnding ending = new GameEnding(game, annotations.moves(), review.winningChances());
        Optional<String> move = ending.decidingPly()
                .map(ply -> "<button type=\"button\" data-ply=\"" + (ply + 1) + "\">"
                        + MoveNotes.label(annotations.moves().get(ply).orElseThrow()) + "</button>");
        return (ending.sentence() + " " + ending.decision(move)).strip();
    }

    private String occasion() {
        List<String> parts = new ArrayList<>();
        review.opening().ifPresent(opening -> parts.add(XmlText.isolate(opening.toString())));
        tag("Event").ifPresent(parts::add);
        tag("Date").ifPresent(date -> parts.add(date.replace(".??", "")));
        return String.join(" · ", parts);
    }

    private String summary() {
        StringBuilder rows = new StringBuilder(row("Accuracy", side -> figure(review.accuracy(side), "%.0f%%")));
        rows.append(row("Average loss", side -> figure(review.averageLoss(side), "%.3f")));
        rows.append(countRow("Inaccuracies", Judgement.INACCURACY));
        rows.append(countRow("Mistakes", Judgement.MISTAKE));
        return rows.append(countRow("Blunders", Judgement.BLUNDER)).toString();
    }

    private static String figure(OptionalDouble value, String format) {
        return value.isPresent() ? String.format(Locale.ROOT, format, value.getAsDouble()) : "–";
    }

    private String countRow(String name, Judgement error) {
        return row(
                name + " <b class=\"" + error + "\">" + error.symbol() + "</b>",
                side -> review.moves(side).stream()
                        .filter(move -> move.judgement() == error)
                        .count());
    }

    private static String row(String name, Function<Color, Object> value) {
        return "<tr><th scope=\"row\">" + name + "<td>" + value.apply(Color.WHITE) + "<td>" + value.apply(Color.BLACK)
                + "\n";
    }

    private String moments() {
        List<JudgedMove> turningPoints = review.turningPoints();
        StringBuilder items = new StringBuilder();
        for (int ply = 0; ply < nodes.size(); ply++) {
            Optional<ExplainedMove> move = annotations.moves().get(ply).filter(turningPoints::contains);
            if (move.isPresent()) {
                items.append("<li><button type=\"button\" data-ply=\"" + (ply + 1) + "\">" + MoveNotes.label(move.get())
                        + " " + MoveNotes.prose(move.get().reason()) + "</button>\n");
            }
        }
        return items.length() == 0 ? "<li>No mistake changed the course of this game." : items.toString();
    }

    private String moves() {
        StringBuilder list = new StringBuilder();
        for (int ply = 0; ply < nodes.size(); ply++) {
            PgnNode node = nodes.get(ply);
            Position before = node.parent().orElseThrow().position();
            if (before.sideToMove() == Color.WHITE || ply == 0) {
                list.append("\n<span class=\"number\">" + before.fullmoveNumber() + ".</span>");
                list.append(before.sideToMove() == Color.WHITE ? "" : "<span>…</span>");
            }
            Judgement judgement =
                    annotations.moves().get(ply).map(JudgedMove::judgement).orElse(Judgement.GOOD);
            list.append("<button type=\"button\" tabindex=\"-1\" class=\"" + judgement + "\" data-ply=\"" + (ply + 1)
                    + "\">" + node.san().orElseThrow() + judgement.symbol() + "</button>");
        }
        return list.toString();
    }

    private String notes() {
        StringBuilder notes = new StringBuilder();
        for (int ply = 0; ply < nodes.size(); ply++) {
            PgnNode node = nodes.get(ply);
            notes.append(annotations
                    .moves()
                    .get(ply)
                    .map(move -> MoveNotes.note(node, move, alternatives.getOrDefault(move, List.of())))
                    .orElseGet(() -> "<article hidden" + MoveNotes.board(node)
                            + "><p>A null move: the player passes.</p></article>\n"));
        }
        return notes.toString();
    }
}
