/* One line of a grid, in any of the ways that people draw them. */
#pragma once

#include "formats/puzzle.h"

/* Room for a 25×25 puzzle, which must be recognised in order to be refused. */
#define NF_WIDEST_ROW 28

typedef enum {
    NF_MARK_NONE,
    NF_MARK_GIVEN,
    NF_MARK_ENTRY,
    NF_MARK_UNREADABLE
} NfMark;

typedef struct {
    NfDigitSet digits; /* Several are candidates. */
    NfMark mark;
} NfRowCell;

typedef struct {
    NfRowCell cells[NF_WIDEST_ROW];
    int count;
    char blank; /* What stands for its empty cells: a space if that is nothing. */
    bool has_digit;
    gint64 line;
} NfRow;

/* Accepts a row of the wrong length too, so that it can be reported. */
bool nf_row_parse(const char *line, NfRow *row);

/* HoDoKu marks cells with `#`, so a line that starts with it need not be a comment. */
bool nf_row_has_marked_start(const char *text);

/* Whether the line is empty, or only part of a frame. */
bool nf_line_is_rule(const char *text);
