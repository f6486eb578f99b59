/* The network of bohnen/ai/network.py. BEAN comes from there. */
#pragma once
#include "board.h"

enum {
    COUNTS = 36, PAIR_COUNTS = 8, TOTALS = 40,
    PAIRS = PAIR_COUNTS * PAIR_COUNTS,
    TRIO_FEATURES = 3 * COUNTS + 3 * PAIRS + TOTALS,
    TRIOS = 4, ACTIVE_IN_TRIO = 7,
    FEATURES = TRIOS * TRIO_FEATURES,
    TRIO_RANKS = (TOTAL_BEANS + 1) * (TOTAL_BEANS + 2) * (TOTAL_BEANS + 3) / 6,
};

/* Three neighbouring pits, in the low bits. */
static inline Row trio_of(Board board, int trio) {
    return (trio < 2 ? board.own : board.other) >> 24 * (trio & 1);
}

/* Numbers the ways to fill three pits, those with few beans first. */
static inline int trio_rank(Row pits) {
    const unsigned one = pit(pits, 0), two = one + pit(pits, 1), three = two + pit(pits, 2);
    return one + two * (two + 1) / 2 + three * (three + 1) * (three + 2) / 6;
}

static inline void trio_features(int trio, Row pits, int features[ACTIVE_IN_TRIO]) {
    const int first = trio * TRIO_FEATURES;
    int total = 0;
    for (int index = 0; index < 3; index++) {
        const int beans = pit(pits, index), next = pit(pits, (index + 1) % 3);
        const int pair = min(beans, PAIR_COUNTS - 1) * PAIR_COUNTS + min(next, PAIR_COUNTS - 1);
        *features++ = first + index * COUNTS + min(beans, COUNTS - 12 + beans % 12);
        *features++ = first + 3 * COUNTS + index * PAIRS + pair;
        total += beans;
    }
    *features = first + 3 * COUNTS + 3 * PAIRS + min(total, TOTALS - 1);
}

/* Even units add to the value, odd ones take from it. */
static inline int unit_sign(int unit) { return 1 - 2 * (unit & 1); }

typedef struct Network Network;

/* The mover's net future beans, times BEAN. */
int evaluate(const Network *network, Board board);
