#include "formats/reader.h"

#include "formats/hodoku.h"
#include "formats/lines.h"

#include <glib/gi18n.h>

#define CELL_CHARACTERS "0123456789."

struct NfReader {
    NfLines *lines;
    gint64 line;
    bool said_anything;
};

NfReader *nf_reader_new(GInputStream *stream, GCancellable *cancellable)
{
    NfReader *reader = g_new0(NfReader, 1);
    reader->lines = nf_lines_new(stream, cancellable);
    return reader;
}

NfReader *nf_reader_new_for_text(const char *text)
{
    g_autoptr(GInputStream) stream =
        g_memory_input_stream_new_from_data(g_strdup(text), (gssize)strlen(text), g_free);
    return nf_reader_new(stream, NULL);
}

void nf_reader_free(NfReader *reader)
{
    nf_lines_free(reader->lines);
    g_free(reader);
}

static bool read_run(const char *line, NfGrid *grid)
{
    while (*(line += strcspn(line, CELL_CHARACTERS)) != '\0') {
        const size_t length = strspn(line, CELL_CHARACTERS);
        g_autofree char *run = g_strndup(line, length);
        if (nf_grid_from_line(grid, run))
            return true;
        line += length;
    }
    return false;
}

static size_t append_cells(GString *cells, const char *line)
{
    const size_t before = cells->len;
    if (line[strspn(line, CELL_CHARACTERS " |\t")] == '\0')
        for (; *line != '\0'; line++)
            if (strchr(CELL_CHARACTERS, *line) != NULL)
                g_string_append_c(cells, *line);
    return cells->len - before;
}

static NfReadResult read_next(NfReader *reader, NfPuzzle *puzzle, GError **error)
{
    g_autoptr(GString) cells = g_string_new(NULL);
    const char *line = NULL;
    while ((line = nf_lines_next(reader->lines, error)) != NULL) {
        if (cells->len == 0)
            reader->line = nf_lines_number(reader->lines);
        if (cells->len == 0 && nf_hodoku_recognise(line))
            return nf_hodoku_read(line, puzzle, error) ? NF_READ_PUZZLE : NF_READ_PROBLEM;
        if (cells->len == 0 && line[0] != '#' && read_run(line, &puzzle->givens))
            return NF_READ_PUZZLE;
        const size_t added = append_cells(cells, line);
        if (added != 0 && added != NF_SIZE)
            break;
        if (nf_grid_from_line(&puzzle->givens, cells->str))
            return NF_READ_PUZZLE;
    }
    if (*error == NULL && cells->len > 0)
        g_set_error(error, NF_FORMAT_ERROR, NF_FORMAT_ERROR_MALFORMED,
                    _("A puzzle has 81 cells, but this has %d"), (int)cells->len);
    return *error != NULL ? NF_READ_PROBLEM : NF_READ_END;
}

NfReadResult nf_reader_next(NfReader *reader, NfPuzzle *puzzle, GError **error)
{
    *puzzle = (NfPuzzle){0};
    NfReadResult result = read_next(reader, puzzle, error);
    if (result == NF_READ_END && !reader->said_anything) {
        reader->line = 0;
        g_set_error_literal(error, NF_FORMAT_ERROR, NF_FORMAT_ERROR_EMPTY,
                            _("No puzzle was found"));
        result = NF_READ_PROBLEM;
    }
    reader->said_anything = true;
    return result;
}

gint64 nf_reader_line(const NfReader *reader)
{
    return reader->line;
}

bool nf_reader_ready(const NfReader *reader)
{
    return nf_lines_ready(reader->lines);
}
