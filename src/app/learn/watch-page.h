/* Watch the Solver: two ways of backtracking race on one puzzle, and the board shows either. */
#pragma once

#include "core/grid.h"

#include <gtk/gtk.h>

#define NF_TYPE_WATCH_PAGE (nf_watch_page_get_type())
G_DECLARE_FINAL_TYPE(NfWatchPage, nf_watch_page, NF, WATCH_PAGE, GtkBox)

void nf_watch_page_start(NfWatchPage *self, const NfGrid *puzzle);
