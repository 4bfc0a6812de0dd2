// Scores families with a student, and finds the slope of the loss for each weight.
#pragma once

#include "packed_pairs.cuh"
#include "student.cuh"

// The families in one step.
constexpr int BATCH = 8192;

// Errors count in expected points. The slow curve keeps large leads in order, where the steep one is flat.
__device__ inline float logistic(float x) { return 1 / (1 + expf(-x)); }
__device__ inline float points(float centipawns) {
    return 0.85f * logistic(centipawns / 105) + 0.5f * logistic(centipawns / 840);
}

__device__ inline float pointsSlope(float centipawns) {
    float steep = logistic(centipawns / 105), slow = logistic(centipawns / 840);
    return 0.85f * steep * (1 - steep) + 0.5f / 8 * slow * (1 - slow);
}

__device__ inline int activation(int sum) { return (clampTo(sum, 255) * clampTo(sum, 255) + 128) >> 8; }
__device__ inline float activationSlope(int sum) { return sum > 0 && sum < 255 ? sum / 128.f : 0; }
__device__ inline void add(float4 &sum, float4 term) {
    sum.x += term.x, sum.y += term.y, sum.z += term.z, sum.w += term.w;
}

__device__ inline u64 hashOf(u64 x) {
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9ull;
    x = (x ^ x >> 27) * 0x94d049bb133111ebull;
    return x ^ x >> 31;
}

// A block scores one family, with four neurons a thread. With a step above 0 it draws the family and adds up the
// slopes. A search compares related positions, so the loss forgives part of the error that a whole family shares.
__global__ void __launch_bounds__(384)
    scoreAndAddSlopes(const Family *families, u64 count, u64 step, const __grid_constant__ Student s) {
    __shared__ Family family;
    __shared__ RowChanges changes[MEMBERS][2];
    __shared__ int totals[MEMBERS];
    __shared__ float slopes[MEMBERS];
    const int t = threadIdx.x, stride = blockDim.x;
    if (t < MEMBERS) {
        totals[t] = 0;
    }
    listChanges(families + (step ? hashOf(step * BATCH + blockIdx.x) % count : blockIdx.x), family, changes, s.zones);
    const int2 *rows = (const int2 *)s.rounded + t;
    auto bucketOf = [&](int member) { return (__popcll(occupied(family.board[member])) - 1) * BUCKETS / 32; };
    auto outputRow = [&](int member, int side) {
        return OUTPUT_ROW + 2 * bucketOf(member) + (side ^ (family.blackToMove >> member & 1));
    };

    int2 sums[MEMBERS][2];
#pragma unroll
    for (int member = 0; member < MEMBERS; member++) {
        if (member > 0 && !(family.counts >> member & 1)) {
            continue;
        }
        int total = 0;
#pragma unroll
        for (int side = 0; side < 2; side++) {
            const RowChanges &c = changes[member][side];
            int2 sum = member == 0 || c.refresh ? rows[BIAS_ROW] : sums[0][side];
#pragma unroll 4
            for (int i = 0; i < c.adds + c.removals; i++) {
                int2 row = rows[(ZONE_ROW + (i < c.adds ? c.added[i] : c.removed[i - c.adds])) * stride];
                int sign = i < c.adds ? 1 : -1;
                sum.x += sign * row.x, sum.y += sign * row.y;
            }
            sums[member][side] = sum;
            int4 n = unpack(sum), w = unpack(rows[outputRow(member, side) * stride]);
            total += activation(n.x) * w.x + activation(n.y) * w.y + activation(n.z) * w.z + activation(n.w) * w.w;
        }
        total = __reduce_add_sync(WHOLE_WARP, total);
        if (t % 32 == 0) {
            atomicAdd(&totals[member], total);
        }
    }
    __syncthreads();

    if (t < 32) {
        bool counts = t < MEMBERS && family.counts >> t & 1;
        float guess = 0, error = 0, sign = family.blackToMove >> t & 1 ? -1 : 1;
        if (counts) {
            int bias = evenOf(s.rounded[OUTPUT_BIAS_ROW * s.width / 2 + bucketOf(t)]) * OUTPUT_BIAS_UNIT;
            guess = (totals[t] + bias) * CENTIPAWNS_PER_UNIT;
            error = points(guess) - points(family.score[t]);
        }
        float forWhite = sign * error, squared = error * error, members = max(1, __popcll(family.counts));
        for (int i = 1; i < MEMBERS; i *= 2) {
            forWhite += __shfl_xor_sync(WHOLE_WARP, forWhite, i), squared += __shfl_xor_sync(WHOLE_WARP, squared, i);
        }
        if (t < MEMBERS) {
            slopes[t] = (error - s.discount * sign * forWhite / members) * pointsSlope(guess);
        }
        if (t == 0 && !step) {
            atomicAdd(s.errors, (double)__popcll(family.counts));
            atomicAdd(s.errors + 1, (double)squared);
            atomicAdd(s.errors + 2, (double)(squared - forWhite * forWhite / members));
        }
        if (counts && step) {
            atomicAdd(s.slopes + OUTPUT_BIAS_ROW * s.width + 2 * bucketOf(t), slopes[t]);
        }
    }
    if (!step) {
        return;
    }
    __syncthreads();

    // Most members share the parent's rows, so their slopes are summed here and written once.
    float4 *out = (float4 *)s.slopes + t, ofBiases = {};
#pragma unroll
    for (int side = 0; side < 2; side++) {
        float4 ofParent = {}, ofReplyOutput = {};
        int replyRow = OUTPUT_ROW + ((outputRow(0, side) - OUTPUT_ROW) ^ 1);
#pragma unroll
        for (int member = MEMBERS - 1; member >= 0; member--) {
            float4 slope = {};
            if (family.counts >> member & 1) {
                int row = outputRow(member, side);
                int4 n = unpack(sums[member][side]), w = unpack(rows[row * stride]);
                float e = slopes[member];
                float4 ofOutput = {e * activation(n.x), e * activation(n.y), e * activation(n.z), e * activation(n.w)};
                if (row == replyRow) {
                    add(ofReplyOutput, ofOutput);
                } else {
                    atomicAdd(out + row * stride, ofOutput);
                }
                slope = {e * w.x * activationSlope(n.x), e * w.y * activationSlope(n.y), e * w.z * activationSlope(n.z),
                         e * w.w * activationSlope(n.w)};
                add(ofBiases, slope);
            } else if (member > 0) {
                continue;
            }
            const RowChanges &c = changes[member][side];
            if (member == 0) {
                add(slope, ofParent);
            } else if (!c.refresh) {
                add(ofParent, slope);
            }
            if (slope.x == 0 && slope.y == 0 && slope.z == 0 && slope.w == 0) {
                continue;
            }
            for (int i = 0; i < c.adds; i++) {
                atomicAdd(out + (ZONE_ROW + c.added[i]) * stride, slope);
            }
            float4 opposite = {-slope.x, -slope.y, -slope.z, -slope.w};
            for (int i = 0; i < c.removals; i++) {
                atomicAdd(out + (ZONE_ROW + c.removed[i]) * stride, opposite);
            }
        }
        atomicAdd(out + replyRow * stride, ofReplyOutput);
    }
    atomicAdd(out + BIAS_ROW, ofBiases);
}
