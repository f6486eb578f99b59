/* Solves one level of the tables, given the smaller ones.
 *
 * Moves without a capture stay in the level and may go round in circles. So each board keeps two
 * bounds: the pairs of beans that the mover can force, and those that it can be held to. Sweeps
 * tighten them until they meet. A circle never tightens a bound, so no value rests on a repetition.
 */
#include "tables.h"

#include <stdlib.h>

int64_t binomial[ALL_BEANS + ROW_PITS][ROW_PITS + 1];
int64_t part_start[MAX_TABLE_BEANS + 1][MAX_TABLE_BEANS + 1];

__attribute__((constructor)) static void lay_out_levels(void) {
    for (int n = 0; n < ALL_BEANS + ROW_PITS; n++) {
        binomial[n][0] = 1;
        for (int k = 1; n && k <= ROW_PITS; k++)
            binomial[n][k] = binomial[n - 1][k - 1] + binomial[n - 1][k];
    }
    for (int beans = 0; beans <= MAX_TABLE_BEANS; beans++)
        for (int own = 1; own <= beans; own++) {
            const int other = beans - own;
            part_start[own][other] =
                part_start[own - 1][other + 1] + rows_with(own - 1) * rows_with(other + 1);
        }
}

/* A board's children lie at the transposed place in their parts. Working in square tiles keeps
 * both in the cache. A tile's line is one row of the mover's, with a bit for each other row. */
enum { TILE = 64 };
typedef uint64_t Line;

typedef struct {
    int own_beans, other_beans;
    Row *own_rows, *other_rows; /* by rank */
    Line *open;                 /* the boards whose bounds differ, in the order of a sweep */
    bool swept;
} Part;

/* Both bounds share a byte, so a thread that reads another's part sees a pair that was true. */
typedef uint8_t Bounds;
static int lower_of(Bounds bounds) { return bounds & 0xF; }
static int upper_of(Bounds bounds) { return bounds >> 4; }
static Bounds bounds_of(int lower, int upper) { return lower | upper << 4; }
static Bounds load(const Bounds *at) { return __atomic_load_n(at, __ATOMIC_RELAXED); }

static int64_t tiles_for(int beans) { return (rows_with(beans) + TILE - 1) / TILE; }

static void deal_rows(Row *by_rank, Row row, int pit, int beans) {
    if (pit == ROW_PITS - 1) {
        row |= (Row)beans << 8 * pit;
        by_rank[row_rank(row)] = row;
        return;
    }
    for (int here = 0; here <= beans; here++)
        deal_rows(by_rank, row | (Row)here << 8 * pit, pit + 1, beans - here);
}

static Row *all_rows(int beans) {
    Row *rows = malloc(rows_with(beans) * sizeof *rows);
    deal_rows(rows, 0, 0, beans);
    return rows;
}

/* A part of a level, with all its boards open. */
Part *new_part(int own_beans, int other_beans, Bounds *level) {
    const int64_t boards = rows_with(own_beans) * rows_with(other_beans);
    Bounds *bounds = level + part_start[own_beans][other_beans];
    for (int64_t at = 0; at < boards; at++) bounds[at] = bounds_of(0, (own_beans + other_beans) / 2);

    Part *part = malloc(sizeof *part);
    *part = (Part){own_beans, other_beans, all_rows(own_beans), all_rows(other_beans)};
    part->open = malloc(tiles_for(own_beans) * tiles_for(other_beans) * TILE * sizeof(Line));
    Line *line = part->open;
    for (int64_t own = 0; own < rows_with(own_beans); own += TILE)
        for (int64_t other = 0; other < rows_with(other_beans); other += TILE) {
            const Line full = ~(Line)0 >> max(TILE - (rows_with(other_beans) - other), 0);
            for (int step = 0; step < TILE; step++)
                *line++ = own + step < rows_with(own_beans) ? full : 0;
        }
    return part;
}

