/* The named patterns made of a few links, short enough to take in at once. */
#include "explain/tellers/telling.h"

static void tell_one_of(const NfTelling *telling, NfCellSet cells, NfDigit digit)
{
    nf_tell(telling,
            _("One way or another, %1$d goes in %2$s, and a cell that sees each of them cannot "
              "have one."),
            digit, nf_cells_choice_name(cells).text);
}

/* The strong link that leads to an inference of the step's proof. */
static void tell_places(const NfTelling *telling, int index)
{
    const NfInference *link = &telling->step->proof.inferences[index];
    telling->drawing->area |= nf_house_cells(link->house);
    nf_tell(telling, _("In %s, the %d must go in %s."), nf_house_name(link->house).text,
            link->claim.digit, nf_cells_choice_name(link[-1].claim.cells | link->claim.cells).text);
}

void nf_tell_turbot(const NfTelling *telling)
{
    const NfStep *step = telling->step;
    const NfDigit digit = nf_digits_first(step->digits);
    nf_draw_links(telling, 0, step->proof.count, false);
    telling->drawing->framed = step->extra_cells;
    tell_places(telling, 1);
    tell_places(telling, 3);
    nf_tell(telling, _("At most one of %s can be %d, since they lie in %s."),
            nf_cells_name(step->cells).text, digit,
            nf_house_name(nf_houses_first(step->cover)).text);
    tell_one_of(telling, step->extra_cells, digit);
}

void nf_tell_wing(const NfTelling *telling)
{
    const NfStep *step = telling->step;
    const NfCell pivot = nf_cells_first(step->extra_cells);
    const NfDigit digit = nf_digits_first(step->extra_digits);
    const NfCellSet holders =
        (step->cells | step->extra_cells) & nf_position_places(telling->position, digit);
    nf_draw_links(telling, 0, step->proof.count, false);
    telling->drawing->area = step->extra_cells;
    telling->drawing->other_area = step->cells;
    nf_tell(telling, _("The cell %s is %s."), nf_cell_name(pivot).text,
            nf_digits_choice_name(telling->position->candidates[pivot]).text);
    for (int branch = 0; branch < 2; branch++) {
        const NfClaim *lost = &step->proof.inferences[3 * branch + 1].claim;
        nf_tell(telling, _("If it is %d, that leaves only %d for %s."), lost->digit, digit,
                nf_cells_name(lost->cells).text);
    }
    tell_one_of(telling, holders, digit);
}

void nf_tell_w_wing(const NfTelling *telling)
{
    const NfStep *step = telling->step;
    const NfDigit digit = nf_digits_first(step->extra_digits);
    nf_draw_links(telling, 0, step->proof.count, false);
    telling->drawing->framed = step->cells;
    nf_tell(telling, _("The cells %s are each %s."), nf_cells_name(step->cells).text,
            nf_digits_choice_name(step->digits).text);
    tell_places(telling, 3);
    nf_tell(telling, _("Wherever it goes, it sees one of the two cells, and leaves that only %d."),
            digit);
    tell_one_of(telling, step->cells, digit);
}

static bool are_paired(const NfTelling *telling, NfCell a, NfCell b, NfDigit digit)
{
    NF_FOR_EACH_HOUSE (house, nf_cell_houses(a) & nf_cell_houses(b))
        if (telling->step->technique == NF_REMOTE_PAIR ||
            nf_cells_count(nf_position_places_in(telling->position, digit, house)) == 2)
            return true;
    return false;
}

static void draw_teams(const NfTelling *telling, NfDigit digit)
{
    const NfStep *step = telling->step;
    telling->drawing->area = step->cells;
    telling->drawing->other_area = step->extra_cells;
    nf_mark(telling, &telling->drawing->ringed, step->cells, step->digits);
    nf_mark(telling, &telling->drawing->boxed, step->extra_cells, step->digits);
    NF_FOR_EACH_CELL (from, step->extra_cells)
        NF_FOR_EACH_CELL (to, step->cells)
            if (are_paired(telling, from, to, digit))
                nf_add_arrow(telling, &(NfClaim){nf_cells_of(from), digit, false},
                             &(NfClaim){nf_cells_of(to), digit, true}, false);
}

void nf_tell_coloring(const NfTelling *telling)
{
    const NfStep *step = telling->step;
    const NfDigit digit = nf_digits_first(step->digits);
    const NfName first = nf_cells_name(step->cells);
    const NfName second = nf_cells_name(step->extra_cells);
    draw_teams(telling, digit);
    if (step->technique == NF_REMOTE_PAIR)
        nf_tell(telling,
                _("Each cell of this chain is %1$s, and differs from the next. So one digit goes "
                  "in %2$s, and the other in %3$s."),
                nf_digits_choice_name(step->digits).text, first.text, second.text);
    else
        nf_tell(telling,
                _("Each link joins the only two places for %1$d in a row, column or box. So the "
                  "%1$ds go either in all of %2$s, or in all of %3$s."),
                digit, first.text, second.text);
    if (nf_cells_any(nf_step_targets(step) & step->cells))
        nf_tell(telling, _("Two cells of the first team see each other, so it is the wrong one."));
    else
        nf_tell(telling, _("A cell that sees one of each team is ruled out either way."));
}
