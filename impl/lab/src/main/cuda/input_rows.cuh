// From the boards of a family to the rows of a first layer, for the teacher and the students alike.
#pragma once

#include "family.cuh"

constexpr unsigned WHOLE_WARP = 0xffffffffu;

// A side sees the board from its own end, with its king on files e to h.
struct View {
    int side, flips, zone;
};

// The zone of each square of files e to h, and the rows that a zone has.
struct KingZones {
    unsigned char of[32];
    int inputs; // 704 if both kings share their rows, else 768
};

__device__ inline View viewOf(const Board &b, int side, const KingZones &zones) {
    int king = __ffsll(b.plane[1] & b.plane[2] & (side ? b.black : ~b.black)) - 1;
    int flips = side * 56 | (king & 4 ? 0 : 7), seen = king ^ flips;
    return {side, flips, zones.of[(seen >> 3) * 4 + (seen & 3)]};
}

__device__ inline int rowOf(const Board &b, int square, View view, const KingZones &zones) {
    int type = typeAt(b, square) - 1, enemy = (b.black >> square & 1) ^ view.side;
    return view.zone * zones.inputs + min(128 * type + 64 * enemy, zones.inputs - 64) + (square ^ view.flips);
}

// How one side's sums for a member follow from the parent's, or from the biases after a refresh.
struct RowChanges {
    unsigned short added[32], removed[32];
    int adds, removals, refresh;
};

// Copies the family into shared memory, and lists the changes of each member that counts.
__device__ void listChanges(const Family *source, Family &family, RowChanges (&changes)[MEMBERS][2],
                            const KingZones &zones) {
    int t = threadIdx.x;
    if (t < (int)(sizeof(Family) / 8)) {
        ((u64 *)&family)[t] = ((const u64 *)source)[t];
    }
    __syncthreads();
    for (int job = t / 32; job < 2 * MEMBERS; job += blockDim.x / 32) {
        int member = job / 2, side = job % 2, lane = t % 32;
        if (member > 0 && !(family.counts >> member & 1)) {
            continue;
        }
        const Board &parent = family.board[0], &board = family.board[member];
        View view = viewOf(board, side, zones), parentView = viewOf(parent, side, zones);
        bool refresh = member == 0 || view.flips != parentView.flips || view.zone != parentView.zone;
        u64 changed = parent.black ^ board.black;
        for (int i = 0; i < 3; i++) {
            changed |= parent.plane[i] ^ board.plane[i];
        }
        u64 added = refresh ? occupied(board) : changed & occupied(board),
            removed = refresh ? 0 : changed & occupied(parent);
        RowChanges &c = changes[member][side];
        for (int square = lane; square < 64; square += 32) {
            u64 below = (1ull << square) - 1;
            if (added >> square & 1) {
                c.added[__popcll(added & below)] = rowOf(board, square, view, zones);
            }
            if (removed >> square & 1) {
                c.removed[__popcll(removed & below)] = rowOf(parent, square, view, zones);
            }
        }
        if (lane == 0) {
            c.adds = __popcll(added), c.removals = __popcll(removed), c.refresh = refresh;
        }
    }
    __syncthreads();
}
