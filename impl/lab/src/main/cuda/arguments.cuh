// The command line.
#pragma once

#include "failure.cuh"
#include "family_input.cuh"
#include "student.cuh"

#include <algorithm>
#include <vector>

// The first families of the input, which are never trained on.
constexpr int HELD_OUT = 8 * CHUNK;

constexpr char USAGE[] = R"(usage: lab.sh families ... | distil [--from=FILE] TEACHER FOLDER SECONDS BUFFER SHAPE...
  TEACHER      The large network of Stockfish 17.1, as its export_net writes it.
  FOLDER       Where the networks go. Each is named after its SHAPE, as 1024-16.net is.
  SECONDS      How long to train.
  BUFFER       How many of the latest families the GPU keeps, at 280 bytes each.
  SHAPE        WIDTH:ZONES[:DISCOUNT[:RATE]], such as 1024:16:0.65:0.0015. Several train side by side.
  --from=FILE  Go on from a network of that shape which distil wrote.)";

struct Shape {
    Student student; // Without its arrays.
    std::string fileName;
};

struct Arguments {
    std::string teacher, folder, from;
    double seconds;
    long bufferFamilies;
    std::vector<Shape> shapes;
};

inline double parseNumber(const std::string &name, const std::string &text, long least, long most, bool isWhole) {
    char *end;
    double value = strtod(text.c_str(), &end);
    if (text.empty() || *end || !(value >= least && value <= most) || (isWhole && value != (long)value)) {
        fail(name + " is a " + (isWhole ? "whole " : "") + "number from " + std::to_string(least) + " to " +
             std::to_string(most) + ", not '" + text + "'");
    }
    return value;
}

inline Shape parseShape(std::string text) {
    // clang-format off
    static const KingZones EIGHT = {{
        0, 1, 2, 3,   4, 4, 5, 5,   6, 6, 6, 6,   6, 6, 6, 6,
        7, 7, 7, 7,   7, 7, 7, 7,   7, 7, 7, 7,   7, 7, 7, 7}, INPUTS};
    static const KingZones SIXTEEN = {{
         0,  1,  2,  3,    4,  5,  6,  7,    8,  8,  9,  9,   10, 10, 11, 11,
        12, 12, 13, 13,   12, 12, 13, 13,   14, 14, 15, 15,   14, 14, 15, 15}, INPUTS};
    // clang-format on
    std::vector<std::string> fields(1);
    for (char c : text) {
        if (c == ':') {
            fields.emplace_back();
        } else {
            fields.back() += c;
        }
    }
    if (fields.size() < 2 || fields.size() > 4) {
        fail("a SHAPE is WIDTH:ZONES[:DISCOUNT[:RATE]], not '" + text + "'");
    }
    Student s{};
    s.width = parseNumber("WIDTH", fields[0], 256, 1536, true);
    if (s.width % 128 != 0) {
        fail("WIDTH is a multiple of 128, not '" + fields[0] + "'");
    }
    if (fields[1] != "8" && fields[1] != "16") {
        fail("ZONES is 8 or 16, not '" + fields[1] + "'");
    }
    s.zoneCount = std::stoi(fields[1]);
    s.zones = s.zoneCount == 8 ? EIGHT : SIXTEEN;
    s.discount = fields.size() > 2 ? parseNumber("DISCOUNT", fields[2], 0, 1, false) : 0.65;
    s.rate = fields.size() > 3 ? parseNumber("RATE", fields[3], 0, 1, false) : 0.0015;
    std::replace(text.begin(), text.end(), ':', '-');
    return {s, text + ".net"};
}

inline Arguments parseArguments(const std::vector<std::string> &words) {
    const std::string FROM = "--from=";
    Arguments arguments;
    std::vector<std::string> plain;
    for (const std::string &word : words) {
        if (word == "--help" || word == "-h") {
            puts(USAGE);
            exit(0);
        } else if (word.rfind(FROM, 0) == 0 && word != FROM) {
            arguments.from = word.substr(FROM.size());
        } else if (word.rfind("--", 0) == 0) {
            fail("'" + word + "' is no option\n" + USAGE);
        } else {
            plain.push_back(word);
        }
    }
    if (plain.size() < 5) {
        fail(std::string("there are too few arguments\n") + USAGE);
    }
    arguments.teacher = plain[0];
    arguments.folder = plain[1];
    arguments.seconds = parseNumber("SECONDS", plain[2], 1, 10'000'000, false);
    arguments.bufferFamilies = (long)parseNumber("BUFFER", plain[3], HELD_OUT, 10'000'000'000, true) / CHUNK * CHUNK;
    for (size_t i = 4; i < plain.size(); i++) {
        arguments.shapes.push_back(parseShape(plain[i]));
    }
    return arguments;
}
