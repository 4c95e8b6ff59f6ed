#include "core/candidates.h"

NfCellSet nf_candidates_cells(const NfCandidateSet *set)
{
    NfCellSet cells = NF_NO_CELLS;
    for (int i = 0; i < NF_SIZE; i++)
        cells |= set->by_digit[i];
    return cells;
}

NfDigitSet nf_candidates_digits_in(const NfCandidateSet *set, NfCellSet cells)
{
    NfDigitSet digits = 0;
    for (int i = 0; i < NF_SIZE; i++)
        digits |= (NfDigitSet)(nf_cells_any(set->by_digit[i] & cells) << i);
    return digits;
}

int nf_candidates_count(const NfCandidateSet *set)
{
    int count = 0;
    for (int i = 0; i < NF_SIZE; i++)
        count += nf_cells_count(set->by_digit[i]);
    return count;
}

bool nf_candidates_within(const NfCandidateSet *part, const NfCandidateSet *whole)
{
    NfCellSet outside = NF_NO_CELLS;
    for (int i = 0; i < NF_SIZE; i++)
        outside |= part->by_digit[i] & ~whole->by_digit[i];
    return !nf_cells_any(outside);
}

void nf_candidates_merge(NfCandidateSet *set, const NfCandidateSet *more)
{
    for (int i = 0; i < NF_SIZE; i++)
        set->by_digit[i] |= more->by_digit[i];
}

bool nf_candidates_intersect(NfCandidateSet *set, const NfCandidateSet *other)
{
    NfCellSet left = NF_NO_CELLS;
    for (int i = 0; i < NF_SIZE; i++) {
        set->by_digit[i] &= other->by_digit[i];
        left |= set->by_digit[i];
    }
    return nf_cells_any(left);
}
