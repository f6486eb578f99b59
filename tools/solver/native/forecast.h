/* The forecast is a network that tells what a task will cost: the logarithm of the number of tasks
 * in its cheapest proof. It only orders the search: a bad one makes proofs slow, never wrong. */
#pragma once
#include "task.h"

/* forecast.py has the same sizes and layouts. */
enum {
    PIT_COUNTS = 36, FEW = 8, PAIR_COUNTS = ALL_BEANS / 2 + 1,
    FIRST_NEIGHBOURS = ALL_PITS * PIT_COUNTS * FEW,
    FIRST_NEED = FIRST_NEIGHBOURS + ALL_PITS * FEW * FEW,
    FIRST_ROW_TOTAL = FIRST_NEED + PAIR_COUNTS,
    FIRST_SPARE = FIRST_ROW_TOTAL + 2 * (ALL_BEANS + 1),
    INPUTS = FIRST_SPARE + PAIR_COUNTS,
    ACTIVE_INPUTS = 2 * ALL_PITS + 4,
    STAGES = PAIR_COUNTS * PAIR_COUNTS,
    WIDE = 128, NARROW = 32,
    WEIGHT_ONE = 64, /* a weight of 1 in the integer layers */
    GROUP = 4,       /* the wide units that one instruction multiplies */
};

typedef struct {
    uint8_t first[INPUTS][WIDE]; /* each weight plus WEIGHT_ONE, below 128 */
    int8_t second[WIDE / GROUP][NARROW][GROUP];
    float bias[STAGES][NARROW];
    float last[PAIR_COUNTS][NARROW];
    float offset[STAGES];
} Forecast;

/* The last layers have weights of their own for each number of beans, and for each need. */
static inline int pairs_of(Task task) { return board_beans(task.board) / 2; }
static inline int stage_of(Task task) { return pairs_of(task) * PAIR_COUNTS + task.need; }

void list_inputs(Task task, int inputs[ACTIVE_INPUTS]);
/* To the base 2. The task must be open at sight. */
float log_cost(const Forecast *forecast, Task task);
