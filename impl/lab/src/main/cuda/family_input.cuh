// Reads families from standard input on a thread of its own, a few chunks ahead of the trainer.
#pragma once

#include "failure.cuh"
#include "family.cuh"

#include <atomic>
#include <chrono>
#include <cstring>
#include <fcntl.h>
#include <thread>
#include <unistd.h>

// The families that go to the GPU together.
constexpr int CHUNK = 32768;

// The kernels index their tables by what is on a board, so they must see no other kind.
inline bool isPosition(const Board &b) {
    u64 kings = b.plane[1] & b.plane[2];
    return __builtin_popcountll(occupied(b)) <= 32 && !(kings & b.plane[0]) &&
           __builtin_popcountll(kings & b.black) == 1 && __builtin_popcountll(kings & ~b.black) == 1;
}

inline bool isFamily(const Family &family) {
    for (int member = 0; member < MEMBERS; member++) {
        if ((member == 0 || family.counts >> member & 1) && !isPosition(family.board[member])) {
            return false;
        }
    }
    return true;
}

// Waits for the first bytes of the input: a name, and the format's version.
inline void readInputHeader() {
    char header[8];
    if (isatty(STDIN_FILENO) || fread(header, sizeof header, 1, stdin) != 1) {
        fail("there is no input; pipe `lab.sh families` into this program");
    }
    if (memcmp(header, "PLYFAMS\1", sizeof header) != 0) {
        fail("the input is not from this version of `lab.sh families`");
    }
}

class FamilyInput {
  public:
    FamilyInput() {
        check(cudaMallocHost(&chunks, sizeof(Family) * CHUNK * AHEAD));
        fcntl(STDIN_FILENO, F_SETPIPE_SZ, 1 << 20);
        std::thread([this] {
            problem = readUntilProblem();
            hasStopped = true;
        }).detach();
    }

    bool hasChunk() const { return read > taken; }

    // Whether no chunk will ever come again. If so, whyEnded tells the cause.
    bool hasEnded() const { return hasStopped && !hasChunk(); }

    const std::string &whyEnded() const { return problem; }

    // Copies the next chunk to the GPU, waiting for it if need be.
    void take(Family *into) {
        while (!hasChunk()) {
            if (hasEnded()) {
                fail(problem);
            }
            pause();
        }
        check(cudaMemcpy(into, chunks + taken % AHEAD * CHUNK, sizeof(Family) * CHUNK, cudaMemcpyHostToDevice));
        taken++;
    }

  private:
    static constexpr int AHEAD = 8;

    static void pause() { std::this_thread::sleep_for(std::chrono::milliseconds(1)); }

    std::string readUntilProblem() {
        for (;; read++) {
            while (read - taken == AHEAD) {
                pause();
            }
            Family *chunk = chunks + read % AHEAD * CHUNK;
            long count = fread(chunk, sizeof(Family), CHUNK, stdin);
            for (long i = 0; i < count; i++) {
                if (!isFamily(chunk[i])) {
                    return "family " + std::to_string(read * CHUNK + i + 1) + " of the input is damaged";
                }
            }
            if (count < CHUNK) {
                return "the input ended after " + std::to_string(read * CHUNK + count) + " families";
            }
        }
    }

    Family *chunks;
    std::atomic<long> read{0}, taken{0};
    std::atomic<bool> hasStopped{false};
    std::string problem;
};
