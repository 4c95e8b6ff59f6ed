#include "logic/singles.h"

static void place_each(NfPosition *position, NfCellSet cells, NfDigit digit)
{
    NF_FOR_EACH_CELL (cell, cells & nf_position_places(position, digit))
        nf_position_place(position, cell, digit);
}

void nf_place_singles(NfPosition *position, NfRating ceiling)
{
    if (ceiling < NF_BOX_SINGLE_RATING)
        return;
    NfCellSet empty_before = NF_NO_CELLS;
    while (!nf_cells_equal(empty_before, position->empty)) {
        empty_before = position->empty;
        const NfCellSet naked = ceiling >= NF_NAKED_SINGLE_RATING
                                    ? nf_position_cells_with_count(position, 1)
                                    : NF_NO_CELLS;
        for (NfDigit digit = 1; digit <= NF_SIZE; digit++) {
            const NfHiddenSingles hidden = nf_hidden_singles(position, digit);
            const NfCellSet in_lines =
                ceiling >= NF_LINE_SINGLE_RATING ? hidden.in_lines : NF_NO_CELLS;
            place_each(position, naked | hidden.in_boxes | in_lines, digit);
        }
    }
}
