/* The game that GNOME Sudoku has in progress. Its files are only ever read. */
#pragma once

#include "game/record.h"

/* NULL if there is none, or if it has been imported into the data folder already. */
NfRecord *nf_find_gnome_game(const char *folder);
