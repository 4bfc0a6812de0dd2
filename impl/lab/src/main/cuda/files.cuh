// Reads files field by field, and writes them atomically.
#pragma once

#include "failure.cuh"

#include <cerrno>
#include <cstring>
#include <unistd.h>

// Reads the fields of a little-endian file in order. Each failure names the file.
class FileReader {
  public:
    explicit FileReader(const std::string &path) : path(path), file(fopen(path.c_str(), "rb")) {
        if (!file) {
            refuseWithSystemError();
        }
    }

    FileReader(const FileReader &) = delete;

    ~FileReader() { fclose(file); }

    [[noreturn]] void refuse(const std::string &problem) const { fail(path + " " + problem); }

    void read(void *into, size_t size) {
        if (fread_unlocked(into, 1, size, file) == size) {
            return;
        }
        if (ferror(file)) {
            refuseWithSystemError();
        }
        refuse("is cut short: it ends after " + std::to_string(offset()) + " bytes");
    }

    template <class T> T next() {
        T value;
        read(&value, sizeof value);
        return value;
    }

    // Reads as many bytes as the text has, and tells whether they are that text.
    bool nextIs(const std::string &text) {
        std::string found(text.size(), 0);
        found.resize(fread(found.data(), 1, found.size(), file));
        if (ferror(file)) {
            refuseWithSystemError();
        }
        return found == text;
    }

    void skip(long size) { fseek(file, size, SEEK_CUR); }

    long offset() const { return ftell(file); }

    bool isAtEnd() { return getc(file) == EOF; }

  private:
    [[noreturn]] void refuseWithSystemError() const { refuse(std::string("cannot be read: ") + strerror(errno)); }

    std::string path;
    FILE *file;
};

// Whenever the program or the machine stops, the file is either as it was or complete.
inline void writeAtomically(const std::string &path, const void *bytes, size_t size) {
    std::string draft = path + "." + std::to_string(getpid()) + ".tmp";
    FILE *file = fopen(draft.c_str(), "wb");
    bool isWritten = file && fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && fsync(fileno(file)) == 0 &&
                     fclose(file) == 0 && rename(draft.c_str(), path.c_str()) == 0;
    if (!isWritten) {
        std::string cause = strerror(errno);
        remove(draft.c_str());
        fail(path + " cannot be written: " + cause);
    }
}
