/* The patterns that rest on counting: so many digits need so many cells. */
#include "explain/tellers/telling.h"

static void draw_pattern(const NfTelling *telling)
{
    const NfStep *step = telling->step;
    telling->drawing->area = nf_houses_cells(step->base);
    telling->drawing->other_area = nf_houses_cells(step->cover);
    nf_mark(telling, &telling->drawing->ringed, step->cells, step->digits);
}

void nf_tell_intersection(const NfTelling *telling)
{
    const NfStep *step = telling->step;
    draw_pattern(telling);
    nf_tell(telling,
            _("The %1$d of %2$s must go in %3$s. Whichever it is, %4$s gets its %1$d there, and "
              "cannot have another."),
            nf_digits_first(step->digits), nf_houses_name(step->base).text,
            nf_cells_choice_name(step->cells).text, nf_houses_name(step->cover).text);
}

void nf_tell_naked_subset(const NfTelling *telling)
{
    const NfStep *step = telling->step;
    const NfHouseSet houses = step->cover & nf_cells_touched_houses(nf_step_targets(step));
    draw_pattern(telling);
    telling->drawing->area = nf_houses_cells(houses);
    telling->drawing->other_area = NF_NO_CELLS;
    nf_tell(telling,
            _("The cells %s can hold nothing but %s. That is as many digits as cells, so they take "
              "them all, and leave none for the rest of %s."),
            nf_cells_name(step->cells).text, nf_digits_name(step->digits).text,
            nf_houses_name(houses).text);
}

void nf_tell_hidden_subset(const NfTelling *telling)
{
    const NfStep *step = telling->step;
    draw_pattern(telling);
    nf_tell(telling,
            _("In %s, the digits %s fit only in %s. That is as many cells as digits, so those "
              "cells have no room for anything else."),
            nf_houses_name(step->base).text, nf_digits_name(step->digits).text,
            nf_cells_name(step->cells).text);
}

void nf_tell_fish(const NfTelling *telling)
{
    const NfStep *step = telling->step;
    const NfDigit digit = nf_digits_first(step->digits);
    const NfCellSet fins = step->extra_cells;
    draw_pattern(telling);
    nf_mark(telling, &telling->drawing->boxed, fins, step->digits);
    nf_candidates_remove(&telling->drawing->ringed, fins, digit);
    if (!nf_cells_any(fins)) {
        nf_tell(telling,
                _("Each of %1$s needs its %2$d, and has room for it only in %3$s. Between them "
                  "they give each of those its %2$d, so no other cell there can have one."),
                nf_houses_name(step->base).text, digit, nf_houses_name(step->cover).text);
        return;
    }
    nf_tell(telling,
            _("Each of %1$s needs its %2$d. Apart from %4$s, they have room for it only in %3$s."),
            nf_houses_name(step->base).text, digit, nf_houses_name(step->cover).text,
            nf_cells_name(fins).text);
    nf_tell(telling,
            _("If %1$d goes in %2$s, no cell that sees it can have one. If not, %3$s use up the "
              "%1$ds of %4$s. Some cells lose the digit either way."),
            digit, nf_cells_choice_name(fins).text, nf_houses_name(step->base).text,
            nf_houses_name(step->cover).text);
}

void nf_tell_sue_de_coq(const NfTelling *telling)
{
    const NfStep *step = telling->step;
    const NfHouse line = nf_houses_first(step->base);
    const NfHouse box = nf_houses_first(step->base & NF_ALL_BOXES);
    const NfCellSet all = step->cells | step->extra_cells;
    const NfDigitSet core = nf_position_digits_in(telling->position, step->cells);
    const NfDigitSet in_line = step->digits | (core & (NfDigitSet)~step->extra_digits);
    NfDrawing *drawing = telling->drawing;
    drawing->area = nf_house_cells(line);
    drawing->other_area = nf_house_cells(box);
    drawing->framed = all;
    nf_mark(telling, &drawing->ringed, all & drawing->area, in_line);
    nf_mark(telling, &drawing->boxed, all & drawing->other_area, step->extra_digits);
    nf_tell(telling,
            _("The cells %1$s can hold %2$s only within %3$s, and %4$s only within %5$s, so each "
              "of those at most once. They have no other candidates, and need every one of these "
              "to be filled."),
            nf_cells_name(all).text, nf_digits_name(in_line).text, nf_house_name(line).text,
            nf_digits_name(step->extra_digits).text, nf_house_name(box).text);
}
