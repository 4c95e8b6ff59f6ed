/* Strong links on one digit: houses whose places for it fall into two parts. */
#pragma once

#include "core/position.h"

/* The digit is in one end or the other. An end of several cells, a group, lies where a box and a
 * line meet. */
typedef struct {
    NfHouse house;
    NfCellSet ends[2];
    NfCellSet seen_by[2]; /* The cells that see all of each end. */
} NfSplit;

/* A line splits in one way at most, and a box along any of its six lines. */
#define NF_MAX_SPLITS (2 * NF_SIZE + 6 * NF_SIZE)

typedef struct {
    NfSplit items[NF_MAX_SPLITS];
    int count;
} NfSplits;

static inline bool nf_split_is_grouped(const NfSplit *split)
{
    return nf_cells_several(split->ends[0]) || nf_cells_several(split->ends[1]);
}

void nf_find_splits(const NfPosition *position, NfDigit digit, bool with_groups, NfSplits *splits);
