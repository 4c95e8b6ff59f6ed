#include "formats/hodoku.h"

#include <glib/gi18n.h>

enum {
    GRID_FIELD = 3,
    DELETED_FIELD,
    FEWEST_FIELDS
};

bool nf_hodoku_recognise(const char *line)
{
    if (line[0] != ':' || strspn(line + 1, "0123456789") != 4)
        return false;
    int colons = 0;
    for (; *line != '\0'; line++)
        colons += *line == ':';
    return colons >= FEWEST_FIELDS - 1;
}

static bool read_grid(const char *field, NfPuzzle *puzzle)
{
    for (NfCell cell = 0; cell < NF_CELLS; cell++) {
        const bool entered = *field == '+';
        field += entered;
        if (*field != '.' && !g_ascii_isdigit(*field))
            return false;
        NfGrid *grid = entered ? &puzzle->entries : &puzzle->givens;
        grid->digits[cell] = (NfDigit)MAX(g_ascii_digit_value(*field), 0);
        field++;
    }
    return *field == '\0';
}

/* The field lists triples of digit, row and column. */
static bool read_deleted(const char *field, NfPuzzle *puzzle)
{
    NfPosition position = nf_puzzle_position(puzzle);
    bool any = false;
    for (; *(field += strspn(field, " ")) != '\0'; field += 3) {
        if (strspn(field, "123456789") != 3)
            return false;
        const NfCell cell = nf_cell_at(field[1] - '1', field[2] - '1');
        nf_position_eliminate(&position, nf_cells_of(cell), (NfDigit)(field[0] - '0'));
        any = true;
    }
    if (any)
        nf_puzzle_take_candidates(puzzle, &position);
    return true;
}

bool nf_hodoku_read(const char *line, NfPuzzle *puzzle, GError **error)
{
    g_auto(GStrv) fields = g_strsplit(line, ":", FEWEST_FIELDS + 1);
    if (!read_grid(fields[GRID_FIELD], puzzle))
        g_set_error_literal(error, NF_FORMAT_ERROR, NF_FORMAT_ERROR_MALFORMED,
                            _("The grid of this HoDoKu line does not have 81 cells"));
    else if (!read_deleted(fields[DELETED_FIELD], puzzle))
        g_set_error_literal(error, NF_FORMAT_ERROR, NF_FORMAT_ERROR_MALFORMED,
                            _("The deleted candidates of this HoDoKu line are unreadable"));
    else
        return true;
    return false;
}
