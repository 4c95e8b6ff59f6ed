/* Four cells (`cells`) on two rows, two columns and two boxes, none of them given, cannot end up
 * with just two `digits`: those could be swapped for a second solution. `extra_cells` are the
 * corners with a way out, and `extra_digits` the digits that the argument turns on. */
#include "logic/finders/finders.h"

typedef void (*Examine)(NfSearch *search, const NfStep *pattern);

/* Type 3 grows harder with each cell that joins the corners in a subset. */
#define MOST_SUBSET_CELLS 3

static NfCell opposite(NfCellSet corners, NfCell corner)
{
    return nf_cells_first(nf_cells_without(corners, corner) & ~nf_cell_peers(corner));
}

static bool in_two_boxes(NfCellSet corners)
{
    return nf_houses_count(nf_cells_touched_houses(corners) & NF_ALL_BOXES) == 2;
}

/* Calls back for each rectangle of usable cells that has a corner among the anchors. */
static void find_rectangles(NfSearch *search, NfCellSet anchors, NfCellSet usable,
                            NfDigitSet digits, Examine examine)
{
    NfCellSet done = NF_NO_CELLS;
    NF_FOR_EACH_CELL (anchor, anchors) {
        NF_FOR_EACH_CELL (far, nf_cells_without(usable, anchor) & ~nf_cell_peers(anchor)) {
            const NfCellSet corners =
                nf_cells_of(anchor) | nf_cells_of(far) |
                nf_cells_of(nf_cell_at(nf_cell_row(anchor), nf_cell_column(far))) |
                nf_cells_of(nf_cell_at(nf_cell_row(far), nf_cell_column(anchor)));
            if (!nf_cells_within(corners, usable & ~done) || !in_two_boxes(corners))
                continue;
            NfStep pattern = nf_search_step(search);
            pattern.cells = corners;
            pattern.digits = digits;
            pattern.extra_cells = corners & ~anchors;
            examine(search, &pattern);
        }
        done |= nf_cells_of(anchor);
    }
}

static void find_open_rectangles(NfSearch *search, Examine examine)
{
    const NfPosition *position = search->position;
    NfCellSet pairs = nf_position_cells_with_count(position, 2);
    while (nf_cells_any(pairs)) {
        const NfDigitSet digits = position->candidates[nf_cells_first(pairs)];
        const NfCellSet usable = nf_position_places_of_all(position, digits);
        find_rectangles(search, pairs & usable, usable, digits, examine);
        pairs &= ~usable;
    }
}

static void offer_type(NfSearch *search, NfStep step, int type, NfCellSet targets,
                       NfDigitSet digits)
{
    static const NfRating surcharges[] = {[2] = 1, [3] = 1, [5] = 2, [6] = 2};
    step.variant = type;
    step.rating += surcharges[type];
    step.length += type;
    nf_step_eliminate(&step, search->position, targets, digits);
    nf_search_offer(search, &step);
}

static bool confined_to(const NfPosition *position, NfDigit digit, NfHouseSet houses,
                        NfCellSet cells)
{
    return nf_cells_within(nf_position_places(position, digit) & nf_houses_cells(houses), cells);
}

/* Type 3: the two corners act as one cell of their extra digits, in a naked subset of `base`. */
static void try_subsets(NfSearch *search, const NfStep *pattern, NfHouse house)
{
    const NfPosition *position = search->position;
    const NfCellSet others = position->empty & nf_house_cells(house) & ~pattern->cells;
    for (unsigned chosen = 1; chosen < 1U << nf_cells_count(others); chosen++) {
        const int size = __builtin_popcount(chosen);
        if (size > MOST_SUBSET_CELLS)
            continue;
        const NfCellSet partners = nf_cells_pick(others, chosen);
        const NfDigitSet digits = pattern->extra_digits | nf_position_digits_in(position, partners);
        if (nf_digits_count(digits) != size + 1)
            continue;
        NfStep step = *pattern;
        step.base = nf_houses_of(house);
        step.extra_cells |= partners;
        step.extra_digits = digits;
        step.rating += size - 1;
        offer_type(search, step, 3, nf_cells_common_peers(step.extra_cells), digits);
    }
}

