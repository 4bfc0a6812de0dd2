// Trains Plyglass networks on a GPU, from families of positions on standard input and a teacher network's scores.
// site/docs/training.md has the recipe. This is the only file to compile, and it needs sm_90 or later.
#include "adam.cuh"
#include "arguments.cuh"
#include "backpropagation.cuh"
#include "family_input.cuh"
#include "network_file.cuh"
#include "teacher_file.cuh"

#include <filesystem>
#include <random>

constexpr int REPORTS = 20, REPORTS_PER_SAVE = 4;

// Training begins once the buffer has this many families, or is full.
constexpr long FIRST_FAMILIES = 16l * HELD_OUT;

// The share of the time over which the step size rises. A trained network would be harmed by a sudden start.
constexpr double RISE_FROM_NOTHING = 0.002, RISE_FROM_NETWORK = 0.12;

static std::vector<float> randomWeights(const Student &s) {
    std::vector<float> weights(s.weightCount());
    std::mt19937 random(1);
    std::normal_distribution<float> normal;
    for (int i = 0; i < ZONE_ROW * s.width; i++) {
        int row = i / s.width;
        weights[i] = row == BIAS_ROW         ? 20
                     : row >= SHARED_ROW     ? 14 * normal(random)
                     : row < OUTPUT_BIAS_ROW ? 3 * normal(random)
                                             : 0;
    }
    return weights;
}

static Student studentOnDevice(Student s, const std::vector<float> &weights) {
    s.weights = toDevice(weights);
    s.slopes = deviceZeros<float>(weights.size());
    s.means = deviceZeros<float>(weights.size());
    s.squares = deviceZeros<float>(weights.size());
    s.rounded = deviceZeros<int>(weights.size() / 2);
    s.errors = deviceZeros<double>(3);
    takeStep(s, 0); // Only rounds the weights.
    return s;
}

static void printErrors(const Student &s, const char *name, const Family *families) {
    check(cudaMemset(s.errors, 0, 3 * sizeof(double)));
    scoreAndAddSlopes<<<HELD_OUT, s.width / 4>>>(families, HELD_OUT, 0, s);
    std::vector<double> errors = toHost(s.errors, 3);
    printf("; %s %.6f (within families %.6f)", name, errors[1] / errors[0], errors[2] / errors[0]);
}

class TrainingRun {
  public:
    TrainingRun(const Arguments &arguments, const Teacher &teacher, const std::vector<Student> &students)
        : arguments(arguments), teacher(teacher), students(students), heldOut(deviceZeros<Family>(HELD_OUT)),
          buffer(deviceZeros<Family>(arguments.bufferFamilies)) {}

    void holdOutAndFillBuffer() {
        for (int at = 0; at < HELD_OUT; at += CHUNK) {
            takeAndLabel(heldOut + at);
        }
        // A sample of the teacher's labels, by which to check a change to its kernel.
        writeAtomically(arguments.folder + "/held-out.bin", toHost(heldOut, CHUNK).data(), CHUNK * sizeof(Family));
        // Games that were under way reach a little past the held-out chunks, so one chunk is dropped.
        takeAndLabel(buffer);
        while (families < std::min(arguments.bufferFamilies, FIRST_FAMILIES)) {
            addChunk();
        }
    }

    // The step size rises, and then falls in a straight line to nothing when the time is up.
    void train() {
        auto begun = std::chrono::steady_clock::now();
        double done = 0, rise = arguments.from.empty() ? RISE_FROM_NOTHING : RISE_FROM_NETWORK;
        for (long step = 1, reports = 0; done < 1; step++) {
            if (input.hasChunk()) {
                addChunk();
            } else if (input.hasEnded()) {
                save();
                fail(input.whyEnded() + "; what was learnt so far is saved in " + arguments.folder);
            }
            std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - begun;
            done = std::min(1.0, elapsed.count() / arguments.seconds);
            for (const Student &s : students) {
                scoreAndAddSlopes<<<BATCH, s.width / 4>>>(buffer, std::min(families, arguments.bufferFamilies), step,
                                                          s);
                takeStep(s, s.rate * std::min(done / rise, 1.0) * (1 - done));
            }
            // Keeps the clock from running ahead of the GPU.
            if (step % 4 == 0) {
                check(cudaDeviceSynchronize());
            }
            if (done * REPORTS >= reports + 1) {
                report(done, step);
                if (++reports % REPORTS_PER_SAVE == 0 || done == 1) {
                    save();
                }
            }
        }
    }

  private:
    void takeAndLabel(Family *into) {
        input.take(into);
        labelFamilies<<<CHUNK, TEACHER_THREADS>>>(into, teacher);
        check(cudaGetLastError());
    }

    // Once the buffer is full, a chunk replaces the oldest.
    void addChunk() {
        takeAndLabel(buffer + families % arguments.bufferFamilies);
        families += CHUNK;
    }

    void report(double done, long step) const {
        printf("%3.0f%%: %ld steps, %ld families", 100 * done, step, families);
        for (const Student &s : students) {
            printErrors(s, "held out", heldOut);
            printErrors(s, "trained on", buffer);
        }
        check(cudaGetLastError());
        printf("\n");
        fflush(stdout);
    }

    void save() const {
        for (size_t i = 0; i < students.size(); i++) {
            writeNetwork(students[i], arguments.folder + "/" + arguments.shapes[i].fileName);
        }
    }

    const Arguments arguments;
    const Teacher teacher;
    const std::vector<Student> students;
    Family *const heldOut, *const buffer;
    FamilyInput input;
    long families = 0; // All that have gone into the buffer.
};

int main(int count, char **words) {
    // All that the user gave is checked before the GPU is needed.
    Arguments arguments = parseArguments({words + 1, words + count});
    std::vector<std::vector<float>> firstWeights;
    for (const Shape &shape : arguments.shapes) {
        firstWeights.push_back(arguments.from.empty() ? randomWeights(shape.student)
                                                      : readNetwork(shape.student, arguments.from));
    }
    readInputHeader();
    TeacherWeights teacher = readTeacher(arguments.teacher);
    std::error_code problem;
    std::filesystem::create_directories(arguments.folder, problem);
    if (problem) {
        fail("the folder " + arguments.folder + " cannot be made: " + problem.message());
    }

    std::vector<Student> students;
    for (size_t i = 0; i < firstWeights.size(); i++) {
        students.push_back(studentOnDevice(arguments.shapes[i].student, firstWeights[i]));
    }
    TrainingRun run(arguments, teacherOnDevice(teacher), students);
    run.holdOutAndFillBuffer();
    run.train();
    _Exit(0); // The thread that reads the input never ends by itself.
}
