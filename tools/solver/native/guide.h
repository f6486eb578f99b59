/* The guide estimates how much work it takes to prove a claim, and to refute it. It is made of an
 * evaluation network, but only orders the search: a bad guide makes proofs slow, never wrong. */
#pragma once
#include "claim.h"

/* The network in guide.bin, which is the engine's of commit cb998d1. It sees each trio of pits:
 * the counts, the pairs of small counts and the total. Its ReLU units add and subtract in turn. */
enum {
    TRIOS = 4, COUNTS = 36, SMALL_COUNTS = 8, TOTALS = 40,
    TRIO_FEATURES = 3 * COUNTS + 3 * SMALL_COUNTS * SMALL_COUNTS + TOTALS,
    UNITS = 192,
    BEAN = 32,
};
typedef struct { int8_t weights[TRIOS * TRIO_FEATURES][UNITS]; } Guide;

/* Proof and disproof numbers: how much work seems to be left to settle a claim either way. */
typedef struct { float proof, disproof; } Numbers;

/* The pairs of beans that the mover seems to get. */
float likely_pairs(const Guide *guide, Board board);
Numbers likely_numbers(const Guide *guide, Claim claim);
