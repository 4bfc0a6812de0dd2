// A family: a position, and the quiet positions after up to seven of its moves. The lab's FamilyWriter writes them.
#pragma once

using u64 = unsigned long long;

constexpr int MEMBERS = 8;

// The three bits of each square's type (pawn 1 to king 6), and Black's men.
struct Board {
    u64 plane[3], black;
};

// The first member is the parent. A bit for each member says whether Black is to move, and whether it is to be learnt.
struct Family {
    Board board[MEMBERS];
    short score[MEMBERS];
    unsigned char blackToMove, counts, unused[6];
};

static_assert(sizeof(Family) == 280, "FamilyWriter must agree");

__host__ __device__ inline u64 occupied(const Board &b) { return b.plane[0] | b.plane[1] | b.plane[2]; }

__device__ inline int typeAt(const Board &b, int square) {
    return (b.plane[0] >> square & 1) | (b.plane[1] >> square & 1) << 1 | (b.plane[2] >> square & 1) << 2;
}
