/* The one window: a stack of pages, with the game at the bottom. */
#pragma once

#include "store/store.h"

#include <adwaita.h>

#define NF_TYPE_WINDOW (nf_window_get_type())
G_DECLARE_FINAL_TYPE(NfWindow, nf_window, NF, WINDOW, AdwApplicationWindow)

NfWindow *nf_window_new(GtkApplication *application, NfStore *store);

/* Makes sure that there is a game on the board. */
void nf_window_resume(NfWindow *self);

/* Opens a file, a puzzle or a link, as given on a command line that was typed in `directory`. */
void nf_window_open_argument(NfWindow *self, const char *argument, const char *directory);
