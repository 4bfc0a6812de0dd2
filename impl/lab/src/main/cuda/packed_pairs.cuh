// Two 16-bit sums share an int, so that one addition serves both.
#pragma once

__host__ __device__ inline int pack(int even, int odd) { return odd * 65536 + even; }
__host__ __device__ inline int evenOf(int pair) { return (short)pair; }
__host__ __device__ inline int oddOf(int pair) { return (pair + 0x8000) >> 16; }

__device__ inline int4 unpack(int2 pairs) { return {evenOf(pairs.x), oddOf(pairs.x), evenOf(pairs.y), oddOf(pairs.y)}; }

__device__ inline int clampTo(int value, int most) { return min(max(value, 0), most); }
