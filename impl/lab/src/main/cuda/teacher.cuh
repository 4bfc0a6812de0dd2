// Labels families with the teacher, a network in the format of Stockfish 17.1's large one.
#pragma once

#include "input_rows.cuh"
#include "packed_pairs.cuh"

constexpr int TEACHER_WIDTH = 3072, TEACHER_ROWS = 32 * 704, TEACHER_THREADS = TEACHER_WIDTH / 16;

// The layers after the first, for one of the eight ranges of men on the board.
struct TeacherLayers {
    int bias0[16];
    signed char weight0[16][TEACHER_WIDTH];
    int bias1[32];
    signed char weight1[32][32];
    int bias2;
    signed char weight2[32];
    int padding[3];
};

struct Teacher {
    const int4 *rows, *biases;
    const int *material;
    const TeacherLayers *layers;
    KingZones zones;
    float centipawnsPerUnit;
};

__device__ inline void add(int4 &sum, int4 row, int sign) {
    sum.x += sign * row.x, sum.y += sign * row.y, sum.z += sign * row.z, sum.w += sign * row.w;
}

// Multiplies four neurons of the first half by their partners in the second, into the bytes of an int.
__device__ inline int products(int a, int b, int partnerA, int partnerB) {
    auto product = [](int x, int y) { return clampTo(x, 127) * clampTo(y, 127) >> 7; };
    return product(evenOf(a), evenOf(partnerA)) | product(oddOf(a), oddOf(partnerA)) << 8 |
           product(evenOf(b), evenOf(partnerB)) << 16 | product(oddOf(b), oddOf(partnerB)) << 24;
}

// One warp turns the second layer's sums into the teacher's score for the side to move.
__device__ int finishScore(const Teacher &teacher, const Board &board, int mover, const int *sums) {
    int lane = threadIdx.x % 32, bucket = (__popcll(occupied(board)) - 1) / 4;
    const TeacherLayers &layers = teacher.layers[bucket];
    int hidden = layers.bias1[lane];
    for (int i = 0; i < 15; i++) {
        long long sum = sums[i] + layers.bias0[i];
        hidden += layers.weight1[lane][i] * (int)min(127ll, sum * sum >> 19) +
                  layers.weight1[lane][15 + i] * clampTo(sum >> 6, 127);
    }
    int positional = __reduce_add_sync(WHOLE_WARP, layers.weight2[lane] * clampTo(hidden >> 6, 127)) + layers.bias2;
    positional = (positional + (sums[15] + layers.bias0[15]) * 9600ll / 8128) / 16;
    View us = viewOf(board, mover, teacher.zones), them = viewOf(board, mover ^ 1, teacher.zones);
    int balance = 0, material = 0, lead = 0;
    for (int square = lane; square < 64; square += 32) {
        int type = typeAt(board, square);
        if (type == 0) {
            continue;
        }
        balance += teacher.material[8 * rowOf(board, square, us, teacher.zones) + bucket] -
                   teacher.material[8 * rowOf(board, square, them, teacher.zones) + bucket];
        material += type == 1 ? 535 : type == 2 ? 781 : type == 3 ? 825 : type == 4 ? 1276 : type == 5 ? 2538 : 0;
        int pawns = type == 1 ? 1 : type <= 3 ? 3 : type == 4 ? 5 : type == 5 ? 9 : 0;
        lead += (board.black >> square & 1) == mover ? 100 * pawns : -100 * pawns;
    }
    balance = __reduce_add_sync(WHOLE_WARP, balance) / 2 / 16;
    material = __reduce_add_sync(WHOLE_WARP, material);
    lead = __reduce_add_sync(WHOLE_WARP, lead);
    float score = (125 * balance + 131 * positional) / 128.f;
    score *= fmaxf(0.5f, 1 - abs(balance - positional) / 18000.f) * (1 + material / 77777.f);
    score *= teacher.centipawnsPerUnit;
    // The teacher scores all easy wins much alike. People expect an extra queen to count for more than an extra knight.
    float surplus = fmaxf(0, (score < 0 ? -lead : lead) - 200),
          certainty = fminf(1, fmaxf(0, (fabsf(score) - 200) / 150));
    return (int)rintf(fminf(30000, fmaxf(-30000, score + copysignf(0.6f * surplus * certainty, score))));
}

// A block scores the members of one family that count, with 16 neurons a side in each thread.
__global__ void __launch_bounds__(TEACHER_THREADS)
    labelFamilies(Family *families, const __grid_constant__ Teacher teacher) {
    __shared__ Family family;
    __shared__ RowChanges changes[MEMBERS][2];
    __shared__ int sums[MEMBERS][16];
    int t = threadIdx.x;
    if (t < MEMBERS * 16) {
        sums[t / 16][t % 16] = 0;
    }
    listChanges(families + blockIdx.x, family, changes, teacher.zones);
    int4 parent[2][2] = {};
    for (int member = 0; member < MEMBERS; member++) {
        if (member > 0 && !(family.counts >> member & 1)) {
            continue;
        }
        int2 active[2];
#pragma unroll
        for (int side = 0; side < 2; side++) {
            const RowChanges &c = changes[member][side];
            int4 low = c.refresh ? teacher.biases[t] : parent[side][0];
            int4 high = c.refresh ? teacher.biases[TEACHER_THREADS + t] : parent[side][1];
#pragma unroll 2
            for (int i = 0; i < c.adds + c.removals; i++) {
                const int4 *row =
                    teacher.rows + (i < c.adds ? c.added[i] : c.removed[i - c.adds]) * (2 * TEACHER_THREADS) + t;
                add(low, row[0], i < c.adds ? 1 : -1);
                add(high, row[TEACHER_THREADS], i < c.adds ? 1 : -1);
            }
            if (member == 0) {
                parent[side][0] = low, parent[side][1] = high;
            }
            active[side] = {products(low.x, low.y, high.x, high.y), products(low.z, low.w, high.z, high.w)};
        }
        int mover = family.blackToMove >> member & 1;
        int2 us = mover ? active[1] : active[0], them = mover ? active[0] : active[1];
        const TeacherLayers &layers = teacher.layers[(__popcll(occupied(family.board[member])) - 1) / 4];
        int mine = 0;
#pragma unroll 8
        for (int i = 0; i < 16; i++) {
            int2 a = ((const int2 *)layers.weight0[i])[t], b = ((const int2 *)layers.weight0[i])[TEACHER_THREADS + t];
            int sum = __reduce_add_sync(
                WHOLE_WARP, __dp4a(us.x, a.x, __dp4a(us.y, a.y, __dp4a(them.x, b.x, __dp4a(them.y, b.y, 0)))));
            if (t % 32 == i) {
                mine = sum;
            }
        }
        if (t % 32 < 16) {
            atomicAdd(&sums[member][t % 32], mine);
        }
    }
    __syncthreads();
    for (int member = t / 32; member < MEMBERS; member += TEACHER_THREADS / 32) {
        if (!(family.counts >> member & 1)) {
            continue;
        }
        int score = finishScore(teacher, family.board[member], family.blackToMove >> member & 1, sums[member]);
        if (t % 32 == 0) {
            families[blockIdx.x].score[member] = score;
        }
    }
}
