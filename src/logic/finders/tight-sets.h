/* The counting argument behind subsets and fish: n of nine items that have few options between
 * them. The items are cells with their digits, digits with their cells, or lines with theirs. */
#pragma once

#include "core/cells.h"

/* Bit n stands for item n, or for option n. */
typedef uint16_t NfIndexSet;

/* No size has more than 9 choose 4 sets. */
#define NF_MAX_TIGHT_SETS 126

typedef struct {
    struct {
        NfIndexSet items;
        NfIndexSet options;
    } sets[NF_MAX_TIGHT_SETS];
    int count;
} NfTightSets;

/* Finds each choice of `size` items with at most `limit` options between them. An item with fewer
 * than two options is decided, and takes no part. */
void nf_find_tight_sets(const NfIndexSet options[NF_SIZE], int size, int limit, NfTightSets *found);
