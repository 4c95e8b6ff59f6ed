#include "golden/describe-drawing.h"

#include <glib.h>

static void append_cells(GString *text, NfCellSet cells)
{
    int last_row = -1;
    NF_FOR_EACH_CELL (cell, cells) {
        if (nf_cell_row(cell) != last_row)
            g_string_append_printf(text, "%sr%dc", last_row < 0 ? "" : ",", nf_cell_row(cell) + 1);
        g_string_append_printf(text, "%d", nf_cell_column(cell) + 1);
        last_row = nf_cell_row(cell);
    }
}

static void append_candidates(GString *text, NfCellSet cells, NfDigit digit)
{
    g_string_append_printf(text, "%d@", digit);
    append_cells(text, cells);
}

static void describe_cells(GString *text, const char *name, NfCellSet cells)
{
    if (!nf_cells_any(cells))
        return;
    g_string_append_printf(text, "; %s ", name);
    append_cells(text, cells);
}

static void describe_marks(GString *text, const char *name, const NfCandidateSet *marks)
{
    const NfDigitSet digits = nf_candidates_digits_in(marks, NF_ALL_CELLS);
    if (digits != 0)
        g_string_append_printf(text, "; %s", name);
    NF_FOR_EACH_DIGIT (digit, digits) {
        g_string_append_c(text, ' ');
        append_candidates(text, nf_candidates_cells_of(marks, digit), digit);
    }
}

static void describe_shown(GString *text, const NfCandidateSet *shown, const NfPosition *position)
{
    const NfCellSet cells = nf_candidates_cells(shown);
    bool whole_cells = nf_cells_any(cells);
    NF_FOR_EACH_DIGIT (digit, NF_ALL_DIGITS)
        whole_cells &= nf_cells_equal(nf_candidates_cells_of(shown, digit),
                                      nf_position_places(position, digit) & cells);
    if (!whole_cells) {
        describe_marks(text, "shown", shown);
    } else if (nf_cells_equal(cells, position->empty)) {
        g_string_append(text, "; shown all");
    } else {
        g_string_append(text, "; shown *@");
        append_cells(text, cells);
    }
}

static void describe_arrow(GString *text, const NfArrow *arrow)
{
    g_string_append(text, arrow->faded ? " (" : " ");
    append_candidates(text, arrow->from.cells, arrow->from.digit);
    g_string_append(text, arrow->strong ? "=>" : "->");
    append_candidates(text, arrow->to.cells, arrow->to.digit);
    g_string_append(text, arrow->faded ? ")" : "");
}

char *describe_drawing(const NfDrawing *drawing, const NfPosition *position)
{
    GString *text = g_string_new(drawing->numbered ? "numbered" : "unnumbered");
    describe_cells(text, "area", drawing->area);
    describe_cells(text, "other area", drawing->other_area);
    describe_cells(text, "third area", drawing->third_area);
    describe_cells(text, "framed", drawing->framed);
    describe_cells(text, "witnesses", drawing->witnesses);
    describe_cells(text, "blocked", drawing->blocked);
    describe_cells(text, "wrong", drawing->wrong);
    describe_shown(text, &drawing->shown, position);
    describe_marks(text, "ringed", &drawing->ringed);
    describe_marks(text, "boxed", &drawing->boxed);
    describe_marks(text, "struck", &drawing->struck);
    if (drawing->placement.digit != NF_NO_DIGIT) {
        g_string_append(text, "; placed ");
        append_candidates(text, nf_cells_of(drawing->placement.cell), drawing->placement.digit);
    }
    if (drawing->arrow_count > 0)
        g_string_append(text, "; arrows");
    for (int i = 0; i < drawing->arrow_count; i++)
        describe_arrow(text, &drawing->arrows[i]);
    return g_string_free(text, FALSE);
}
