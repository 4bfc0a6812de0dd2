package io.github.plyglass.impl.job;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.CRC32;

/** A line of a log: a CRC-32 and some fields, with tabs between them. */
public final class CheckedLine {
    private CheckedLine() {}

    /** Returns the line, with its line feed. */
    public static String of(List<String> fields) {
        String body = fields.stream().map(CheckedLine::escaped).collect(Collectors.joining("\t"));
        return checksum(body) + "\t" + body + "\n";
    }

    /** Returns the fields of a line without its ending; none if its checksum is wrong. */
    public static List<String> fields(String line) {
        int tab = line.indexOf('\t');
        String body = line.substring(tab + 1);
        if (tab < 0 || !line.substring(0, tab).equals(checksum(body))) {
            return List.of();
        }
        return Arrays.stream(body.split("\t", -1)).map(CheckedLine::unescaped).collect(Collectors.toList());
    }

    private static String checksum(String body) {
        CRC32 sum = new CRC32();
        sum.update(body.getBytes(StandardCharsets.UTF_8));
        return String.format("%08x", sum.getValue());
    }

    private static String escaped(String field) {
        return field.replace("%", "%25")
                .replace("\t", "%09")
                .replace("\n", "%0A")
                .replace("\r", "%0D");
    }

    private static String unescaped(String field) {
        return field.replace("%0D", "\r")
                .replace("%0A", "\n")
                .replace("%09", "\t")
                .replace("%25", "%");
    }
}
