/* Gathers rows into grids. It judges a run of rows as a whole, since only their number tells an
 * empty row from a gap, or a heading with digits in it from a row that is short. */
#pragma once

#include "formats/text/rows.h"
#include "formats/text/sequence.h"

#define NF_BLOCK_ROWS (4 * NF_SIZE)

typedef struct {
    NfSequence *sequence;
    NfRow rows[NF_BLOCK_ROWS];
    int count;
    int last_gap; /* The number of rows before the latest empty line or rule. */
} NfBlock;

void nf_block_add(NfBlock *block, const NfRow *row);

/* At an empty line or a rule, which may lie within a grid or after it. */
void nf_block_pause(NfBlock *block);

/* At anything else, which ends a grid. */
void nf_block_end(NfBlock *block);
