/* Cells written as one character each. */
#pragma once

#include "formats/puzzle.h"

#define NF_CELL_CHARACTERS "0123456789._*-xX"

static inline bool nf_is_cell_character(char character)
{
    return character != '\0' && strchr(NF_CELL_CHARACTERS, character) != NULL;
}

/* Anything but 1 to 9 is an empty cell. */
static inline NfDigit nf_digit_of_character(char character)
{
    const NfDigit digit = (NfDigit)(character - '0');
    return digit <= NF_SIZE ? digit : NF_NO_DIGIT;
}

/* Cells beyond the end of a shorter text are empty. */
static inline NfGrid nf_grid_of_characters(const char *text, size_t length)
{
    NfGrid grid = {0};
    for (size_t i = 0; i < MIN(length, NF_CELLS); i++)
        grid.digits[i] = nf_digit_of_character(text[i]);
    return grid;
}
