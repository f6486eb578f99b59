/* The packed board of bohnen/ai/board.py: two rows of 8-bit pits, seen from the side to move. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Row;
typedef struct { Row own, other; } Board;

enum { PITS = 6, TOTAL_BEANS = 72 };
#define START ((Board){0x060606060606, 0x060606060606})

static inline int min(int a, int b) { return a < b ? a : b; }
static inline int max(int a, int b) { return a > b ? a : b; }

static inline int pit(Row row, int index) { return row >> 8 * index & 255; }
static inline int row_beans(Row row) { return row * 0x010101010101 >> 40 & 255; }
static inline int beans_on(Board board) { return row_beans(board.own + board.other); }
static inline int row_lead(Board board) { return row_beans(board.own) - row_beans(board.other); }
static inline bool same(Board a, Board b) { return a.own == b.own && a.other == b.other; }

/* By move and beans held: what sowing adds to the turned board, and the last pit there. */
typedef struct { Board added; int last; } Sowing;
extern Sowing sowings[PITS][TOTAL_BEANS + 1];

/* The board as the opponent sees it after a move. */
static inline Board play(Board board, int move, int *won) {
    const Sowing *sowing = &sowings[move][pit(board.own, move)];
    Board child = {board.other + sowing->added.own, board.own + sowing->added.other};
    *won = 0;
    for (int at = sowing->last;; at = at ? at - 1 : 2 * PITS - 1) {
        const int index = at < PITS ? at : at - PITS;
        const Row beans = pit(at < PITS ? child.own : child.other, index);
        if (beans != 2 && beans != 4 && beans != 6) return child;
        child.own -= at < PITS ? beans << 8 * index : 0;
        child.other -= at < PITS ? 0 : beans << 8 * index;
        *won += beans;
    }
}

/* SplitMix64. */
static inline uint64_t random_bits(uint64_t *state) {
    uint64_t bits = *state += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

static inline int random_move(Board board, uint64_t *state) {
    for (;;) {
        const int move = random_bits(state) % PITS;
        if (pit(board.own, move)) return move;
    }
}
