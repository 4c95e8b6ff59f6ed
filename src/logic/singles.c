#include "logic/singles.h"

NfCellSet nf_hidden_singles(const NfPosition *position, NfDigit digit, NfHouseSet houses)
{
    NfCellSet singles = NF_NO_CELLS;
    if (!nf_cells_any(nf_position_places(position, digit)))
        return singles;
    NF_FOR_EACH_HOUSE (house, houses) {
        const NfCellSet places = nf_position_places_in(position, digit, house);
        if (!nf_cells_several(places))
            singles |= places;
    }
    return singles;
}

static void place_each(NfPosition *position, NfCellSet cells, NfDigit digit)
{
    NF_FOR_EACH_CELL (cell, cells & nf_position_places(position, digit))
        nf_position_place(position, cell, digit);
}

void nf_place_singles(NfPosition *position, NfRating ceiling)
{
    if (ceiling < NF_BOX_SINGLE_RATING)
        return;
    const NfHouseSet houses = ceiling >= NF_LINE_SINGLE_RATING ? NF_ALL_HOUSES : NF_ALL_BOXES;
    NfCellSet empty_before = NF_NO_CELLS;
    while (!nf_cells_equal(empty_before, position->empty)) {
        empty_before = position->empty;
        const NfCellSet naked = ceiling >= NF_NAKED_SINGLE_RATING
                                    ? nf_position_cells_with_count(position, 1)
                                    : NF_NO_CELLS;
        for (NfDigit digit = 1; digit <= NF_SIZE; digit++)
            place_each(position, naked | nf_hidden_singles(position, digit, houses), digit);
    }
}
