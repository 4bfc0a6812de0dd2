// A network in training. It runs on the file's own integers, so rounding costs nothing at the end.
#pragma once

#include "input_rows.cuh"

#include <cstddef>

constexpr int INPUTS = 768, BUCKETS = 8, SCALE = 8192;
constexpr float CENTIPAWNS_PER_UNIT = SCALE / 1048576.f;

// Every array of weights has these rows, of one weight for each neuron. The zones' rows come last.
constexpr int BIAS_ROW = 0, OUTPUT_ROW = 1, OUTPUT_BIAS_ROW = OUTPUT_ROW + 2 * BUCKETS,
              SHARED_ROW = OUTPUT_BIAS_ROW + 1, ZONE_ROW = SHARED_ROW + INPUTS;

// An output's bias is stored in units this large, so that it fits in 16 bits.
constexpr int OUTPUT_BIAS_UNIT = 16;

struct Student {
    int width, zoneCount;
    KingZones zones;
    float discount; // The share of a family's common error that is forgiven.
    float rate;     // The largest step size.
    float *weights, *slopes;
    float *means, *squares; // Adam's running averages of the slopes.
    int *rounded;           // In pairs. A zone's row includes the shared one.
    double *errors;         // Members, their squared errors, and the part of those that their families do not share.

    __host__ __device__ int rows() const { return ZONE_ROW + zoneCount * INPUTS; }
    size_t weightCount() const { return (size_t)rows() * width; }
};
