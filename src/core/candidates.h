/* Candidates: a digit in a cell, and sets of those. */
#pragma once

#include "core/cells.h"

typedef struct {
    NfCell cell;
    NfDigit digit;
} NfCandidate;

/* For each digit from 1, the cells in which it belongs to the set. */
typedef struct {
    NfCellSet by_digit[NF_SIZE];
} NfCandidateSet;

static inline NfCellSet nf_candidates_cells_of(const NfCandidateSet *set, NfDigit digit)
{
    return set->by_digit[digit - 1];
}

static inline void nf_candidates_add(NfCandidateSet *set, NfCellSet cells, NfDigit digit)
{
    set->by_digit[digit - 1] |= cells;
}

static inline void nf_candidates_remove(NfCandidateSet *set, NfCellSet cells, NfDigit digit)
{
    set->by_digit[digit - 1] &= ~cells;
}

static inline bool nf_candidates_has(const NfCandidateSet *set, NfCell cell, NfDigit digit)
{
    return nf_cells_has(nf_candidates_cells_of(set, digit), cell);
}

/* The cells with any candidate in the set. */
NfCellSet nf_candidates_cells(const NfCandidateSet *set);

/* The digits that the set has in any of these cells. */
NfDigitSet nf_candidates_digits_in(const NfCandidateSet *set, NfCellSet cells);

int nf_candidates_count(const NfCandidateSet *set);

bool nf_candidates_within(const NfCandidateSet *part, const NfCandidateSet *whole);

void nf_candidates_merge(NfCandidateSet *set, const NfCandidateSet *more);

/* Keeps only what the other set has too, and returns whether anything is left. */
bool nf_candidates_intersect(NfCandidateSet *set, const NfCandidateSet *other);