/* Types 4 and 6: one of the two digits has no place outside the rectangle in the `base` houses. */
static void try_confined_digit(NfSearch *search, const NfStep *pattern, NfHouseSet houses, int type)
{
    NF_FOR_EACH_DIGIT (digit, pattern->digits) {
        if (!confined_to(search->position, digit, houses, pattern->cells))
            continue;
        NfStep step = *pattern;
        step.base = houses;
        step.extra_digits = nf_digits_of(digit);
        offer_type(search, step, type, step.extra_cells,
                   type == 4 ? step.digits ^ step.extra_digits : step.extra_digits);
    }
}

static void examine_unique(NfSearch *search, const NfStep *rectangle)
{
    NfStep pattern = *rectangle;
    const NfCellSet roof = pattern.extra_cells;
    const NfHouseSet shared = nf_cells_common_houses(roof);
    pattern.extra_digits = nf_position_digits_in(search->position, roof) & ~pattern.digits;
    if (nf_cells_single(roof)) {
        offer_type(search, pattern, 1, roof, pattern.digits);
        return;
    }
    if (nf_digits_count(pattern.extra_digits) == 1)
        offer_type(search, pattern, shared != 0 ? 2 : 5, nf_cells_common_peers(roof),
                   pattern.extra_digits);
    if (nf_cells_count(roof) != 2)
        return;

    NF_FOR_EACH_HOUSE (house, shared) {
        try_subsets(search, &pattern, house);
        try_confined_digit(search, &pattern, nf_houses_of(house), 4);
    }
    if (shared == 0) {
        try_confined_digit(search, &pattern, nf_cells_touched_houses(roof) & NF_ALL_ROWS, 6);
        try_confined_digit(search, &pattern, nf_cells_touched_houses(roof) & NF_ALL_COLUMNS, 6);
    }
}

/* The corner opposite a bare pair, in whose row and column one digit keeps to the rectangle. */
static void examine_hidden(NfSearch *search, const NfStep *pattern)
{
    NF_FOR_EACH_CELL (corner, pattern->cells) {
        if (nf_cells_has(pattern->extra_cells, opposite(pattern->cells, corner)))
            continue;
        NfStep step = *pattern;
        step.base = nf_cell_houses(corner) & NF_ALL_LINES;
        step.extra_cells = nf_cells_of(corner);
        NF_FOR_EACH_DIGIT (digit, step.digits) {
            step.extra_digits = nf_digits_of(digit);
            if (confined_to(search->position, digit, step.base, step.cells))
                offer_type(search, step, 0, step.extra_cells, step.digits ^ step.extra_digits);
        }
    }
}

/* The digit that would complete the deadly pattern in an empty corner is the one opposite. */
static void examine_avoidable(NfSearch *search, const NfStep *pattern)
{
    const NfPosition *position = search->position;
    const NfCellSet open = pattern->extra_cells;
    NfStep step = *pattern;
    step.digits = nf_grid_digits_in(&position->grid, step.cells);
    if (nf_digits_count(step.digits) != 2 || !nf_cells_any(open))
        return;

    NfDigitSet deadly = 0;
    NF_FOR_EACH_CELL (corner, open) {
        deadly = nf_digits_of(position->grid.digits[opposite(step.cells, corner)]);
        if ((position->candidates[corner] & deadly) == 0)
            return;
        step.extra_digits |= position->candidates[corner] & ~deadly;
    }
    if (nf_cells_single(open))
        offer_type(search, step, 1, open, deadly);
    else if (nf_digits_count(step.extra_digits) == 1)
        offer_type(
            search, step, 2,
            nf_cells_common_peers(open & nf_position_places_of_any(position, step.extra_digits)),
            step.extra_digits);
}

void nf_find_unique_rectangles(NfSearch *search)
{
    find_open_rectangles(search, examine_unique);
}

void nf_find_hidden_rectangles(NfSearch *search)
{
    find_open_rectangles(search, examine_hidden);
}

void nf_find_avoidable_rectangles(NfSearch *search)
{
    const NfCellSet not_given = NF_ALL_CELLS & ~search->position->givens;
    find_rectangles(search, not_given & ~search->position->empty, not_given, 0, examine_avoidable);
}
