#include "search.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "memory.h"
#include "tables.h"

/* A scored move is one int, which sorts as Python's tuple does: by value, beans won and move. */
enum { EXACT = 1, MOVE_SHIFT = 1, WON_SHIFT = 4, VALUE_SHIFT = 11 };
enum { INFINITE = 1000 * BEAN };
enum { FEWEST_SLOTS = 1 << 10, MOST_SLOTS = 1 << 22, NODES_PER_SLOT = 4 };

typedef struct {
    Board board;
    int ranked[PITS]; /* by value */
    int best_move;
    int16_t count, static_value, depth, lower, upper;
} Entry;

struct Searcher {
    const Network *network;
    SearchParams params;
    long nodes, budget, slots, solved_beans;
    const uint8_t *const *solved;
    double by_depth[MAX_DEPTH + 1], by_rank[PITS]; /* parts of a reduction */
    Entry table[];
};

Searcher *new_searcher(const Network *network, const SearchParams *params, long nodes) {
    long slots = FEWEST_SLOTS;
    while (slots < nodes / NODES_PER_SLOT && slots < MOST_SLOTS) slots *= 2;
    Searcher *searcher = in_huge_pages(sizeof *searcher + slots * sizeof(Entry));
    *searcher = (Searcher){network, *params, 0, nodes, slots};
    clear_table(searcher);
    for (int depth = 1; depth <= MAX_DEPTH; depth++)
        searcher->by_depth[depth] =
            params->reduction + params->reduction_per_log_depth * log(depth);
    for (int rank = 1; rank < PITS; rank++)
        searcher->by_rank[rank] = params->reduction_per_log_rank * log(rank);
    return searcher;
}

void free_searcher(Searcher *searcher) { free(searcher); }

void clear_table(Searcher *searcher) {
    memset(searcher->table, 0, searcher->slots * sizeof(Entry));
}

void use_solver_tables(Searcher *searcher, long beans, const uint8_t *const *levels) {
    searcher->solved_beans = beans;
    searcher->solved = levels;
}

bool is_known(const Searcher *searcher, Board board) {
    return beans_on(board) <= max(TABLE_BEANS, searcher->solved_beans);
}

static int known_value(const Searcher *searcher, Board board) {
    if (!board.own) return -beans_on(board);
    return beans_on(board) <= TABLE_BEANS ? table_value(board) : solved_value(searcher->solved, board);
}

static int move_of(int scored) { return scored >> MOVE_SHIFT & 7; }

static int score_move(const Searcher *searcher, Board board, int move) {
    int won;
    const Board child = play(board, move, &won);
    const int low_bits = won << WON_SHIFT | move << MOVE_SHIFT;
    if (child.own && !is_known(searcher, child))
        return (won * BEAN - evaluate(searcher->network, child)) * (1 << VALUE_SHIFT) | low_bits;
    return (won - known_value(searcher, child)) * BEAN * (1 << VALUE_SHIFT) | low_bits | EXACT;
}

/* The board's slot. It belongs to the board only until the next call. */
static Entry *look_up(Searcher *searcher, Board board) {
    searcher->nodes++;
    uint64_t key = board.own * 0xD6E8FEB86659FD93 + board.other;
    const long index = random_bits(&key) & (searcher->slots - 1);
    Entry *entry = &searcher->table[index], *spare = &searcher->table[index ^ 1];
    if (same(entry->board, board)) return entry;
    /* With a second choice, a large table loses next to nothing, and so acts as Python's dict. */
    if (same(spare->board, board)) return spare;
    if (entry->count && !spare->count) entry = spare;
    *entry = (Entry){.board = board, .depth = 1};
    for (int move = 0; move < PITS; move++) {
        if (!pit(board.own, move)) continue;
        const int scored = score_move(searcher, board, move);
        int place = entry->count++;
        for (; place && entry->ranked[place - 1] < scored; place--)
            entry->ranked[place] = entry->ranked[place - 1];
        entry->ranked[place] = scored;
    }
    const int first = entry->best_move = entry->ranked[0];
    const int optimism = first & EXACT ? 0 : searcher->params.optimism * BEAN;
    entry->static_value = entry->lower = entry->upper = (first >> VALUE_SHIFT) - optimism;
    searcher->nodes += entry->count;
    return entry;
}

static void move_to_front(int *ranked, int scored) {
    int place = 0;
    while (ranked[place] != scored) place++;
    for (; place; place--) ranked[place] = ranked[place - 1];
    ranked[0] = scored;
}

static int search(Searcher *searcher, Board board, int depth, int alpha, int beta);

