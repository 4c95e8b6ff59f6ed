/* Digits that the puzzle itself keeps out of its cells. Only a puzzle that is set by its
 * candidates has any, and a pointer to them may be NULL for none. */
#pragma once

#include "core/grid.h"

#include <stddef.h>

typedef struct {
    NfDigitSet digits[NF_CELLS];
} NfBars;

static inline NfDigitSet nf_bars_in(const NfBars *bars, NfCell cell)
{
    return bars != NULL ? bars->digits[cell] : 0;
}

/* The cells with any digit barred. */
NfCellSet nf_bars_cells(const NfBars *bars);

static inline bool nf_bars_any(const NfBars *bars)
{
    return bars != NULL && nf_cells_any(nf_bars_cells(bars));
}

/* The cells in which the grid has a barred digit. */
NfCellSet nf_bars_broken(const NfBars *bars, const NfGrid *grid);
