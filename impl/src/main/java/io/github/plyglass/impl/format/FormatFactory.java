package io.github.plyglass.impl.format;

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
import io.github.plyglass.spi.FormatProvider;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Path;

/** Makes what the static factories of the API's format package ask for. */
public final class FormatFactory implements FormatProvider {
    @Override
    public PgnReader pgnReader(InputStream bytes, String name) {
        return new PgnSplitter(new TextSource(bytes, null), name);
    }

    @Override
    public PgnReader pgnReader(InputStream bytes, String name, Charset charset) {
        return new PgnSplitter(new TextSource(bytes, charset), name);
    }

    @Override
    public PgnReader pgnReader(InputStream bytes, String name, long offset) throws IOException {
        return new GamePlace(1, offset, 0, 1, 1).reader(name, bytes);
    }

    @Override
    public PgnReader pgnReader(Reader characters, String name) {
        return new PgnSplitter(new TextSource(characters), name);
    }

    @Override
    public TextReader textReader(InputStream bytes) {
        return new TextLines(new TextSource(bytes, null), 1 << 20, "a line is limited to 1 MiB");
    }

    @Override
    public PgnGame pgnGame(Position start) {
        return new GameTree(start);
    }

    @Override
    public String pgnText(Game game) {
        return PgnGame.from(game).toString();
    }

    @Override
    public PgnGame parsePgn(String text) {
        return PgnSplitter.onlyGame(text);
    }

    @Override
    public PgnWriter pgnWriter() {
        return PgnExport.STANDARD;
    }

    @Override
    public PgnConverter pgnConverter(PgnWriter writer) {
        return Converter.toPgn(writer);
    }

    @Override
    public PgnConverter epdConverter(boolean onlyFinal) {
        return Converter.toEpd(onlyFinal);
    }

    @Override
    public Epd epd(Position position) {
        return new EpdRecord(position);
    }

    @Override
    public Epd parseEpd(String text) {
        return EpdParser.parse(text, "", 1);
    }

    @Override
    public EpdReader epdReader(InputStream bytes, String name) {
        return new EpdLines(new TextSource(bytes, null), name);
    }

    @Override
    public EpdReader epdReader(Reader characters, String name) {
        return new EpdLines(new TextSource(characters), name);
    }

    @Override
    public EpdWriter epdWriter() {
        return new EpdExport();
    }

    @Override
    public PolyglotBook openBook(Path file) {
        return BookFile.open(file);
    }

    @Override
    public OpeningNames builtInOpeningNames() {
        return OpeningFiles.BUILT_IN.get();
    }

    @Override
    public OpeningNames readOpeningNames(Path fileOrFolder) {
        return OpeningFiles.read(fileOrFolder);
    }

    @Override
    public BoardSvg boardSvg(Position position) {
        return BoardPicture.of(position);
    }
}
