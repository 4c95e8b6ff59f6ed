/* A cell and its state as one word of a saved move, such as `r3c5,n124,x7`. */
#pragma once

#include "game/board.h"

void nf_cell_token_write(GString *text, NfCell cell, const NfCellState *state);

/* Gives the cell that state. Returns false for a malformed word, or one that names a given. */
bool nf_cell_token_read(const char *token, NfBoard *board);
