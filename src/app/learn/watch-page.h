/* Watch the Solver: two ways of backtracking race on one puzzle, and the board shows either. */
#pragma once

#include "app/page.h"

#define NF_TYPE_WATCH_PAGE (nf_watch_page_get_type())
G_DECLARE_FINAL_TYPE(NfWatchPage, nf_watch_page, NF, WATCH_PAGE, NfPage)

/* The solver's first move counts as help with the game. Without a game, the grid is empty. */
void nf_watch_page_start(NfWatchPage *self, NfGame *game);
