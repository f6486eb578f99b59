/* Games of the engine against itself: for training data, and to compare two settings. */
#include "sample.h"
#include "search.h"
#include "tables.h"

enum { LONGEST_GAME = 300, RANDOM_OPENING = 4, EXPLORE_ONE_IN = 6, KEEP_SOLVED_ONE_IN = 4 };

/* How much of a later, better informed value flows back to the move before. */
static const float HINDSIGHT = 0.7f;

static bool one_in(int chances, uint64_t *seed) { return random_bits(seed) % chances == 0; }

/* Fills `samples` with the positions of whole games, each with what its search found. */
void generate(Searcher *searcher, Sample *samples, long count, uint64_t seed) {
    while (count) {
        struct { Board board; int value, won; bool explored; } plies[LONGEST_GAME];
        Board board = START;
        const int opening = RANDOM_OPENING + random_bits(&seed) % (3 * RANDOM_OPENING);
        int length = 0;
        for (; board.own && beans_on(board) > TABLE_BEANS && length < LONGEST_GAME; length++) {
            const int depth = is_known(searcher, board) || length < opening ? 1 : MAX_DEPTH;
            const Choice choice = choose(searcher, board, ALL_MOVES, depth);
            const bool explore = length < opening || one_in(EXPLORE_ONE_IN, &seed);
            const int move = explore ? random_move(board, &seed) : choice.move;
            plies[length].board = board;
            plies[length].value = choice.value;
            plies[length].explored = move != choice.move;
            board = play(board, move, &plies[length].won);
        }
        float later = beans_on(board) <= TABLE_BEANS ? table_value(board) : row_lead(board);
        later *= BEAN;
        while (length-- && count) {
            float value = plies[length].value;
            const float outcome = plies[length].won * BEAN - later;
            if (!plies[length].explored) value += HINDSIGHT * (outcome - value);
            later = value;
            /* The first plies recur in every game, and the tables know the last ones. */
            const bool solved = is_known(searcher, plies[length].board);
            if (length < opening || (solved && !one_in(KEEP_SOLVED_ONE_IN, &seed))) continue;
            *samples++ = sample_of(plies[length].board, value / BEAN);
            count--;
        }
    }
}

/* The first player's net beans. The tables adjudicate. */
static int play_out(Searcher *first, Searcher *second, Board board) {
    Searcher *players[] = {first, second};
    clear_table(first);
    clear_table(second);
    int lead = 0, sign = 1;
    for (int ply = 0; board.own && ply < LONGEST_GAME; ply++, sign = -sign) {
        if (beans_on(board) <= TABLE_BEANS) return lead + sign * table_value(board);
        int won;
        board = play(board, choose(players[ply % 2], board, ALL_MOVES, MAX_DEPTH).move, &won);
        lead += sign * won;
    }
    return lead + sign * row_lead(board);
}

/* Plays a random level opening from both sides, and writes the challenger's two final margins. */
void play_pair(Searcher *challenger, Searcher *holder, uint64_t seed, int margins[2]) {
    enum { OPENING_PLIES = 8 };
    Board board;
    int lead;
    do {
        board = START;
        lead = 0;
        for (int ply = 0; ply < OPENING_PLIES && board.own; ply++) {
            int won;
            board = play(board, random_move(board, &seed), &won);
            lead = -lead - won;
        }
    } while (lead || !board.own);
    margins[0] = play_out(challenger, holder, board);
    margins[1] = -play_out(holder, challenger, board);
}
