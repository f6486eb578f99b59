/* The solver's search, which the prover calls on too. */
#pragma once
#include "guide.h"

typedef struct Bucket Bucket;

/* library.py has the same layout. */
typedef struct {
    const Tables *tables;
    const Guide *guide;
    Bucket *buckets;
    uint64_t bucket_count;
    int64_t nodes, node_limit;
} Search;

/* OPEN means that the nodes ran out, or that all ways left go round in circles. */
Verdict decide(Search *search, Board board, int need);
