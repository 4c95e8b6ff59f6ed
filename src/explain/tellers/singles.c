/* The steps that a player takes without notes. They are shown by the digits already placed. */
#include "explain/tellers/telling.h"

/* Why some empty cells cannot take a digit. */
typedef struct {
    NfCellSet witnesses;   /* Placed digits that see them. */
    NfCellSet unwitnessed; /* Those that an earlier step has ruled out. */
} Evidence;

static NfCell best_witness(NfCellSet placed, NfCellSet cells)
{
    NfCell best = NF_NO_CELL;
    int most = 0;
    NF_FOR_EACH_CELL (cell, placed) {
        const int seen = nf_cells_count(nf_cell_peers(cell) & cells);
        if (seen > most) {
            most = seen;
            best = cell;
        }
    }
    return best;
}

/* Shades the row, column or box along which a witness sees each of the cells. */
static void shade_sight_lines(NfDrawing *drawing, NfCell witness, NfCellSet cells)
{
    NF_FOR_EACH_CELL (cell, cells)
        drawing->other_area |=
            nf_house_cells(nf_houses_first(nf_cell_houses(cell) & nf_cell_houses(witness)));
}

static Evidence show_blocked(const NfTelling *telling, NfCellSet cells, NfDigit digit)
{
    const NfCellSet placed = nf_grid_cells_with(&telling->position->grid, digit);
    Evidence evidence = {.unwitnessed = cells & telling->position->empty};
    telling->drawing->blocked |= evidence.unwitnessed;
    for (NfCell witness; (witness = best_witness(placed, evidence.unwitnessed)) != NF_NO_CELL;) {
        shade_sight_lines(telling->drawing, witness, evidence.unwitnessed & nf_cell_peers(witness));
        evidence.witnesses |= nf_cells_of(witness);
        evidence.unwitnessed &= ~nf_cell_peers(witness);
    }
    telling->drawing->witnesses |= evidence.witnesses;
    return evidence;
}

/* Accounts for each empty cell of the house that is not open to the digit. */
static void tell_blocked(const NfTelling *telling, NfHouseSet house, NfCellSet open, NfDigit digit)
{
    const NfCellSet closed = nf_houses_cells(house) & ~open;
    const Evidence evidence = show_blocked(telling, closed, digit);
    const gulong witnesses = (gulong)nf_cells_count(evidence.witnesses);
    telling->drawing->area |= nf_houses_cells(house);
    if (witnesses > 0)
        nf_tell(telling,
                ngettext("The %1$d in %2$s keeps %1$d out of %3$s.",
                         "The %1$ds in %2$s keep %1$d out of %3$s.", witnesses),
                digit, nf_cells_name(evidence.witnesses).text,
                nf_cells_name(closed & telling->position->empty & ~evidence.unwitnessed).text);
    if (nf_cells_any(evidence.unwitnessed))
        nf_tell(telling, _("Earlier, %d was ruled out in %s."), digit,
                nf_cells_name(evidence.unwitnessed).text);
}

static void tell_last_place(const NfTelling *telling, NfCellSet also_closed)
{
    const NfStep *step = telling->step;
    const NfDigit digit = step->placement.digit;
    tell_blocked(telling, step->home, nf_cells_of(step->placement.cell) | also_closed, digit);
    nf_tell(telling, _("That leaves one place for the %d that %s needs."), digit,
            nf_houses_name(step->home).text);
}

void nf_tell_full_house(const NfTelling *telling)
{
    const NfStep *step = telling->step;
    telling->drawing->area = nf_houses_cells(step->home);
    nf_tell(telling, _("Only one cell of %s is empty, and only %d is missing."),
            nf_houses_name(step->home).text, step->placement.digit);
}

void nf_tell_hidden_single(const NfTelling *telling)
{
    tell_last_place(telling, NF_NO_CELLS);
}

void nf_tell_naked_single(const NfTelling *telling)
{
    const NfCandidate single = telling->step->placement;
    NfDigitSet unseen = nf_digits_without(NF_ALL_DIGITS, single.digit);
    telling->drawing->other_area = nf_cell_peers(single.cell);
    telling->drawing->area = nf_cells_of(single.cell);
    NF_FOR_EACH_HOUSE (house, nf_cell_houses(single.cell)) {
        const NfGrid *grid = &telling->position->grid;
        const NfDigitSet seen = nf_grid_digits_in(grid, nf_house_cells(house)) & unseen;
        NF_FOR_EACH_DIGIT (digit, seen)
            telling->drawing->witnesses |= nf_grid_cells_with(grid, digit) & nf_house_cells(house);
        if (seen != 0)
            nf_tell(telling, _("In %s, the cell sees %s."), nf_house_name(house).text,
                    nf_digits_name(seen).text);
        unseen &= (NfDigitSet)~seen;
    }
    if (unseen != 0)
        nf_tell(telling, _("Earlier steps have ruled out %s there."), nf_digits_name(unseen).text);
    nf_tell(telling, _("Only one digit is left."));
}

void nf_tell_direct_intersection(const NfTelling *telling)
{
    const NfStep *step = telling->step;
    const NfDigit digit = step->placement.digit;
    const NfCellSet covered = nf_houses_cells(step->cover);
    nf_mark(telling, &telling->drawing->ringed, step->cells, step->digits);
    if (telling->part == 0) {
        tell_blocked(telling, step->base, step->cells, digit);
        if (nf_cells_equal(nf_houses_cells(step->base) & telling->position->empty, step->cells))
            nf_tell(telling, _("The only empty cells of %s are %s."),
                    nf_houses_name(step->base).text, nf_cells_name(step->cells).text);
        nf_tell(telling, _("So the %d of %s goes in %s. Either way, it lies in %s."), digit,
                nf_houses_name(step->base).text, nf_cells_choice_name(step->cells).text,
                nf_houses_name(step->cover).text);
        return;
    }
    const NfCellSet closed =
        covered & nf_houses_cells(step->home) & nf_position_places(telling->position, digit);
    telling->drawing->other_area = covered;
    telling->drawing->blocked = closed;
    nf_tell(telling, _("That %1$d in %2$s keeps %1$d out of %3$s."), digit,
            nf_houses_name(step->cover).text, nf_cells_name(closed).text);
    tell_last_place(telling, closed);
}

void nf_tell_direct_subset(const NfTelling *telling)
{
    const NfStep *step = telling->step;
    nf_mark(telling, &telling->drawing->ringed, step->cells, step->digits);
    if (telling->part > 0) {
        nf_tell(telling, _("With %s taken, look for a place for %d."),
                nf_cells_name(step->cells).text, step->placement.digit);
        tell_last_place(telling, step->cells);
        return;
    }
    NF_FOR_EACH_DIGIT (digit, step->digits)
        tell_blocked(telling, step->base, step->cells, digit);
    nf_tell(telling, _("So in %s, the digits %s fit only in %s, and fill those cells."),
            nf_houses_name(step->base).text, nf_digits_name(step->digits).text,
            nf_cells_name(step->cells).text);
}
