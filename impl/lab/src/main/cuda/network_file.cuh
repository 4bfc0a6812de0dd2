// Reads and writes version 2 of the format that the page of the package impl.neural defines.
#pragma once

#include "device_memory.cuh"
#include "files.cuh"
#include "packed_pairs.cuh"
#include "student.cuh"

constexpr char NETWORK_MAGIC[] = "PLYGLNET";
constexpr int NETWORK_VERSION = 2;

struct Crc32 {
    unsigned state = ~0u;

    void add(const void *bytes, size_t size) {
        for (size_t i = 0; i < size; i++) {
            state ^= ((const unsigned char *)bytes)[i];
            for (int bit = 0; bit < 8; bit++) {
                state = state >> 1 ^ (0xedb88320 & -(state & 1));
            }
        }
    }

    unsigned value() const { return ~state; }
};

// All that comes before the weights.
inline std::string networkHeader(const Student &s) {
    int fields[] = {NETWORK_VERSION, INPUTS, s.width, BUCKETS, SCALE};
    return NETWORK_MAGIC + std::string((const char *)fields, sizeof fields) +
           std::string((const char *)s.zones.of, sizeof s.zones.of);
}

// Returns the weights of a network that this program wrote in the student's shape.
inline std::vector<float> readNetwork(const Student &s, const std::string &path) {
    FileReader file(path);
    std::string header = networkHeader(s);
    if (!file.nextIs(NETWORK_MAGIC)) {
        file.refuse("is not a Plyglass network; if it is gzipped, unpack it");
    }
    if (!file.nextIs(header.substr(strlen(NETWORK_MAGIC)))) {
        file.refuse("is not a network that distil wrote in the shape " + std::to_string(s.width) + ":" +
                    std::to_string(s.zoneCount));
    }
    Crc32 crc;
    crc.add(header.data(), header.size());
    auto next = [&](auto value) {
        file.read(&value, sizeof value);
        crc.add(&value, sizeof value);
        return value;
    };
    std::vector<float> weights(s.weightCount());
    auto readRows = [&](int first, int count, auto type) {
        for (int i = first * s.width; i < (first + count) * s.width; i++) {
            weights[i] = next(type);
        }
    };
    for (int bucket = 0; bucket < BUCKETS; bucket++) {
        weights[OUTPUT_BIAS_ROW * s.width + 2 * bucket] = next(int32_t()) / OUTPUT_BIAS_UNIT;
    }
    readRows(BIAS_ROW, 1, int16_t());
    readRows(SHARED_ROW, INPUTS, int16_t());
    readRows(OUTPUT_ROW, 2 * BUCKETS, int16_t());
    readRows(ZONE_ROW, s.zoneCount * INPUTS, int8_t());
    if (file.next<unsigned>() != crc.value() || !file.isAtEnd()) {
        file.refuse("is damaged: its checksum does not match");
    }
    return weights;
}

inline void writeNetwork(const Student &s, const std::string &path) {
    std::vector<int> pairs = toHost(s.rounded, s.weightCount() / 2);
    auto weight = [&](int i) { return i % 2 ? oddOf(pairs[i / 2]) : evenOf(pairs[i / 2]); };
    std::string bytes = networkHeader(s);
    auto put = [&](int value, int size) { bytes.append((const char *)&value, size); };
    auto putRows = [&](int first, int count) {
        for (int i = first * s.width; i < (first + count) * s.width; i++) {
            put(weight(i), 2);
        }
    };
    for (int bucket = 0; bucket < BUCKETS; bucket++) {
        put(weight(OUTPUT_BIAS_ROW * s.width + 2 * bucket) * OUTPUT_BIAS_UNIT, 4);
    }
    putRows(BIAS_ROW, 1);
    putRows(SHARED_ROW, INPUTS);
    putRows(OUTPUT_ROW, 2 * BUCKETS);
    for (int i = 0; i < s.zoneCount * INPUTS * s.width; i++) {
        put(weight(ZONE_ROW * s.width + i) - weight(SHARED_ROW * s.width + i % (INPUTS * s.width)), 1);
    }
    Crc32 crc;
    crc.add(bytes.data(), bytes.size());
    put(crc.value(), 4);
    writeAtomically(path, bytes.data(), bytes.size());
}
