// Ends the program with a message.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

// Skips the destructors, since the thread that reads standard input may still be waiting.
[[noreturn]] inline void fail(const std::string &problem) {
    fflush(stdout);
    fprintf(stderr, "error: %s\n", problem.c_str());
    _Exit(1);
}

inline void check(cudaError_t result) {
    if (result != cudaSuccess) {
        fail(std::string("CUDA cannot use the GPU: ") + cudaGetErrorString(result));
    }
}
