#include "app/board/cell-look.h"

#include <glib/gi18n.h>

static NfLookFlags flags_of(const NfScene *scene, NfCell cell)
{
    const NfDrawing *drawing = &scene->drawing;
    const NfOrigin origin = scene->board.cells[cell].origin;
    return (scene->board.givens.digits[cell] != NF_NO_DIGIT ? NF_LOOK_GIVEN : 0) |
           (origin != NF_ENTERED ? NF_LOOK_SOLVED : 0) |
           (origin == NF_CORRECTED ? NF_LOOK_CORRECTED : 0) |
           (nf_cells_has(scene->selected, cell) ? NF_LOOK_SELECTED : 0) |
           (nf_cells_has(scene->conflicts, cell) ? NF_LOOK_CONFLICT : 0) |
           (nf_cells_has(scene->mistakes | drawing->wrong, cell) ? NF_LOOK_MISTAKE : 0) |
           (nf_cells_has(drawing->framed, cell) ? NF_LOOK_FRAMED : 0) |
           (nf_cells_has(drawing->witnesses, cell) ? NF_LOOK_WITNESS : 0) |
           (nf_cells_has(drawing->blocked, cell) ? NF_LOOK_BLOCKED : 0);
}

static NfPaint paper_of(const NfScene *scene, NfCell cell, const NfCellLook *look)
{
    if (look->flags & (NF_LOOK_CONFLICT | NF_LOOK_MISTAKE | NF_LOOK_CORRECTED))
        return NF_PAINT_ALARM;
    if (nf_cells_has(scene->drawing.area, cell))
        return NF_PAINT_AREA;
    if (nf_cells_has(scene->drawing.other_area, cell))
        return NF_PAINT_OTHER_AREA;
    if (nf_cells_has(scene->drawing.third_area, cell))
        return NF_PAINT_THIRD_AREA;
    if (look->flags & NF_LOOK_SELECTED)
        return NF_PAINT_SELECTED;
    if (look->digit != NF_NO_DIGIT && look->digit == scene->lit_digit)
        return NF_PAINT_LIT;
    return nf_cells_has(scene->near, cell) ? NF_PAINT_NEAR : NF_PAINT_PAPER;
}

static void add_notes(const NfScene *scene, NfCell cell, NfCellLook *look)
{
    const NfDrawing *drawing = &scene->drawing;
    const NfCellSet alone = nf_cells_of(cell);
    const NfDigitSet shown = nf_candidates_digits_in(&drawing->shown, alone);
    look->ringed = nf_candidates_digits_in(&drawing->ringed, alone);
    look->boxed = nf_candidates_digits_in(&drawing->boxed, alone);
    look->struck = nf_candidates_digits_in(&drawing->struck, alone);
    look->notes =
        nf_cells_any(nf_candidates_cells(&drawing->shown)) ? shown : scene->board.cells[cell].notes;
    look->notes |= look->ringed | look->boxed | look->struck;
    look->lit = look->notes & nf_digits_of(scene->lit_digit);
    NF_FOR_EACH_DIGIT (digit, drawing->numbered ? 0 : look->notes) {
        look->note_colors[digit - 1] = scene->board.cells[cell].note_colors[digit - 1];
        look->colored |= look->note_colors[digit - 1] != 0 ? nf_digits_of(digit) : 0;
    }
    if (drawing->placement.cell == cell)
        look->placement = drawing->placement.digit;
}

NfCellLook nf_cell_look(const NfScene *scene, NfCell cell)
{
    if (scene->hidden)
        return (NfCellLook){.flags = NF_LOOK_HIDDEN};
    NfCellLook look = {flags_of(scene, cell), .digit = nf_board_digit(&scene->board, cell)};
    look.paper = paper_of(scene, cell, &look);
    look.color = scene->drawing.numbered ? 0 : scene->board.cells[cell].color;
    if (look.digit == NF_NO_DIGIT)
        add_notes(scene, cell, &look);
    return look;
}

const char *nf_color_name(NfColor color)
{
    static const char *const names[NF_COLORS] = {N_("orange"), N_("blue"), N_("green"),
                                                 N_("yellow"), N_("red"),  N_("pink")};
    return _(names[color - 1]);
}

static void append_part(GString *text, const char *part)
{
    /* Translators: this separates the parts of what a screen reader says about a cell. */
    g_string_append(text, C_("cell", ", "));
    g_string_append(text, part);
}

static void append_digits(GString *text, const char *label, NfDigitSet digits)
{
    if (digits == 0)
        return;
    append_part(text, label);
    NF_FOR_EACH_DIGIT (digit, digits)
        g_string_append_printf(text, " %d", digit);
}

char *nf_cell_look_contents(const NfCellLook *look)
{
    const char digit[] = {(char)('0' + look->digit), '\0'};
    if (look->flags & NF_LOOK_HIDDEN)
        return g_strdup(_("hidden"));
    GString *text = g_string_new(look->digit != NF_NO_DIGIT ? digit : _("empty"));
    if (look->flags & NF_LOOK_GIVEN)
        append_part(text, _("given"));
    else if (look->flags & NF_LOOK_SOLVED)
        append_part(text, look->flags & NF_LOOK_CORRECTED ? _("corrected") : _("solved"));
    else if (look->digit != NF_NO_DIGIT)
        append_part(text, _("entered"));
    append_digits(text, _("notes"), look->notes);
    if (look->flags & NF_LOOK_CONFLICT)
        append_part(text, _("conflict"));
    if (look->flags & NF_LOOK_MISTAKE)
        append_part(text, _("wrong"));
    if (look->flags & NF_LOOK_FRAMED)
        append_part(text, _("marked"));
    append_digits(text, _("ruled out"), look->struck);
    if (look->color != 0)
        append_part(text, nf_color_name(look->color));
    NF_FOR_EACH_DIGIT (note, look->colored)
        append_digits(text, nf_color_name(look->note_colors[note - 1]), nf_digits_of(note));
    return g_string_free(text, FALSE);
}

char *nf_cell_look_describe(const NfCellLook *look, NfCell cell)
{
    g_autofree char *contents = nf_cell_look_contents(look);
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("Row %d, column %d"), nf_cell_row(cell) + 1, nf_cell_column(cell) + 1);
    append_part(text, contents);
    return g_string_free(text, FALSE);
}
