/* OpenSudoku. The file and its cell data have version numbers of their own. */
#include "formats/documents/xml.h"
#include "formats/text/cells.h"

#include <glib/gi18n.h>

#define NEWEST_FILE_VERSION 2
#define NEWEST_CELL_VERSION 3
#define VERSION_PREFIX "version:"

enum {
    VALUE,
    NOTE,
    EDITABLE,
    FIELDS
};

static void refuse_version(NfFindings *findings, guint64 version)
{
    nf_found_problem(findings, NF_FORMAT_ERROR_UNSUPPORTED,
                     _("Ninefold does not know version %llu of OpenSudoku’s format"),
                     (unsigned long long)version);
}

/* Version 1 lists a cell's notes, and later ones give them as bits. */
static NfDigitSet read_notes(const char *field, guint64 version)
{
    NfDigitSet notes = 0;
    for (const char *at = field; version == 1 && *at != '\0'; at++)
        notes |= nf_digits_of(nf_digit_of_character(*at));
    return version == 1 ? notes : g_ascii_strtoull(field, NULL, 10) & NF_ALL_DIGITS;
}

/* Version 2 doubles the bar after a note, so empty fields are skipped. */
static bool read_cells(const char *data, guint64 version, NfPuzzle *puzzle)
{
    g_auto(GStrv) tokens = g_strsplit(data, "|", -1);
    const char *fields[FIELDS];
    int count = 0;
    for (GStrv token = tokens; *token != NULL; token++) {
        if (*g_strstrip(*token) == '\0')
            continue;
        const int cell = count / FIELDS;
        fields[count++ % FIELDS] = *token;
        if (count % FIELDS != 0)
            continue;
        if (cell >= NF_CELLS || !g_ascii_isdigit(fields[VALUE][0]) || fields[VALUE][1] != '\0')
            return false;
        const NfDigit digit = nf_digit_of_character(fields[VALUE][0]);
        (g_str_equal(fields[EDITABLE], "0") ? &puzzle->givens : &puzzle->entries)->digits[cell] =
            digit;
        puzzle->notes[cell] = digit == NF_NO_DIGIT ? read_notes(fields[NOTE], version) : 0;
    }
    return count == FIELDS * NF_CELLS;
}

static void read_game(const NfElement *game, NfFindings *findings)
{
    const char *data = nf_element_attribute(game, "data");
    const bool versioned = g_str_has_prefix(data, VERSION_PREFIX);
    char *cells = NULL;
    const guint64 version =
        versioned ? g_ascii_strtoull(data + strlen(VERSION_PREFIX), &cells, 10) : 0;
    NfPuzzle puzzle = {0};
    nf_puzzle_set_time(&puzzle, g_ascii_strtod(nf_element_attribute(game, "time"), NULL));
    if (version > NEWEST_CELL_VERSION)
        refuse_version(findings, version);
    else if (versioned ? read_cells(cells, version, &puzzle)
                       : nf_grid_from_line(&puzzle.givens, data))
        nf_found_puzzle(findings, &puzzle);
    else
        nf_found_damage(findings, "OpenSudoku");
}

void nf_read_opensudoku_element(NfXmlReading *reading, const NfElement *element)
{
    const guint64 version = g_ascii_strtoull(nf_element_attribute(element, "version"), NULL, 10);
    reading->refused = g_str_equal(element->name, "opensudoku") && version > NEWEST_FILE_VERSION;
    if (reading->refused)
        refuse_version(reading->findings, version);
    else if (g_str_equal(element->name, "game") && element->text == NULL)
        read_game(element, reading->findings);
}

/* Cells of version 1, which every OpenSudoku reads. */
void nf_write_opensudoku(const NfPuzzle *puzzle, GString *text)
{
    const NfGrid digits = nf_puzzle_digits(puzzle);
    const int state = nf_grid_is_solved(&digits) ? 2 : nf_puzzle_progress(puzzle) == 0;
    g_string_append_printf(text,
                           "    <game created=\"0\" state=\"%d\" time=\"%" G_GINT64_FORMAT
                           "\" last_played=\"0\" data=\"" VERSION_PREFIX " 1&#10;",
                           state, puzzle->elapsed_ms);
    for (NfCell cell = 0; cell < NF_CELLS; cell++) {
        g_string_append_printf(text, "%d|%s", digits.digits[cell],
                               puzzle->notes[cell] == 0 ? "-" : "");
        NF_FOR_EACH_DIGIT (note, puzzle->notes[cell])
            g_string_append_printf(text, "%d,", note);
        g_string_append_printf(text, "|%d|", puzzle->givens.digits[cell] == NF_NO_DIGIT);
    }
    g_string_append(text, "\"/>\n");
}
