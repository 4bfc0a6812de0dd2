package io.github.plyglass.shell.files;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.shell.ShellRun;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NoteCommandsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            e4; comment It's best.; comment "a; b"               | 1. e4 {It's best.} {a; b} *
            e4; comment old; arrow nf6; comment --clear new      | 1. e4 {[%cal Gg8f6]} {new} *
            e4; glyph ?; glyph +-; glyph !; glyph =; glyph 146   | 1. e4 $1 $10 $146 *
            e4; glyph !!; glyph off                              | 1. e4 *
            e4; arrow a1h8; arrow a1h8 red; arrow d5; arrow d5   | 1. e4 {[%cal Ra1h8]} *
            e4; e5; back 2; d4; d5; promote                      | 1. d4 (1. e4 e5) 1... d5 *
            e4; back; d4; d5; c4; back; delete variation         | 1. e4 *
            move e4 e5 nf3; back; delete                         | 1. e4 *
            e4; comment mine; undo; d4                           | 1. e4 {mine} (1. d4) *
            e4; comment mine; new; d4; new; reopen              | 1. e4 {mine} *
            e4; comment a; new; d4; comment b; new; reopen; reopen | 1. e4 {a} *
            e4; comment a; new; d4; comment b; new; c4; comment c; reopen; reopen; reopen | 1. c4 {c} *
            e4; comment a; new; d4; reopen; reopen               | 1. d4 *
            e4; tag White Ann; new; new; reopen                  | [White "Ann"]
            e4; new; d4; reopen; reopen                          | 1. d4 *
            e4; tag white Ann Lee                                | [White "Ann Lee"]
            e4; debug depth 1; continue; back; continue; e5; back; c5 | 1. e4 e5 (1... c5) *
            """)
    void theGameKeepsWhatIsWrittenOnIt(String commands, String pgn) {
        ShellRun run = ShellRun.jsonScript("set hash 1; " + commands + "; pgn");
        assertThat(run.err()).isEmpty();
        assertThat(run.json(-1).get("pgn").getAsString()).contains(pgn);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            glyph !                      | there is no move here
            e4; glyph good               | expected a glyph
            e4; promote                  | the main line already
            e4; delete variation         | this is the main line
            play depth 1; e4; delete     | 'takeback' changes its moves
            tag FEN x                    | 'position fen FEN' sets one up
            nf6                          | no white knight can reach f6
            back                         | this is the start
            """)
    void aRefusalSaysWhy(String commands, String message) {
        assertThat(ShellRun.script("set hash 1; " + commands).err()).contains(message);
    }
}
