/* Depth-first proof-number search (df-pn), from a claim down to the tables.
 *
 * Each claim has a proof and a disproof number: how much work seems to be left to settle it either
 * way. The guide gives the first numbers. The search goes on with the child that seems cheapest to
 * refute, and comes back when another one looks clearly better.
 *
 * A number is zero only by counting, by the tables or by the children's zeros. A move that returns
 * to a board on the path counts for neither side, so no verdict rests on a repetition or on the
 * path, and each may be kept for good.
 */
#include "search.h"

#include <math.h>

static const float SETTLED = 1e30f;  /* the other number, where one is zero */
static const float CIRCLING = 1e20f; /* both numbers of a move that goes round in a circle */
static const float PATIENCE = 2;     /* how much worse than the next child one may come to look */
enum { LONGEST_PATH = 400 };

/* What is known of a board. It holds the whole board, so no hash collision can spoil a proof. */
typedef struct {
    Board board;
    Numbers numbers; /* of the last claim that was left open */
    uint32_t work;
    uint8_t need;    /* of that claim */
    uint8_t holds;   /* the largest need that is proven */
    uint8_t fails;   /* the smallest that is refuted */
} Entry;

struct Bucket { Entry entries[2]; };
_Static_assert(sizeof(Bucket) == 64, "a bucket is a cache line, and solver.py allots them");

static Bucket *bucket_of(const Search *search, Board board) {
    uint64_t hash = board.own * 0x9E3779B97F4A7C15u + board.other;
    hash = (hash ^ hash >> 29) * 0xBF58476D1CE4E5B9u;
    return &search->buckets[(hash >> 32) * search->bucket_count >> 32];
}

static Entry *find_entry(Bucket *bucket, Board board) {
    for (int at = 0; at < 2; at++)
        if (same_board(bucket->entries[at].board, board)) return &bucket->entries[at];
    return 0;
}

static void remember(Search *search, Claim claim, Numbers numbers, int64_t work) {
    Bucket *bucket = bucket_of(search, claim.board);
    Entry *entry = find_entry(bucket, claim.board);
    if (!entry) {
        entry = &bucket->entries[bucket->entries[1].work < bucket->entries[0].work];
        *entry = (Entry){claim.board, .fails = UINT8_MAX};
    }
    entry->work = work < UINT32_MAX - entry->work ? entry->work + work : UINT32_MAX;
    if (numbers.proof == 0) entry->holds = max(entry->holds, claim.need);
    else if (numbers.disproof == 0) entry->fails = min(entry->fails, claim.need);
    else entry->need = claim.need, entry->numbers = numbers;
}

static Numbers numbers_of(Verdict verdict) {
    return verdict == HOLDS ? (Numbers){0, SETTLED} : (Numbers){SETTLED, 0};
}

/* Finds a claim's numbers without the guide, if they are known. */
static bool recall(const Search *search, Claim claim, Numbers *numbers) {
    Verdict verdict = verdict_at_sight(search->tables, claim);
    if (!verdict) {
        const Entry *entry = find_entry(bucket_of(search, claim.board), claim.board);
        if (!entry) return false;
        verdict = claim.need <= entry->holds ? HOLDS : claim.need >= entry->fails ? FAILS : OPEN;
        *numbers = entry->numbers;
        if (!verdict) return claim.need == entry->need;
    }
    *numbers = numbers_of(verdict);
    return true;
}

static void prefetch(const Search *search, Board board) {
    if (board_beans(board) > search->tables->beans) __builtin_prefetch(bucket_of(search, board));
    else __builtin_prefetch(table_byte(search->tables, board, board_index(board)));
}

/* Whether a child of path[ply] is on the path, with the same side to move. */
static bool circles(const Board *path, int ply, Board child) {
    for (int at = ply - 1; at >= 0 && board_beans(path[at]) == board_beans(child); at -= 2)
        if (same_board(path[at], child)) return true;
    return ply + 1 == LONGEST_PATH;
}

static float least(float a, float b) { return a < b ? a : b; }
static float most(float a, float b) { return a > b ? a : b; }

/* Works on an open claim until one of its numbers reaches its limit. */
static Numbers work_on(Search *search, Claim claim, Numbers limits, Board *path, int ply) {
    const int64_t began = search->nodes++;
    path[ply] = claim.board;
    Claim children[ROW_PITS];
    Numbers of[ROW_PITS], numbers;
    bool known[ROW_PITS], stuck[ROW_PITS] = {0};
    const int count = counterclaims(claim, children);
    for (int at = 0; at < count; at++) prefetch(search, children[at].board);
    for (int at = 0; at < count; at++) {
        known[at] = recall(search, children[at], &of[at]);
        if (known[at] && of[at].disproof == 0) {
            remember(search, claim, numbers_of(HOLDS), 1);
            return numbers_of(HOLDS);
        }
    }
    for (int at = 0; at < count; at++) {
        if (known[at] && of[at].proof == 0) continue;
        stuck[at] = circles(path, ply, children[at].board);
        if (stuck[at]) of[at] = (Numbers){CIRCLING, CIRCLING};
        else if (!known[at]) of[at] = likely_numbers(search->guide, children[at]);
    }
    for (;;) {
        int best = 0;
        for (int at = 1; at < count; at++)
            if (of[at].disproof < of[best].disproof) best = at;
        float second = SETTLED, others = 0;
        for (int at = 0; at < count; at++)
            if (at != best) second = least(second, of[at].disproof), others += of[at].proof;
        numbers = (Numbers){of[best].disproof, least(others + of[best].proof, SETTLED)};
        if (numbers.proof >= limits.proof || numbers.disproof >= limits.disproof) break;
        if (stuck[best] || search->nodes >= search->node_limit) break;

        /* The first limit is a little above the child's number even where floats round it away. */
        const Numbers child_limits = {
            least(most(limits.disproof - others, 1.01f * of[best].proof), SETTLED),
            least(limits.proof, PATIENCE * second),
        };
        of[best] = work_on(search, children[best], child_limits, path, ply + 1);
        stuck[best] = least(of[best].proof, of[best].disproof) >= CIRCLING;
    }
    remember(search, claim, numbers, search->nodes - began);
    return numbers;
}

Verdict decide(Search *search, Board board, int need) {
    const Claim claim = {board, need};
    Board path[LONGEST_PATH];
    Numbers numbers;
    if (!recall(search, claim, &numbers) || (numbers.proof && numbers.disproof))
        numbers = work_on(search, claim, (Numbers){SETTLED, SETTLED}, path, 0);
    return numbers.proof == 0 ? HOLDS : numbers.disproof == 0 ? FAILS : OPEN;
}

/* Where to begin asking: exact within the tables, and the guide's opinion above them. */
int first_guess(const Search *search, Board board) {
    if (board_beans(board) <= search->tables->beans) return table_pairs(search->tables, board);
    return max(0, min(lroundf(likely_pairs(search->guide, board)), board_beans(board) / 2));
}
