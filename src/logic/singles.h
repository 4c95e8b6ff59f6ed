/* Every single of a position at once, for callers that need no step for each. */
#pragma once

#include "core/position.h"
#include "logic/level.h"

#define NF_BOX_SINGLE_RATING 12
#define NF_LINE_SINGLE_RATING 15
#define NF_NAKED_SINGLE_RATING 23

/* The cells that are the digit's only place in one of the houses. */
NfCellSet nf_hidden_singles(const NfPosition *position, NfDigit digit, NfHouseSet houses);

/* Places singles rated up to the ceiling until none is left. */
void nf_place_singles(NfPosition *position, NfRating ceiling);
