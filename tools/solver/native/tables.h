/* Endgame tables: the value of every board with a small, even number of beans.
 *
 * A board's value is what the mover gets of its beans, less what the opponent gets. Captures are
 * even and the last beans go to one side, so a table needs only the mover's share in pairs of
 * beans, which takes four bits.
 *
 * A level holds the boards with one number of beans. It has a part for each split of them between
 * the rows, ordered by the rank of the other row and then by that of the mover's.
 */
#pragma once
#include "board.h"

enum { MAX_TABLE_BEANS = 30 };

extern int64_t binomial[ALL_BEANS + ROW_PITS][ROW_PITS + 1];
extern int64_t part_start[MAX_TABLE_BEANS + 1][MAX_TABLE_BEANS + 1];

/* The levels that a caller has mapped into memory, up to `beans`. */
typedef struct {
    int64_t beans;
    const uint8_t *levels[MAX_TABLE_BEANS / 2 + 1];
} Tables;

static inline int64_t rows_with(int beans) { return binomial[beans + ROW_PITS - 1][ROW_PITS - 1]; }

/* A row's place among those with as many beans. Moving beans forward lowers it. */
static inline int64_t row_rank(Row row) {
    const Row sums = running_sums(row);
    int64_t rank = 0;
    for (int pit = 0; pit < ROW_PITS - 1; pit++) rank += binomial[pit_of(sums, pit) + pit][pit + 1];
    return rank;
}

static inline int64_t board_index(Board board) {
    const int own = row_beans(board.own), other = row_beans(board.other);
    return part_start[own][other] + row_rank(board.other) * rows_with(own) + row_rank(board.own);
}

static inline const uint8_t *table_byte(const Tables *tables, Board board, int64_t index) {
    return tables->levels[board_beans(board) / 2] + index / 2;
}

/* The pairs of beans that the mover gets. */
static inline int table_pairs(const Tables *tables, Board board) {
    const int64_t index = board_index(board);
    return *table_byte(tables, board, index) >> 4 * (index % 2) & 0xF;
}
