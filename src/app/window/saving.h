/* The end of a task that writes a file which the player has named. */
#pragma once

#include "app/window/window.h"

typedef struct {
    GFile *file;
    GError *error;
} NfSaving;

/* On the task's thread. Takes over the contents. */
void nf_saving_write(NfSaving *saving, GBytes *contents, const NfStop *stop);

char *nf_saving_describe(const NfSaving *saving);

/* Says that the file is saved, or why not. */
void nf_saving_report(const NfSaving *saving, NfWindow *window);

void nf_saving_clear(NfSaving *saving);
