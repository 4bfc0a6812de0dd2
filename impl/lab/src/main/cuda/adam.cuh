// Moves a student's weights against their slopes, and rounds them for the next step.
#pragma once

#include "packed_pairs.cuh"
#include "student.cuh"

// One step of Adam with weight decay, for a pair of weights.
__device__ inline float2 descend(const Student &s, int pair, float2 slope, float size, float kept, float most) {
    float2 weight = ((float2 *)s.weights)[pair], mean = ((float2 *)s.means)[pair], square = ((float2 *)s.squares)[pair];
    auto step = [&](float &w, float &m, float &v, float g) {
        m += 0.1f * (g - m);
        v += 0.002f * (g * g - v);
        w = fminf(most, fmaxf(-most, w * kept - size * m / (sqrtf(v) + 1e-3f)));
    };
    step(weight.x, mean.x, square.x, slope.x);
    step(weight.y, mean.y, square.y, slope.y);
    ((float2 *)s.weights)[pair] = weight, ((float2 *)s.means)[pair] = mean, ((float2 *)s.squares)[pair] = square;
    return weight;
}

__device__ inline float2 takeSlope(const Student &s, int pair) {
    float2 slope = ((float2 *)s.slopes)[pair];
    ((float2 *)s.slopes)[pair] = {0, 0};
    return slope;
}

// A thread has two neurons of one row. For an input, it also has them in every zone.
__global__ void adamStep(const __grid_constant__ Student s, float rate) {
    int pair = blockIdx.x * blockDim.x + threadIdx.x, row = pair / (s.width / 2), zoneStride = INPUTS * s.width / 2;
    float kept = 1 - 0.01f * rate;
    if (row < SHARED_ROW) {
        bool isOutput = row >= OUTPUT_ROW && row < OUTPUT_BIAS_ROW;
        float most = row == BIAS_ROW ? 500 : isOutput ? 127 : 30000;
        float2 w = descend(s, pair, takeSlope(s, pair), rate * (isOutput ? 64 : 256), kept, most);
        s.rounded[pair] = pack(rintf(w.x), rintf(w.y));
        return;
    }
    float2 shared = ((float2 *)s.weights)[pair], total = {0, 0};
    auto rounded = [](float shared, float change) {
        return (int)fminf(fminf(500, rintf(shared) + 127),
                          fmaxf(fmaxf(-500, rintf(shared) - 127), rintf(shared + change)));
    };
    s.rounded[pair] = pack(rintf(shared.x), rintf(shared.y));
#pragma unroll 4
    for (int zone = 1; zone <= s.zoneCount; zone++) {
        int at = pair + zone * zoneStride;
        float2 slope = takeSlope(s, at), change = descend(s, at, slope, rate * 192, 1 - 0.03f * rate, 127);
        total.x += slope.x, total.y += slope.y;
        s.rounded[at] = pack(rounded(shared.x, change.x), rounded(shared.y, change.y));
    }
    descend(s, pair, total, rate * 256, kept, 500);
}

inline void takeStep(const Student &s, float rate) { adamStep<<<ZONE_ROW * s.width / 128, 64>>>(s, rate); }
