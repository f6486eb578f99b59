/* The twin of bohnen/ai/search.py, for the tools. It knows no repetitions. */
#pragma once
#include "network.h"

/* The fields of its SearchParams, in their order. */
typedef struct {
    double prune_margin, prune_margin_per_ply, cut_margin, cut_margin_per_ply;
    double reduction, reduction_per_log_rank, reduction_per_log_depth;
    double reduction_per_gap, reduction_per_lag, reduction_in_pv;
    double optimism, window;
} SearchParams;

typedef struct Searcher Searcher;
typedef struct { int move, value, depth, nodes; } Choice;

enum { ALL_MOVES = 63, MAX_DEPTH = 99 };

Searcher *new_searcher(const Network *network, const SearchParams *params, long nodes);
void free_searcher(Searcher *searcher);
void clear_table(Searcher *searcher);

/* Lets it know the solver's levels up to so many beans, which reach further than its own. */
void use_solver_tables(Searcher *searcher, long beans, const uint8_t *const *levels);
bool is_known(const Searcher *searcher, Board board);

/* The best of the moves in a bit mask, within the searcher's nodes and a depth. */
Choice choose(Searcher *searcher, Board board, int moves, int max_depth);

/* The beans that the mover seems to gain on the opponent, by a search of about so many nodes.
 * Those become the nodes that it took. */
float estimate(Searcher *searcher, Board board, long *nodes);
