/* The endgame tables, laid out as bohnen/ai/tables.py describes. TABLE_BEANS comes from there.
 * A level is all boards with one even number of beans. */
#pragma once
#include "board.h"

/* Points the tables at the file's parts, joined. */
void use_tables(const uint8_t *codes);

enum { MOST_KNOWN_BEANS = 30 };

long table_index(Board board);

/* The mover's net future beans. */
int table_value(Board board);

/* The same by the solver's levels, which have this order, and two boards in a byte. */
int solved_value(const uint8_t *const *levels, Board board);

/* Writes a level's boards in the tables' order, and returns their number. */
long list_boards(int beans, Board *boards);

/* Writes a level's boards and codes, given the levels below it.
 * Returns how many values depend on a repetition. */
long solve_level(int beans, Board *boards, uint8_t *codes);

/* Writes a solved level's boards and, for each, a bit mask of its circling moves. */
void find_circling(int beans, Board *boards, uint8_t *masks);
