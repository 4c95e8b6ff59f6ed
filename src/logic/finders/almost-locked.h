/* Almost locked sets: n cells of a house with n + 1 candidates. If one goes, the rest are locked.
 */
#pragma once

#include "core/position.h"

typedef struct {
    NfCellSet cells;
    NfDigitSet digits;
    int size;
    NfCandidateSet seen_by;  /* The candidates that see all of their digit's places in the set. */
    NfCellSet seen_by_cells; /* The cells of those candidates. */
} NfAls;

typedef struct {
    NfAls *items; /* Smallest first. Release with free(). */
    int count;
} NfAlsList;

NfAlsList nf_list_almost_locked_sets(const NfPosition *position, int largest);

/* The digits that both sets have but only one can hold. */
NfDigitSet nf_als_restricted_digits(const NfPosition *position, const NfAls *a, const NfAls *b);
