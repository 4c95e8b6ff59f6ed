/* Builds the constant tables of core/ at compile time, so that nothing needs initialising. */
#pragma once

#include "core/cells.h"

/* One word of a cell set: `bits` shifted to start at `cell`, if that cell lies in the word. */
#define WORD_FROM(word, cell, bits) \
    ((cell) / NF_CELLS_IN_WORD_0 == (word) ? (uint64_t)(bits) << ((cell) % NF_CELLS_IN_WORD_0) : 0)

#define THREE(entry, n) entry(n), entry((n) + 1), entry((n) + 2)
#define NINE(entry, n) THREE(entry, n), THREE(entry, (n) + 3), THREE(entry, (n) + 6)
#define BAND(entry, n) NINE(entry, n), NINE(entry, (n) + 9), NINE(entry, (n) + 18)
#define EVERY_CELL(entry) BAND(entry, 0), BAND(entry, 27), BAND(entry, 54)
