package io.github.plyglass.impl.protocol.server;

import io.github.plyglass.impl.protocol.wire.CecpText;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.search.Searcher;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Writes the {@code feature} lines of a searcher. */
final class CecpFeatures {
    private CecpFeatures() {}

    static List<String> of(Searcher searcher, List<SearchOption> options) {
        List<String> lines = new ArrayList<>();
        lines.add("feature myname=" + quoted(searcher.name()) + " variants=" + quoted("normal," + CecpText.CHESS960));
        lines.add("feature ping=1 setboard=1 usermove=1 playother=1 nps=1 analyze=1 exclude=1");
        lines.add("feature sigint=0 colors=0 reuse=1 debug=1");
        for (SearchOption option : options) {
            if (option.hasName("Hash")) {
                lines.add("feature memory=1");
            } else if (option.hasName("Threads")) {
                lines.add("feature smp=1");
            } else if (option.hasName(GuiOptions.SYZYGY_PATH)) {
                lines.add("feature egt=" + quoted("syzygy"));
            } else {
                lines.add("feature option=" + quoted(option.name().replace(" ", "") + " " + control(option)));
            }
        }
        return lines;
    }

    private static String control(SearchOption option) {
        return switch (option.kind()) {
            case CHECK -> option.value().equals("true") ? "-check 1" : "-check 0";
            case SPIN -> "-spin " + option.value() + " " + option.minimum() + " " + option.maximum();
            case COMBO -> choices(option);
            case BUTTON -> "-button";
            case STRING -> (option.name().endsWith(" File") ? "-file " : "-string ") + option.value();
        };
    }

    private static String choices(SearchOption option) {
        StringJoiner text = new StringJoiner(" /// ", "-combo ", "");
        for (String choice : option.choices()) {
            text.add(choice.equals(option.value()) ? "*" + choice : choice);
        }
        return text.toString();
    }

    /** The protocol has no way to escape a quotation mark. */
    private static String quoted(String text) {
        return '"' + text.replace('"', '\'') + '"';
    }
}
