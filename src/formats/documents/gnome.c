/* GNOME Sudoku's saved game. Cells with neither a digit nor notes are left out of it. */
#include "formats/documents/json.h"

static bool read_cell(JsonNode *node, NfPuzzle *puzzle)
{
    JsonNode *position = nf_json_member(node, "position");
    const double row = nf_json_number(nf_json_item(position, 0), -1);
    const double column = nf_json_number(nf_json_item(position, 1), -1);
    const double value = nf_json_number(nf_json_member(node, "value"), -1);
    if (row < 0 || row >= NF_SIZE || column < 0 || column >= NF_SIZE || value < 0 ||
        value > NF_SIZE)
        return false;

    const NfCell cell = nf_cell_at((int)row, (int)column);
    const bool fixed = nf_json_number(nf_json_member(node, "fixed"), 0) != 0;
    (fixed ? &puzzle->givens : &puzzle->entries)->digits[cell] = (NfDigit)value;
    if (value == 0)
        puzzle->notes[cell] = nf_json_digits(nf_json_member(node, "earmarks"));
    return true;
}

bool nf_is_gnome_game(JsonNode *root)
{
    JsonNode *cells = nf_json_member(root, "cells");
    JsonNode *first = nf_json_item(cells, 0);
    return nf_json_member(first, "earmarks") != NULL ||
           (cells != NULL && nf_json_member(root, "time_elapsed") != NULL &&
            (first == NULL || nf_json_length(nf_json_member(first, "position")) > 0));
}

void nf_read_gnome_game(JsonNode *root, NfFindings *findings)
{
    JsonNode *cells = nf_json_member(root, "cells");
    NfPuzzle puzzle = {0};
    bool sound = nf_json_length(cells) > 0;
    for (guint i = 0; sound && i < nf_json_length(cells); i++)
        sound = read_cell(nf_json_item(cells, i), &puzzle);
    nf_puzzle_set_time(&puzzle, 1000 * nf_json_number(nf_json_member(root, "time_elapsed"), 0));
    if (sound)
        nf_found_puzzle(findings, &puzzle);
    else
        nf_found_damage(findings, "GNOME Sudoku");
}