/* The value of a move, looking `depth` plies ahead, itself included, but at least two. */
static int value_of(Searcher *searcher, Board board, int scored, int depth, int alpha, int beta) {
    if (scored & EXACT) return scored >> VALUE_SHIFT;
    int won;
    const Board child = play(board, move_of(scored), &won);
    won *= BEAN;
    if (depth > 2) return won - search(searcher, child, depth - 1, won - beta, won - alpha);
    const Entry *entry = look_up(searcher, child);
    return won - max(entry->lower, min(entry->static_value, entry->upper));
}

static int reduction(const Searcher *searcher, int depth, int rank, int gap, int lag, bool pv) {
    const SearchParams *params = &searcher->params;
    const double plies = searcher->by_depth[depth] + searcher->by_rank[rank] +
                        (params->reduction_per_gap * gap + params->reduction_per_lag * lag) / BEAN +
                        params->reduction_in_pv * pv;
    return max(0, plies);
}

static int search(Searcher *searcher, Board board, int depth, int alpha, int beta) {
    const SearchParams *params = &searcher->params;
    Entry *slot = look_up(searcher, board), entry = *slot;
    if (entry.depth >= depth) {
        if (entry.lower >= beta || entry.lower == entry.upper) return entry.lower;
        if (entry.upper <= alpha) return entry.upper;
    }
    const int cut_margin = (params->cut_margin + params->cut_margin_per_ply * depth) * BEAN;
    if (entry.static_value - beta >= cut_margin) return entry.static_value;

    int ranked[PITS];
    memcpy(ranked, entry.ranked, sizeof ranked);
    move_to_front(ranked, entry.best_move);
    const int prune_margin = (params->prune_margin + params->prune_margin_per_ply * depth) * BEAN;
    const bool in_pv = beta - alpha > 1;
    const int first_alpha = alpha;
    int best = -INFINITE;
    for (int rank = 0; rank < entry.count && best < beta; rank++) {
        const int scored = ranked[rank];
        int value = scored >> VALUE_SHIFT;
        if (rank && alpha - value >= prune_margin) {
            best = max(best, value);
            break;
        }
        bool in_full = true;
        if (rank && depth > 2) {
            const int gap = alpha - value, lag = entry.static_value - value;
            const int less = reduction(searcher, depth, rank, gap, lag, in_pv);
            value = value_of(searcher, board, scored, depth - less, alpha, alpha + 1);
            in_full = value > alpha && (less || value < beta);
        }
        if (in_full) value = value_of(searcher, board, scored, depth, alpha, beta);
        if (searcher->nodes > searcher->budget) return 0;
        best = max(best, value);
        if (value > alpha) alpha = value, entry.best_move = scored;
    }
    entry.depth = depth;
    entry.lower = best > first_alpha ? best : -INFINITE;
    entry.upper = best < beta ? best : INFINITE;
    *slot = entry;
    return best;
}

static int aspiration_value(Searcher *searcher, Board board, int scored, int depth, int guess) {
    const int window = searcher->params.window * BEAN, low = guess - window, high = guess + window;
    const int value = value_of(searcher, board, scored, depth, low, high);
    if (value <= low) return value_of(searcher, board, scored, depth, -INFINITE, high);
    if (value >= high) return value_of(searcher, board, scored, depth, low, INFINITE);
    return value;
}

Choice choose(Searcher *searcher, Board board, int moves, int max_depth) {
    searcher->nodes = 0;
    const Entry *root = look_up(searcher, board);
    int ranked[PITS] = {0}, count = 0;
    for (const int *scored = root->ranked; scored < root->ranked + root->count; scored++)
        if (moves >> move_of(*scored) & 1) ranked[count++] = *scored;
    Choice choice = {move_of(ranked[0]), ranked[0] >> VALUE_SHIFT, 1, searcher->nodes};
    for (int depth = 2; depth <= max_depth; choice.depth = depth++) {
        for (int rank = 0; rank < count; rank++) {
            const int scored = ranked[rank], best = choice.value;
            int value = rank ? value_of(searcher, board, scored, depth, best, best + 1)
                             : aspiration_value(searcher, board, scored, depth, best);
            if (rank && value > best)
                value = value_of(searcher, board, scored, depth, best, INFINITE);
            if (searcher->nodes > searcher->budget) return choice;
            if (rank && value <= best) continue;
            choice.move = move_of(scored);
            choice.value = value;
            move_to_front(ranked, scored);
        }
        choice.nodes = searcher->nodes;
    }
    return choice;
}

float estimate(Searcher *searcher, Board board, long *nodes) {
    const long usual = searcher->budget;
    searcher->budget = *nodes;
    const int value = choose(searcher, board, ALL_MOVES, MAX_DEPTH).value;
    searcher->budget = usual;
    *nodes = searcher->nodes;
    return (float)value / BEAN;
}
