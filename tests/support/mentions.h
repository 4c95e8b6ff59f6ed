/* Reads cells, digits and houses out of English text, with none of the code that names them. */
#pragma once

#include "core/candidates.h"
#include "core/houses.h"

typedef struct {
    NfCellSet cells;
    NfDigitSet digits; /* The number of a row or column does not count as a digit. */
    NfHouseSet houses;
} Mentions;

Mentions read_mentions(const char *text);

/* From a list such as "5 in r1c1 and r1c2; 3 and 7 in r2c2". */
NfCandidateSet read_candidates(const char *list);
