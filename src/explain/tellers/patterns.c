/* The patterns that rest on counting: so many digits need so many cells. */
#include "explain/tellers/telling.h"

static void draw_pattern(const NfTelling *telling)
{
    const NfOutline outline = nf_pattern_outline(&telling->step->pattern);
    telling->drawing->area = nf_houses_cells(outline.base);
    telling->drawing->other_area = nf_houses_cells(outline.cover);
    nf_mark(telling, &telling->drawing->ringed, outline.cells, outline.digits);
}

void nf_tell_intersection(const NfTelling *telling)
{
    const NfIntersection *intersection = &telling->step->pattern.intersection;
    draw_pattern(telling);
    nf_tell(telling,
            _("The %1$d of %2$s must go in %3$s. Whichever it is, %4$s gets its %1$d there, and "
              "cannot have another."),
            intersection->digit, nf_house_name(intersection->base).text,
            nf_cells_choice_name(intersection->cells).text,
            nf_house_name(intersection->cover).text);
}

void nf_tell_naked_subset(const NfTelling *telling)
{
    const NfSubset *subset = &telling->step->pattern.subset;
    const NfHouseSet houses = nf_cells_common_houses(subset->cells) &
                              nf_cells_touched_houses(nf_step_targets(telling->step));
    draw_pattern(telling);
    telling->drawing->area = nf_houses_cells(houses);
    telling->drawing->other_area = NF_NO_CELLS;
    nf_tell(telling,
            _("The cells %s can hold nothing but %s. That is as many digits as cells, so they take "
              "them all, and leave none for the rest of %s."),
            nf_cells_name(subset->cells).text, nf_digits_name(subset->digits).text,
            nf_houses_name(houses).text);
}

void nf_tell_hidden_subset(const NfTelling *telling)
{
    const NfSubset *subset = &telling->step->pattern.subset;
    draw_pattern(telling);
    nf_tell(telling,
            _("In %s, the digits %s fit only in %s. That is as many cells as digits, so those "
              "cells have no room for anything else."),
            nf_house_name(subset->house).text, nf_digits_name(subset->digits).text,
            nf_cells_name(subset->cells).text);
}

void nf_tell_fish(const NfTelling *telling)
{
    const NfFish *fish = &telling->step->pattern.fish;
    const NfDigit digit = fish->digit;
    const NfCellSet fins = fish->fins;
    draw_pattern(telling);
    nf_mark(telling, &telling->drawing->boxed, fins, nf_digits_of(digit));
    nf_candidates_remove(&telling->drawing->ringed, fins, digit);
    if (!nf_cells_any(fins)) {
        nf_tell(telling,
                _("Each of %1$s needs its %2$d, and has room for it only in %3$s. Between them "
                  "they give each of those its %2$d, so no other cell there can have one."),
                nf_houses_name(fish->base).text, digit, nf_houses_name(fish->cover).text);
        return;
    }
    nf_tell(telling,
            _("Each of %1$s needs its %2$d. Apart from %4$s, they have room for it only in %3$s."),
            nf_houses_name(fish->base).text, digit, nf_houses_name(fish->cover).text,
            nf_cells_name(fins).text);
    nf_tell(telling,
            _("If %1$d goes in %2$s, no cell that sees it can have one. If not, %3$s use up the "
              "%1$ds of %4$s. Some cells lose the digit either way."),
            digit, nf_cells_choice_name(fins).text, nf_houses_name(fish->base).text,
            nf_houses_name(fish->cover).text);
}

void nf_tell_sue_de_coq(const NfTelling *telling)
{
    const NfSueDeCoq *pattern = &telling->step->pattern.sue_de_coq;
    const NfSueDeCoqSide *line = &pattern->line;
    const NfSueDeCoqSide *box = &pattern->box;
    const NfCellSet all = pattern->core | line->cells | box->cells;
    const NfDigitSet core = nf_position_digits_in(telling->position, pattern->core);
    const NfDigitSet in_line = line->digits | (core & (NfDigitSet)~box->digits);
    NfDrawing *drawing = telling->drawing;
    drawing->area = nf_house_cells(line->house);
    drawing->other_area = nf_house_cells(box->house);
    drawing->framed = all;
    nf_mark(telling, &drawing->ringed, all & drawing->area, in_line);
    nf_mark(telling, &drawing->boxed, all & drawing->other_area, box->digits);
    nf_tell(telling,
            _("The cells %1$s can hold %2$s only within %3$s, and %4$s only within %5$s, so each "
              "of those at most once. They have no other candidates, and need every one of these "
              "to be filled."),
            nf_cells_name(all).text, nf_digits_name(in_line).text, nf_house_name(line->house).text,
            nf_digits_name(box->digits).text, nf_house_name(box->house).text);
}
