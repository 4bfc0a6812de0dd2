/*
 * Puts libfathom behind a line protocol, for the lab's tablebase checks. Its argument is the folder of tables.
 *
 *   probe POSITION   prints the result with the counter at zero, and then, if there are DTZ files, the result with the
 *                    counter, the distance, and "move result distance" for each move
 *   keep POSITION    adds a position to those that are timed
 *   time PASSES      probes them all so many times, and prints the nanoseconds of CPU time and the sum of the results
 *
 * A POSITION is eight bitboards in hexadecimal, the 50-move counter, the en passant square and whether White moves.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tbprobe.h>
#include <time.h>

enum { MAX_KEPT = 1000000 };

struct position {
    uint64_t men[8];
    unsigned counter, en_passant, white_moves;
};

static struct position read_position(void) {
    struct position p;
    int fields = 0;
    for (int i = 0; i < 8; i++) fields += scanf("%" SCNx64, &p.men[i]);
    if (fields + scanf("%u %u %u", &p.counter, &p.en_passant, &p.white_moves) != 11) exit(2);
    return p;
}

#define MEN(p) (p)->men[0], (p)->men[1], (p)->men[2], (p)->men[3], (p)->men[4], (p)->men[5], (p)->men[6], (p)->men[7]

static int wdl(const struct position *p) {
    return (int) tb_probe_wdl(MEN(p), 0, 0, p->en_passant, p->white_moves) - TB_DRAW;
}

static void print_values(unsigned result) {
    printf(" %d %u", (int) TB_GET_WDL(result) - TB_DRAW, TB_GET_DTZ(result));
}

static void probe(const struct position *p) {
    static const char *const promotions[] = {"", "q", "r", "b", "n"};
    unsigned moves[TB_MAX_MOVES];
    printf("%d", wdl(p));
    unsigned root = tb_probe_root(MEN(p), p->counter, 0, p->en_passant, p->white_moves, moves);
    if (root != TB_RESULT_FAILED && root != TB_RESULT_CHECKMATE && root != TB_RESULT_STALEMATE) {
        print_values(root);
        for (unsigned *move = moves; *move != TB_RESULT_FAILED; move++) {
            unsigned from = TB_GET_FROM(*move), to = TB_GET_TO(*move);
            printf(" %c%u%c%u%s", 'a' + from % 8, 1 + from / 8, 'a' + to % 8, 1 + to / 8, promotions[TB_GET_PROMOTES(*move)]);
            print_values(*move);
        }
    }
    puts("");
}

static long long cpu_nanos(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

int main(int argc, char **argv) {
    static struct position kept[MAX_KEPT];
    int count = 0, passes;
    char command[8];
    if (argc != 2 || !tb_init(argv[1])) return 2;
    while (scanf("%7s", command) == 1) {
        if (strcmp(command, "probe") == 0) {
            struct position p = read_position();
            probe(&p);
        } else if (strcmp(command, "keep") == 0 && count < MAX_KEPT) {
            kept[count++] = read_position();
        } else if (strcmp(command, "time") == 0 && scanf("%d", &passes) == 1) {
            long long start = cpu_nanos(), sum = 0;
            for (int pass = 0; pass < passes; pass++) {
                for (int i = 0; i < count; i++) sum += wdl(&kept[i]);
            }
            printf("%lld %lld\n", cpu_nanos() - start, sum);
        } else {
            return 2;
        }
        fflush(stdout);
    }
    return 0;
}
