/* HoDoKu's library line, `:technique:digits:grid:deleted:…`, which holds a whole position. */
#pragma once

#include "formats/puzzle.h"

bool nf_hodoku_recognise(const char *line);

bool nf_hodoku_read(const char *line, NfPuzzle *puzzle);

void nf_hodoku_write(const NfPuzzle *puzzle, GString *text);
