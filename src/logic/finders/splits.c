#include "logic/finders/splits.h"

#define MOST_GROUPED 6

static void add_once(NfSplits *splits, NfHouse house, NfCellSet part, NfCellSet rest)
{
    for (int i = splits->count - 1; i >= 0 && splits->items[i].house == house; i--)
        if (nf_cells_equal(splits->items[i].ends[0], part) ||
            nf_cells_equal(splits->items[i].ends[1], part))
            return;
    splits->items[splits->count++] =
        (NfSplit){house, {part, rest}, {nf_cells_common_peers(part), nf_cells_common_peers(rest)}};
}

static void add_grouped_splits(NfSplits *splits, NfHouse house, NfCellSet places)
{
    const NfHouseSet crossing = nf_house_kind(house) == NF_BOX ? NF_ALL_LINES : NF_ALL_BOXES;
    NF_FOR_EACH_HOUSE (other, nf_cells_touched_houses(places) & crossing) {
        const NfCellSet rest = places & ~nf_house_cells(other);
        if (nf_cells_any(rest) && (nf_cells_common_houses(rest) & crossing) != 0)
            add_once(splits, house, places & ~rest, rest);
    }
}

void nf_find_splits(const NfPosition *position, NfDigit digit, bool with_groups, NfSplits *splits)
{
    splits->count = 0;
    for (NfHouse house = 0; house < NF_HOUSES; house++) {
        const NfCellSet places = nf_position_places_in(position, digit, house);
        const NfCellSet rest = nf_cells_rest(places);
        if (nf_cells_single(rest))
            add_once(splits, house, places & ~rest, rest);
        else if (with_groups && nf_cells_any(rest) && nf_cells_count(places) <= MOST_GROUPED)
            add_grouped_splits(splits, house, places);
    }
}
