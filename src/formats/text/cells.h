/* One cell as it is written in text. */
#pragma once

#include "formats/puzzle.h"

#define NF_CELL_CHARACTERS "0123456789._*-xX"

/* The rarer blanks count only where a word has nothing but cells. */
#define NF_ANY_CELL_CHARACTERS NF_CELL_CHARACTERS "+?O"

/* With this many of a grid's cells, a text was meant as a puzzle. */
#define NF_MOST_OF(area) ((area)*3 / 4)

typedef enum {
    NF_MARK_NONE,
    NF_MARK_GIVEN,
    NF_MARK_ENTRY,
    NF_MARK_LARGE, /* No cell at this size, but it could be one of a larger puzzle. */
    NF_MARK_UNREADABLE
} NfMark;

typedef struct {
    NfDigitSet digits; /* Several are candidates. */
    guint8 mark;       /* An NfMark. */
    char blank;        /* What stands for an empty cell: a space if that is nothing. */
    int width;         /* How many cells its word has. */
} NfTextCell;

/* A blank, a digit or candidates, with any of the programs' marks. The text may be empty. */
NfTextCell nf_cell_of_word(const char *text, size_t length, int size);

NfTextCell nf_cell_of_character(char character, int size);

static inline bool nf_cell_is_readable(const NfTextCell *cell)
{
    return cell->mark < NF_MARK_LARGE;
}

/* The cells row by row. Those beyond `count` are empty. */
NfPuzzle nf_puzzle_of_cells(const NfTextCell *cells, int count, int size);

/* Anything but 1 to 9 is an empty cell. */
static inline NfDigit nf_digit_of_character(char character)
{
    const NfDigit digit = (NfDigit)(character - '0');
    return digit <= NF_SIZE ? digit : NF_NO_DIGIT;
}
