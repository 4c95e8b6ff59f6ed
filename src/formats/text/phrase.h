/* Decides what a phrase is: whole puzzles, a row of a grid, or neither. */
#pragma once

#include "formats/text/block.h"

/* Returns whether it was either. `cells` is room to work in. */
bool nf_phrase_read(const NfPhrase *phrase, gint64 line, NfBlock *block, GArray *cells);
