package io.github.plyglass.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PageTest {
    @Test
    void theContentsLeadToEachHeadingEvenIfTwoHaveOneName() {
        String page = Page.withAnchors(List.of("# Commands", "", "## Time", "### clock", "### time", "## Trees"));
        assertThat(Page.withContents(page))
                .startsWith(
                        "# Commands\n\n- **[Time](#time)**: [clock](#clock) [time](#time-1)\n- **[Trees](#trees)**:\n\n## Time");
    }
}
