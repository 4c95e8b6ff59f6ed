/* The steps that rely on the puzzle having one solution. */
#include "explain/tellers/telling.h"

static void tell_danger(const NfTelling *telling)
{
    const NfStep *step = telling->step;
    NfDrawing *drawing = telling->drawing;
    drawing->framed = step->cells;
    drawing->area = step->cells | step->extra_cells;
    drawing->other_area = nf_houses_cells(step->base);
    nf_mark(telling, &drawing->ringed, step->cells, step->digits);
    nf_mark(telling, &drawing->boxed, step->extra_cells, step->extra_digits & ~step->digits);
    const NfCellSet filled = step->cells & ~telling->position->empty;
    if (nf_cells_any(filled))
        nf_tell(telling,
                _("The digits in %s are not givens, so the puzzle itself does not pin them down."),
                nf_cells_name(filled).text);
    nf_tell(telling,
            _("If %s held only %s, the two digits could swap places and give a second solution. "
              "This puzzle has just one."),
            nf_cells_name(step->cells).text, nf_digits_name(step->digits).text);
}

static void tell_subset_way_out(const NfTelling *telling)
{
    const NfStep *step = telling->step;
    const NfCellSet roof = step->extra_cells & step->cells;
    const NfDigitSet ways_out = nf_position_digits_in(telling->position, roof) & ~step->digits;
    nf_tell(telling,
            _("So one of %1$s must be %2$s. That cell and %3$s have only %4$s between them, and "
              "use them all up in %5$s."),
            nf_cells_name(roof).text, nf_digits_choice_name(ways_out).text,
            nf_cells_name(step->extra_cells & ~roof).text, nf_digits_name(step->extra_digits).text,
            nf_houses_name(step->base).text);
}

static void tell_confined_digit(const NfTelling *telling)
{
    const NfStep *step = telling->step;
    const NfDigit barred =
        nf_digits_first(nf_candidates_digits_in(&step->eliminations, step->cells));
    nf_tell(telling,
            _("In %1$s, the %2$d has no place outside the rectangle. Putting %3$d in %4$s would "
              "therefore force all four corners into just that pattern."),
            nf_houses_name(step->base).text, nf_digits_first(step->extra_digits), barred,
            nf_cells_choice_name(step->extra_cells).text);
}

void nf_tell_rectangle(const NfTelling *telling)
{
    const NfStep *step = telling->step;
    const NfDigit spare = nf_digits_first(step->extra_digits);
    tell_danger(telling);
    if (step->variant == 1)
        nf_tell(telling, _("Only %s can break the pattern, by taking some other digit."),
                nf_cells_name(step->extra_cells).text);
    else if (step->variant == 2 || step->variant == 5)
        nf_tell(
            telling,
            _("The only way out is to put %1$d in %2$s, and a cell that sees each of them cannot "
              "have one."),
            spare,
            nf_cells_choice_name(step->extra_cells & nf_position_places(telling->position, spare))
                .text);
    else if (step->variant == 3)
        tell_subset_way_out(telling);
    else
        tell_confined_digit(telling);
}

void nf_tell_bug(const NfTelling *telling)
{
    const NfStep *step = telling->step;
    telling->drawing->shown = telling->position->places;
    telling->drawing->area = step->cells;
    nf_mark(telling, &telling->drawing->ringed, step->cells, step->digits);
    nf_tell(telling,
            _("Without the %1$d in %2$s, every empty cell would have two candidates, and every "
              "digit two places in each row, column and box. Any solution would then have a twin, "
              "but this puzzle has just one."),
            nf_digits_first(step->digits), nf_cells_name(step->cells).text);
    if (!nf_step_places(step))
        nf_tell(telling,
                _("One of those cells has the digit, and a cell that sees each of them cannot."));
}
