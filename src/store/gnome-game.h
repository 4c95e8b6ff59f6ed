/* The game that GNOME Sudoku has in progress. Its files are only ever read. */
#pragma once

#include "store/snapshot.h"

/* NULL if there is none, or if it has been imported into the data folder already. Another
 * program's file is not ours to complain about, so it sets no error. */
NfRecord *nf_find_gnome_game(const NfSnapshot *store, GCancellable *cancellable, GError **error);
