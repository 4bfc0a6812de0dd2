package io.github.plyglass.spi;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.BoardSvg;
import io.github.plyglass.format.Epd;
import io.github.plyglass.format.EpdReader;
import io.github.plyglass.format.EpdWriter;
import io.github.plyglass.format.OpeningNames;
import io.github.plyglass.format.PgnConverter;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.format.PgnWriter;
import io.github.plyglass.format.PolyglotBook;
import io.github.plyglass.format.TextReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Path;

/** The work behind the static factories of the {@code format} package, which document it. */
public interface FormatProvider {
    PgnReader pgnReader(InputStream bytes, String name);

    PgnReader pgnReader(InputStream bytes, String name, Charset charset);

    PgnReader pgnReader(InputStream bytes, String name, long offset) throws IOException;

    PgnReader pgnReader(Reader characters, String name);

    TextReader textReader(InputStream bytes);

    PgnGame pgnGame(Position start);

    PgnGame parsePgn(String text);

    String pgnText(Game game);

    PgnWriter pgnWriter();

    PgnConverter pgnConverter(PgnWriter writer);

    PgnConverter epdConverter(boolean onlyFinal);

    Epd epd(Position position);

    Epd parseEpd(String text);

    EpdReader epdReader(InputStream bytes, String name);

    EpdReader epdReader(Reader characters, String name);

    EpdWriter epdWriter();

    PolyglotBook openBook(Path file);

    OpeningNames builtInOpeningNames();

    OpeningNames readOpeningNames(Path fileOrFolder);

    BoardSvg boardSvg(Position position);
}
