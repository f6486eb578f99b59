#include "tables.h"

#include <stdlib.h>

static long choose[MOST_KNOWN_BEANS + 12][12];
static long part_start[MOST_KNOWN_BEANS + 1][MOST_KNOWN_BEANS + 1];
static const uint8_t *table;

static long rows_with(int beans) { return choose[beans + 5][5]; }

__attribute__((constructor)) static void lay_out(void) {
    for (int n = 0; n < MOST_KNOWN_BEANS + 12; n++)
        for (int k = 0; k <= min(n, 11); k++)
            choose[n][k] = k ? choose[n - 1][k - 1] + choose[n - 1][k] : 1;
    long start = 0;
    for (int beans = 0; beans <= MOST_KNOWN_BEANS; beans += 2)
        for (int own = 0; own <= beans; own++) {
            part_start[own][beans - own] = start;
            start += rows_with(own) * rows_with(beans - own);
        }
}

static long rank(Row row) {
    long sum = 0;
    for (int index = 0, beans = 0; index < 5; index++) {
        beans += pit(row, index);
        sum += choose[beans + index][index + 1];
    }
    return sum;
}

long table_index(Board board) {
    const int own = row_beans(board.own), other = row_beans(board.other);
    return part_start[own][other] + rank(board.other) * rows_with(own) + rank(board.own);
}

void use_tables(const uint8_t *codes) { table = codes; }

int table_value(Board board) { return 4 * table[table_index(board)] - beans_on(board); }

int solved_value(const uint8_t *const *levels, Board board) {
    const int beans = beans_on(board);
    const long index = table_index(board) - part_start[0][beans];
    return 4 * (levels[beans / 2][index / 2] >> 4 * (index % 2) & 15) - beans;
}

static void deal(Board *boards, long start, Board board, int index, int left) {
    Row *row = index < PITS ? &board.own : &board.other;
    const Row bean = 1ull << 8 * (index % PITS);
    if (index < 2 * PITS - 1) {
        for (; left >= 0; left--, *row += bean) deal(boards, start, board, index + 1, left);
    } else {
        *row += left * bean;
        boards[table_index(board) - start] = board;
    }
}

long list_boards(int beans, Board *boards) {
    deal(boards, part_start[0][beans], (Board){0, 0}, 0, beans);
    return choose[beans + 11][11];
}

/* What the mover can force, and what it can be held to, in finitely many moves. */
typedef struct { int8_t lower, upper; } Bounds;

static Bounds tightened(Board board, const Bounds *level, long start) {
    int lower = -beans_on(board), upper = lower;
    for (int move = 0; move < PITS; move++) {
        if (!pit(board.own, move)) continue;
        int won;
        const Board child = play(board, move, &won);
        if (won) {
            lower = max(lower, won - table_value(child));
        } else {
            const Bounds reply = level[table_index(child) - start];
            lower = max(lower, -reply.upper);
            upper = max(upper, -reply.lower);
        }
    }
    return (Bounds){lower, max(lower, upper)};
}

/* Quiet moves can circle, so the bounds are tightened until none moves. */
long solve_level(int beans, Board *boards, uint8_t *codes) {
    const long size = list_boards(beans, boards), start = part_start[0][beans];
    Bounds *level = malloc(size * sizeof *level);
    for (long index = 0; index < size; index++) level[index] = (Bounds){-beans, beans};
    for (bool changed = true; changed;) {
        changed = false;
        for (long index = 0; index < size; index++) {
            const Bounds old = level[index];
            if (old.lower == old.upper) continue;
            level[index] = tightened(boards[index], level, start);
            changed |= level[index].lower != old.lower || level[index].upper != old.upper;
        }
    }
    long unsolved = 0;
    for (long index = 0; index < size; index++) {
        unsolved += level[index].lower != level[index].upper;
        codes[index] = (level[index].lower + beans) / 4;
    }
    free(level);
    return unsolved;
}
