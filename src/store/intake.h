/* Takes in all that a file or a text holds: one game, or a collection that is then kept. */
#pragma once

#include "core/cancel.h"
#include "store/collection.h"

#include <gio/gio.h>

typedef struct {
    NfRecord *game;           /* The first puzzle, or NULL if there is none. */
    NfCollection *collection; /* If there are several. */
    GString *problems;        /* The first few, a line each, for the player. */
    guint problem_count;
    bool has_near_miss;
    NfGrid near_miss;
} NfIntake;

NfIntake nf_intake_file(GFile *file, const char *folder, const NfCancel *cancel);
NfIntake nf_intake_text(const char *text, const char *folder, const NfCancel *cancel);

void nf_intake_clear(NfIntake *intake);
