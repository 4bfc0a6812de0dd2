// Reads the teacher from the file that Stockfish 17.1's export_net writes.
#pragma once

#include "device_memory.cuh"
#include "files.cuh"
#include "teacher.cuh"

#include <cstddef>

struct TeacherWeights {
    std::vector<int> biases, rows, material;
    std::vector<TeacherLayers> layers;
};

constexpr char NOT_THE_TEACHER[] = "is not the large network of Stockfish 17.1";

// Reads a block of signed LEB128 numbers, which follows its name and its length in bytes.
inline std::vector<int> readNumbers(FileReader &file, size_t count) {
    if (!file.nextIs("COMPRESSED_LEB128")) {
        file.refuse(std::string(NOT_THE_TEACHER) + ": a block of weights is missing");
    }
    long length = file.next<unsigned>(), end = file.offset() + length;
    if (length < (long)count) {
        file.refuse(std::string(NOT_THE_TEACHER) + ": it has too few weights");
    }
    std::vector<int> numbers(count);
    for (int &number : numbers) {
        unsigned shift = 0, byte;
        do {
            if (shift >= 32) {
                file.refuse("is damaged at byte " + std::to_string(file.offset()));
            }
            byte = file.next<unsigned char>();
            number |= (byte & 127) << shift;
            shift += 7;
        } while (byte & 128);
        if (byte & 64 && shift < 32) {
            number |= ~0u << shift;
        }
    }
    if (file.offset() != end) {
        file.refuse(std::string(NOT_THE_TEACHER) + ": a block of weights has another size");
    }
    return numbers;
}

inline TeacherWeights readTeacher(const std::string &path) {
    constexpr int HASH_BYTES = 4;
    FileReader file(path);
    if (!file.nextIs("\x20\x2f\xf3\x7a")) {
        file.refuse(NOT_THE_TEACHER);
    }
    file.skip(HASH_BYTES);
    long descriptionBytes = file.next<unsigned>();
    file.skip(descriptionBytes + HASH_BYTES);
    TeacherWeights weights;
    weights.biases = readNumbers(file, TEACHER_WIDTH);
    weights.rows = readNumbers(file, (size_t)TEACHER_WIDTH * TEACHER_ROWS);
    weights.material = readNumbers(file, 8 * TEACHER_ROWS);
    weights.layers.resize(8);
    for (TeacherLayers &bucket : weights.layers) {
        file.skip(HASH_BYTES);
        file.read(&bucket, offsetof(TeacherLayers, padding));
    }
    if (!file.isAtEnd()) {
        file.refuse(std::string(NOT_THE_TEACHER) + ": it is too long");
    }
    return weights;
}

inline const int4 *packedOnDevice(const std::vector<int> &numbers) {
    std::vector<int> pairs(numbers.size() / 2);
    for (size_t i = 0; i < pairs.size(); i++) {
        pairs[i] = pack(numbers[2 * i], numbers[2 * i + 1]);
    }
    return (const int4 *)toDevice(pairs);
}

inline Teacher teacherOnDevice(const TeacherWeights &weights) {
    Teacher teacher{};
    teacher.biases = packedOnDevice(weights.biases);
    teacher.rows = packedOnDevice(weights.rows);
    teacher.material = toDevice(weights.material);
    teacher.layers = toDevice(weights.layers);
    teacher.zones.inputs = 704;
    for (int i = 0; i < 32; i++) {
        teacher.zones.of[i] = 31 - i;
    }
    teacher.centipawnsPerUnit = 0.225f; // The scale that the search's margins expect.
    return teacher;
}
