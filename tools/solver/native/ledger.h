/* The prover's transposition table. All threads share it without locks, since an entry is one word.
 *
 * A board is numbered in 56 bits and mixed one to one. The upper bits of that key choose a bucket
 * and the entry holds the others, so two boards are never mistaken for each other.
 */
#pragma once
#include <math.h>
#include <string.h>

#include "task.h"

enum { ROW_BITS = 28, KEY_BITS = 2 * ROW_BITS, TAG_BITS = 38, BUCKET_ENTRIES = 8 };

/* It has 2^bits buckets, and `bits` is at least KEY_BITS - TAG_BITS. */
typedef struct { uint64_t *entries; int64_t bits; } Ledger;

/* What is left of a task's proof: nothing if it holds, and INFINITY if it fails. The grain is the
 * cost of the dearest task in it that has only its forecast. It is a logarithm, and at least 1.
 * `round` is the round of vetting that is due before work on it begins, or 0. */
typedef struct { float cost; int16_t grain, round; } Outlook;
static const Outlook DONE = {0, 0}, FAILED = {INFINITY, 0}, UNKNOWN = {-1, 0};

/* From the lowest bit: the cost, as the middle of a float's bits; the grain of an open task or the
 * logarithm of a settled one's work; the round; the need, which is never 0; and the tag. */
enum { COST_BITS = 12, LEVEL_BITS = 6, ROUND_BITS = 2, NEED_BITS = 6, NAME_SHIFT = COST_BITS + LEVEL_BITS + ROUND_BITS };
enum { FAILED_CODE = (1 << COST_BITS) - 1, FLOAT_ONE = 0x3F800000, FLOAT_SHIFT = 17, CODES_PER_DOUBLING = 64 };
static inline int code_of(uint64_t entry) { return entry & FAILED_CODE; }
static inline int level_of(uint64_t entry) { return entry >> COST_BITS & 63; }
static inline int round_of(uint64_t entry) { return entry >> (COST_BITS + LEVEL_BITS) & 3; }
static inline int need_of(uint64_t entry) { return entry >> NAME_SHIFT & 63; }
static inline uint64_t tag_of(uint64_t entry) { return entry >> (64 - TAG_BITS); }

static inline float cost_of_code(uint32_t code) {
    const uint32_t bits = FLOAT_ONE + (code << FLOAT_SHIFT);
    float cost;
    memcpy(&cost, &bits, sizeof cost);
    return cost;
}

typedef struct { uint64_t *bucket, tag; } Slot;

/* A row's place among all C(78, 6) rows. Even a huge pit must fit, since the few beans beside it
 * lead to the same boards again and again. */
static inline uint64_t row_number(Row row) { return binomial[row_beans(row) + ROW_PITS - 1][ROW_PITS] + row_rank(row); }

static inline Slot slot_of(Ledger ledger, Board board) {
    const uint64_t all = (1ull << KEY_BITS) - 1;
    uint64_t key = (row_number(board.own) << ROW_BITS | row_number(board.other)) * 0x9E3779B97F4A7C15u & all;
    key = (key ^ key >> 29) * 0xBF58476D1CE4E5B9u & all;
    return (Slot){ledger.entries + (key >> (KEY_BITS - ledger.bits)) * BUCKET_ENTRIES, key & ((1ull << TAG_BITS) - 1)};
}

/* A task's outlook, if that is known. Who can force some pairs can force fewer, so a verdict also
 * serves other needs. */
static inline Outlook look_up(Slot slot, int need) {
    Outlook known = UNKNOWN;
    /* Most boards are new, which this finds with a few vector instructions. */
    uint64_t matches = 0;
#pragma omp simd reduction(| : matches)
    for (int at = 0; at < BUCKET_ENTRIES; at++) matches |= tag_of(slot.bucket[at]) == slot.tag;
    for (int at = 0; matches && at < BUCKET_ENTRIES; at++) {
        const uint64_t entry = __atomic_load_n(slot.bucket + at, __ATOMIC_RELAXED);
        if (tag_of(entry) != slot.tag || !entry) continue;
        if (code_of(entry) == 0 && need <= need_of(entry)) return DONE;
        if (code_of(entry) == FAILED_CODE && need >= need_of(entry)) return FAILED;
        if (need == need_of(entry)) known = (Outlook){cost_of_code(code_of(entry)), level_of(entry), round_of(entry)};
    }
    return known;
}

/* About the logarithm of the work that an entry saves. */
static inline int worth_of(uint64_t entry) {
    const bool is_settled = code_of(entry) == 0 || code_of(entry) == FAILED_CODE;
    return is_settled ? level_of(entry) : max(code_of(entry) / CODES_PER_DOUBLING - level_of(entry), 1);
}

static inline void write_down(Slot slot, int need, Outlook outlook, int64_t work) {
    uint32_t bits;
    memcpy(&bits, &outlook.cost, sizeof bits);
    uint64_t code = outlook.cost ? FAILED_CODE : 0, level = 64 - __builtin_clzll(work);
    if (outlook.cost && outlook.cost < INFINITY) {
        code = min(max(((int32_t)bits - FLOAT_ONE) >> FLOAT_SHIFT, 1), FAILED_CODE - 1);
        level = outlook.grain;
    }
    const uint64_t name = slot.tag << NEED_BITS | need;
    int place = 0, least = INT32_MAX;
    for (int at = 0; at < BUCKET_ENTRIES; at++) {
        const uint64_t entry = __atomic_load_n(slot.bucket + at, __ATOMIC_RELAXED);
        const int worth = entry >> NAME_SHIFT == name ? -1 : worth_of(entry);
        if (worth < least) least = worth, place = at;
    }
    __atomic_store_n(slot.bucket + place, ((name << ROUND_BITS | outlook.round) << LEVEL_BITS | level) << COST_BITS | code, __ATOMIC_RELAXED);
}
