/* Bars and credits as single words, for saves and collections. docs/saves.md describes them. */
#pragma once

#include "core/bars.h"

#include <glib.h>

void nf_bars_write(GString *text, const NfBars *bars);

/* Reads up to a space or the end. Returns false for a malformed word. */
bool nf_bars_read(const char *word, NfBars *bars);

void nf_credit_write(GString *text, const char *credit);

/* Returns a clean credit, or NULL if the word is malformed or holds none. */
char *nf_credit_read(const char *word);
