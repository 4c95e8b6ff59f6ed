/* Digging: emptying cells of a full grid for as long as it stays the only solution. */
#pragma once

#include "core/grid.h"
#include "core/random.h"
#include "generator/symmetry.h"

typedef struct {
    NfGrid solution;
    NfCellSet givens;
    NfSymmetry symmetry;
    NfRandom *random;
} NfDig;

/* Starts from a random full grid. */
NfDig nf_dig_start(NfSymmetry symmetry, NfRandom *random);

/* Empties cells in random order until `target` givens are left or none can go. */
void nf_dig_down_to(NfDig *dig, int target);

/* Digs to exactly `target` givens, trading givens for others when it gets stuck above it.
 * Returns false if a fair number of trades does not get there. */
bool nf_dig_exactly_to(NfDig *dig, int target);

NfGrid nf_dig_puzzle(const NfDig *dig);
