#include "formats/documents/json.h"

#include <glib/gi18n.h>

#define SUDOKU_KIND "http://ipuz.org/sudoku"
#define UNREADABLE (-1)

static JsonNode *cell_node(JsonNode *rows, NfCell cell)
{
    return nf_json_item(nf_json_item(rows, (guint)nf_cell_row(cell)), (guint)nf_cell_column(cell));
}

/* A cell is a number, a string, null, or an object that has one of those as `given`. */
static int read_digit(JsonNode *node, JsonNode *empty)
{
    if (node != NULL && JSON_NODE_HOLDS_OBJECT(node))
        node = nf_json_member(node, "given");
    if (node == NULL || JSON_NODE_HOLDS_NULL(node) || g_strcmp0(nf_json_string(node), "") == 0 ||
        (empty != NULL && json_node_equal(node, empty)))
        return NF_NO_DIGIT;
    const double number = nf_json_number(node, UNREADABLE);
    return number >= 0 && number <= NF_SIZE ? (int)number : UNREADABLE;
}

/* What makes this other than classic Sudoku, or NULL. */
static const char *find_variant(JsonNode *root)
{
    JsonNode *kinds = nf_json_member(root, "kind");
    const char *kind = NULL;
    for (guint i = 0;
         i < nf_json_length(kinds) && (kind == NULL || !g_str_has_prefix(kind, SUDOKU_KIND)); i++)
        kind = nf_json_string(nf_json_item(kinds, i));
    if (kind != NULL && !g_str_has_prefix(kind, SUDOKU_KIND))
        return kind;
    if (nf_json_length(nf_json_member(root, "cages")) > 0)
        return _("killer");
    if (nf_json_length(nf_json_member(root, "zones")) > 0)
        return _("extra regions");
    return nf_json_number(nf_json_member(root, "boxes"), 1) == 0 ? _("no boxes") : NULL;
}

static bool read_cells(JsonNode *root, NfPuzzle *puzzle)
{
    JsonNode *rows = nf_json_member(root, "puzzle");
    JsonNode *empty = nf_json_member(root, "empty");
    for (NfCell cell = 0; cell < NF_CELLS; cell++) {
        JsonNode *saved = cell_node(nf_json_member(root, "saved"), cell);
        const int given = read_digit(cell_node(rows, cell), empty);
        if (given == UNREADABLE ||
            nf_json_length(nf_json_item(rows, (guint)nf_cell_row(cell))) != NF_SIZE)
            return false;
        puzzle->givens.digits[cell] = (NfDigit)given;
        nf_puzzle_enter(puzzle, cell, (NfDigit)MAX(read_digit(saved, empty), 0));
        if (given == NF_NO_DIGIT)
            puzzle->notes[cell] = nf_json_digits(saved);
    }
    return true;
}

void nf_read_ipuz(JsonNode *root, NfFindings *findings)
{
    JsonNode *rows = nf_json_member(root, "puzzle");
    const guint side = nf_json_length(rows);
    NfPuzzle puzzle = {0};
    if (find_variant(root) != NULL)
        nf_found_variant(findings, find_variant(root));
    else if (side != NF_SIZE && side > 0 && nf_json_length(nf_json_item(rows, 0)) == side)
        nf_found_other_size(findings, 0, (int)side);
    else if (side == NF_SIZE && read_cells(root, &puzzle))
        nf_found_puzzle(findings, &puzzle);
    else
        nf_found_damage(findings, "ipuz");
}

static void build_cell(JsonBuilder *builder, NfDigit digit, NfDigitSet notes)
{
    if (notes == 0) {
        json_builder_add_int_value(builder, digit);
        return;
    }
    json_builder_begin_array(builder);
    NF_FOR_EACH_DIGIT (note, notes)
        json_builder_add_int_value(builder, note);
    json_builder_end_array(builder);
}

static void build_rows(JsonBuilder *builder, const char *name, const NfGrid *digits,
                       const NfDigitSet *notes)
{
    json_builder_begin_array(json_builder_set_member_name(builder, name));
    for (NfCell cell = 0; cell < NF_CELLS; cell++) {
        if (nf_cell_column(cell) == 0)
            json_builder_begin_array(builder);
        build_cell(builder, digits->digits[cell], notes != NULL ? notes[cell] : 0);
        if (nf_cell_column(cell) == NF_SIZE - 1)
            json_builder_end_array(builder);
    }
    json_builder_end_array(builder);
}

void nf_write_ipuz(const NfPuzzle *puzzle, GString *text)
{
    g_autoptr(JsonBuilder) builder = json_builder_begin_object(json_builder_new());
    const NfGrid digits = nf_puzzle_digits(puzzle);
    json_builder_add_string_value(json_builder_set_member_name(builder, "version"),
                                  "http://ipuz.org/v2");
    json_builder_begin_array(json_builder_set_member_name(builder, "kind"));
    json_builder_end_array(json_builder_add_string_value(builder, SUDOKU_KIND "#1"));
    json_builder_add_boolean_value(json_builder_set_member_name(builder, "boxes"), TRUE);
    build_rows(builder, "puzzle", &puzzle->givens, NULL);
    if (nf_puzzle_progress(puzzle) & (NF_PROGRESS_ENTRIES | NF_PROGRESS_NOTES))
        build_rows(builder, "saved", &digits, puzzle->notes);

    g_autoptr(JsonNode) root = json_builder_get_root(json_builder_end_object(builder));
    g_autofree char *json = json_to_string(root, FALSE);
    g_string_append_printf(text, "%s\n", json);
}
