/* Wings: one of two pincers (`cells`) holds the digit in `extra_digits`, whatever happens in
 * `extra_cells`. Those are a pivot with as many candidates as the size, which may hold the digit
 * itself, or for a W-Wing the two places of the pincers' other digit in the `base` house. */
#include "logic/finders/finders.h"
#include "logic/finders/splits.h"

static void prove_pincer(NfProof *proof, const NfPosition *position, NfCell pivot, NfCell pincer,
                         NfDigit shared)
{
    const NfDigit trigger =
        nf_digits_first(nf_digits_without(position->candidates[pincer], shared));
    nf_proof_suppose(proof, nf_cells_of(pivot), trigger, true);
    nf_proof_link(proof, position, nf_cells_of(pincer), trigger);
    nf_proof_link(proof, position, nf_cells_of(pincer), shared);
}

static void try_wing(NfSearch *search, NfCell pivot, NfCell first, NfCell second)
{
    const NfPosition *position = search->position;
    const NfDigitSet *candidates = position->candidates;
    const NfDigitSet shared = candidates[first] & candidates[second];
    if (nf_digits_count(shared) != 1 ||
        (candidates[first] ^ candidates[second]) != (candidates[pivot] & ~shared))
        return;

    const NfDigit digit = nf_digits_first(shared);
    const NfCellSet pincers = nf_cells_of(first) | nf_cells_of(second);
    const NfCellSet places = nf_position_places(position, digit);
    const NfCellSet targets =
        places & nf_cells_common_peers(places & (pincers | nf_cells_of(pivot)));
    if (!nf_cells_any(targets))
        return;

    NfStep step = nf_search_step(search);
    step.cells = pincers;
    step.extra_cells = nf_cells_of(pivot);
    step.digits = candidates[first] | candidates[second];
    step.extra_digits = shared;
    step.proof.form = NF_PROOF_CASES;
    prove_pincer(&step.proof, position, pivot, first, digit);
    prove_pincer(&step.proof, position, pivot, second, digit);
    if (nf_cells_has(places, pivot))
        nf_proof_suppose(&step.proof, nf_cells_of(pivot), digit, true);
    nf_step_eliminate(&step, position, targets, shared);
    nf_search_offer(search, &step);
}

void nf_find_wings(NfSearch *search)
{
    const NfCellSet pairs = nf_position_cells_with_count(search->position, 2);
    NF_FOR_EACH_CELL (pivot, nf_position_cells_with_count(search->position, search->size)) {
        NfCellSet pincers = pairs & nf_cell_peers(pivot);
        NF_FOR_EACH_CELL (first, pincers) {
            pincers = nf_cells_without(pincers, first);
            NF_FOR_EACH_CELL (second, pincers)
                try_wing(search, pivot, first, second);
        }
    }
}

static void try_w_wing(NfSearch *search, const NfSplit *split, NfDigit linking, NfCell first,
                       NfCell second)
{
    const NfPosition *position = search->position;
    const NfDigit digit = nf_digits_first(nf_digits_without(position->candidates[first], linking));
    const NfCellSet targets =
        nf_cell_peers(first) & nf_cell_peers(second) & nf_position_places(position, digit);
    if (!nf_cells_any(targets))
        return;

    NfStep step = nf_search_step(search);
    step.cells = nf_cells_of(first) | nf_cells_of(second);
    step.extra_cells = split->ends[0] | split->ends[1];
    step.base = nf_houses_of(split->house);
    step.digits = position->candidates[first];
    step.extra_digits = nf_digits_of(digit);
    step.proof.form = NF_PROOF_CHAIN;
    nf_proof_suppose(&step.proof, nf_cells_of(first), digit, false);
    nf_proof_link(&step.proof, position, nf_cells_of(first), linking);
    nf_proof_link(&step.proof, position, split->ends[0], linking);
    nf_proof_link(&step.proof, position, split->ends[1], linking);
    nf_proof_link(&step.proof, position, nf_cells_of(second), linking);
    nf_proof_link(&step.proof, position, nf_cells_of(second), digit);
    nf_step_eliminate(&step, position, targets, step.extra_digits);
    nf_search_offer(search, &step);
}

static void find_w_wings_on(NfSearch *search, const NfSplit *split, NfDigit linking,
                            NfCellSet pairs)
{
    const NfDigitSet *candidates = search->position->candidates;
    const NfCellSet pincers = pairs & ~nf_house_cells(split->house);
    NF_FOR_EACH_CELL (first, pincers & nf_cells_common_peers(split->ends[0]))
        NF_FOR_EACH_CELL (second, pincers & nf_cells_common_peers(split->ends[1]))
            if (first != second && candidates[first] == candidates[second])
                try_w_wing(search, split, linking, first, second);
}

void nf_find_w_wings(NfSearch *search)
{
    const NfCellSet pairs = nf_position_cells_with_count(search->position, 2);
    for (NfDigit linking = 1; linking <= NF_SIZE; linking++) {
        NfSplits splits;
        nf_find_splits(search->position, linking, false, &splits);
        for (int i = 0; i < splits.count; i++)
            find_w_wings_on(search, &splits.items[i], linking,
                            pairs & nf_position_places(search->position, linking));
    }
}
