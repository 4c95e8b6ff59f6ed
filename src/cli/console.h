/* Results on standard output; messages and, on a terminal, progress on standard error. */
#pragma once

#include "formats/writer.h"

typedef struct {
    const NfFormat *format; /* Whose header and footer enclose the results, or NULL. */
    bool begun;
    bool broken;
    bool shows_progress;
    bool progress_visible;
    gint64 next_progress;
} NfConsole;

NfConsole nf_console_open(const NfFormat *format);

/* Returns false, after saying why, if the results could not be written. */
bool nf_console_print(NfConsole *console, const GString *results, const GString *messages);

void nf_console_progress(NfConsole *console, guint64 puzzles_done);

/* Returns whether everything was written. */
bool nf_console_close(NfConsole *console);
