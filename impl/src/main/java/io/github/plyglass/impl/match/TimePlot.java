package io.github.plyglass.impl.match;

import io.github.plyglass.impl.format.BidiText;
import io.github.plyglass.impl.format.XmlText;
import io.github.plyglass.impl.match.TimeCurve.Point;
import io.github.plyglass.play.MatchPlayer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Draws two players' time left against their moves, as SVG. */
final class TimePlot {
    private static final int WIDTH = 800;
    private static final int HEIGHT = 460;
    private static final int LEFT = 70;
    private static final int RIGHT = WIDTH - 24;
    private static final int TOP = 92;
    private static final int BOTTOM = HEIGHT - 52;

    /** A move that fewer than one game in so many has reached is left out, as its mean is mostly noise. */
    private static final int RAREST = 20;

    private static final int LONGEST_LABEL = 90;

    private final StringBuilder svg = new StringBuilder();
    private final Axis moves;
    private final Axis seconds;

    /** A scale from zero, in steps of 1, 2 or 5 times a power of ten. */
    private record Axis(BigDecimal step, int steps) {
        static Axis upTo(double most, int mostSteps) {
            int exponent = (int) Math.floor(Math.log10(most / mostSteps));
            BigDecimal step = Stream.of(1, 2, 5, 10, 20)
                    .map(digit -> BigDecimal.valueOf(digit).scaleByPowerOfTen(exponent))
                    .filter(candidate -> candidate.doubleValue() * mostSteps >= most)
                    .findFirst()
                    .orElseThrow();
            return new Axis(step, (int) Math.ceil(most / step.doubleValue()));
        }

        double share(double value) {
            return value / (step.doubleValue() * steps);
        }

        BigDecimal tick(int index) {
            return step.multiply(BigDecimal.valueOf(index)).stripTrailingZeros();
        }
    }

    private TimePlot(List<Point> first, List<Point> second) {
        double most = Stream.concat(first.stream(), second.stream())
                .mapToDouble(Point::most)
                .filter(time -> time > 0)
                .max()
                .orElse(1);
        moves = Axis.upTo(Math.max(10, Math.max(first.size(), second.size()) - 1), 10);
        seconds = Axis.upTo(most, 7);
    }

    static String svg(String title, TimeCurve first, TimeCurve second) {
        TimePlot plot = new TimePlot(common(first), common(second));
        plot.frame(title);
        plot.curve(first, "#0b6fb8", "none", 48);
        plot.curve(second, "#d2600a", "7 3", 68);
        return plot.svg.append("</svg>\n").toString();
    }

    private static List<Point> common(TimeCurve curve) {
        List<Point> points = curve.points();
        int count = 0;
        while (count < points.size()
                && (long) points.get(count).games() * RAREST >= points.get(0).games()) {
            count++;
        }
        return points.subList(0, count);
    }

    private void frame(String title) {
        add(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d' viewBox='0 0 %1$d %2$d' role='img'"
                        + " font-family='sans-serif' font-size='13' fill='#222'>",
                WIDTH, HEIGHT);
        add("<title>%s</title>", XmlText.escape(title));
        add("<rect width='%d' height='%d' fill='#fff'/>", WIDTH, HEIGHT);
        add("<text x='%d' y='26' font-size='16' font-weight='bold'>%s</text>", LEFT, XmlText.escape(title));
        for (int i = 0; i <= seconds.steps; i++) {
            double y = y(seconds.tick(i).doubleValue());
            add("<path d='M%d %.1fH%d' stroke='%s'/>", LEFT, y, RIGHT, i == 0 ? "#555" : "#e2e2e2");
            add(
                    "<text x='%d' y='%.1f' text-anchor='end'>%s</text>",
                    LEFT - 8, y + 4, seconds.tick(i).toPlainString());
        }
        for (int i = 0; i <= moves.steps; i++) {
            double x = x(moves.tick(i).doubleValue());
            add("<path d='M%.1f %dv5' stroke='#555'/>", x, BOTTOM);
            add(
                    "<text x='%.1f' y='%d' text-anchor='middle'>%s</text>",
                    x, BOTTOM + 20, moves.tick(i).toPlainString());
        }
        add("<text x='%d' y='%d' text-anchor='middle'>Moves after the opening</text>", (LEFT + RIGHT) / 2, HEIGHT - 10);
        add(
                "<text transform='translate(18 %d) rotate(-90)' text-anchor='middle'>Seconds left</text>",
                (TOP + BOTTOM) / 2);
    }

    private void curve(TimeCurve curve, String color, String dashes, int legendY) {
        List<Point> points = common(curve);
        String stroke = "fill='none' stroke='" + color + "' stroke-width='2' stroke-dasharray='" + dashes + "'";
        if (!points.isEmpty()) {
            if (points.get(0).games() > 1) {
                List<String> back = coordinates(points, Point::least);
                Collections.reverse(back);
                add(
                        "<polygon points='%s %s' fill='%s' fill-opacity='0.13'/>",
                        String.join(" ", coordinates(points, Point::most)), String.join(" ", back), color);
            }
            add("<polyline points='%s' %s/>", String.join(" ", coordinates(points, Point::mean)), stroke);
        }
        add("<path d='M%d %dh27' %s/>", LEFT, legendY - 4, stroke);
        add("<text x='%d' y='%d'>%s</text>", LEFT + 35, legendY, label(curve.player()));
    }

    private static String label(MatchPlayer player) {
        String settings = player.control().isUnlimited()
                ? "no time control"
                : player.control() + ", " + player.clock().name() + " clock";
        String label = BidiText.isolate(player.name()) + " (" + settings + ")";
        return XmlText.escape(label.length() <= LONGEST_LABEL ? label : label.substring(0, LONGEST_LABEL) + "…");
    }

    private List<String> coordinates(List<Point> points, ToDoubleFunction<Point> value) {
        List<String> coordinates = new ArrayList<>();
        for (int move = 0; move < points.size(); move++) {
            coordinates.add(String.format(Locale.ROOT, "%.1f,%.1f", x(move), y(value.applyAsDouble(points.get(move)))));
        }
        return coordinates;
    }

    private double x(double move) {
        return LEFT + (RIGHT - LEFT) * moves.share(move);
    }

    private double y(double time) {
        return BOTTOM - (BOTTOM - TOP) * seconds.share(time);
    }

    @SuppressWarnings("AnnotateFormatMethod") // the annotation would be a dependency
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
