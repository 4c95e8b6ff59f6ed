#include "formats/writer.h"

static void write_line(const NfPuzzle *puzzle, GString *text)
{
    const NfGridLine line = nf_grid_to_line(&puzzle->givens);
    g_string_append_len(text, line.text, NF_CELLS);
    g_string_append_c(text, '\n');
}

static void write_grid(const NfPuzzle *puzzle, GString *text)
{
    const NfGridLine line = nf_grid_to_line(&puzzle->givens);
    for (int row = 0; row < NF_SIZE; row++)
        g_string_append_printf(text, "%.9s\n", &line.text[nf_cell_at(row, 0)]);
}

static const NfFormat formats[] = {{"line", .write = write_line}, {"grid", .write = write_grid}};

const NfFormat *nf_format_from_id(const char *id)
{
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++)
        if (g_str_equal(formats[i].id, id))
            return &formats[i];
    return NULL;
}

char *nf_format_ids(void)
{
    GString *ids = g_string_new(formats[0].id);
    for (gsize i = 1; i < G_N_ELEMENTS(formats); i++)
        g_string_append_printf(ids, ", %s", formats[i].id);
    return g_string_free(ids, FALSE);
}