void free_part(Part *part) {
    free(part->own_rows);
    free(part->other_rows);
    free(part->open);
    free(part);
}

typedef struct { int64_t open, tightened; } Progress;

static Line capturing_boards(Row own, const Row *others, Line open, Sowing sowing) {
    if (sowing.last < ROW_PITS) return is_captured(pit_of(own + sowing.own, sowing.last)) ? open : 0;
    Line capturing = 0;
    for (Line rest = open; rest; rest &= rest - 1) {
        const int at = __builtin_ctzll(rest);
        const int beans = pit_of(others[at] + sowing.other, sowing.last - ROW_PITS);
        capturing |= (Line)is_captured(beans) << at;
    }
    return capturing;
}

/* Tightens the open boards of a line, one move at a time. Returns those that stay open. */
static Line sweep_line(const Tables *tables, Bounds *level, const Part *part, int64_t own_rank,
                       int64_t first_other, Line open, Progress *progress) {
    const int pairs = (part->own_beans + part->other_beans) / 2;
    const Row own = part->own_rows[own_rank], *others = part->other_rows + first_other;
    int lower[TILE] = {0}, upper[TILE] = {0};
    for (int move = 0; move < ROW_PITS; move++) {
        if (!pit_of(own, move)) continue;
        const Sowing sowing = sowing_of(own, move);
        const Line capturing = capturing_boards(own, others, open, sowing);
        for (Line rest = part->swept ? 0 : capturing; rest; rest &= rest - 1) {
            /* Only the first sweep looks at captures. The lower bound remembers them. */
            const int at = __builtin_ctzll(rest);
            const Board child = sow((Board){own, others[at]}, sowing).board;
            lower[at] = max(lower[at], pairs - table_pairs(tables, child));
        }
        /* The other children differ in one row alone, so the rest of their index is the same. */
        const int kept = row_beans(own + sowing.own), given = 2 * pairs - kept;
        const Bounds *replies =
            level + part_start[given][kept] + row_rank(own + sowing.own) * rows_with(given);
        for (Line rest = open & ~capturing; rest; rest &= rest - 1) {
            const int at = __builtin_ctzll(rest);
            const Bounds reply = load(replies + row_rank(others[at] + sowing.other));
            lower[at] = max(lower[at], pairs - upper_of(reply));
            upper[at] = max(upper[at], pairs - lower_of(reply));
        }
    }
    Bounds *column = level + part_start[part->own_beans][part->other_beans] + own_rank;
    for (Line rest = open; rest; rest &= rest - 1) {
        const int at = __builtin_ctzll(rest);
        Bounds *bounds = column + (first_other + at) * rows_with(part->own_beans);
        const int least = max(lower[at], lower_of(*bounds)), most = max(upper[at], least);
        progress->tightened += *bounds != bounds_of(least, most);
        __atomic_store_n(bounds, bounds_of(least, most), __ATOMIC_RELAXED);
        open &= ~((Line)(least == most) << at);
    }
    progress->open += __builtin_popcountll(open);
    return open;
}

/* Different parts of a level may be swept at the same time. */
Progress sweep_part(const Tables *tables, Bounds *level, Part *part) {
    Progress progress = {0};
    Line *line = part->open;
    for (int64_t own = 0; own < rows_with(part->own_beans); own += TILE)
        for (int64_t other = 0; other < rows_with(part->other_beans); other += TILE)
            for (int step = 0; step < TILE; step++, line++)
                if (*line) *line = sweep_line(tables, level, part, own + step, other, *line, &progress);
    part->swept = true;
    return progress;
}

/* Packs a solved level into its own first half, which is then the table. */
void pack_level(Bounds *level, int64_t boards) {
    for (int64_t at = 0; at < boards; at += 2)
        level[at / 2] = lower_of(level[at]) | (at + 1 < boards ? lower_of(level[at + 1]) << 4 : 0);
}
