/* The layouts: the ways in which the tokens of a phrase may stand for cells. A phrase is a line, or
 * what lies between two brackets. Every layout reads every phrase, and none comes before another.
 */
#pragma once

#include "formats/text/cells.h"
#include "formats/text/tokens.h"

#define NF_LAYOUTS 8

typedef struct {
    NfTokenKind kind;
    bool quoted;
    guint start; /* In the phrase's text. */
    guint length;
} NfPhraseToken;

typedef struct {
    GString *text; /* With spaces in place of the gaps and quotes. */
    GArray *tokens;
    bool bracketed;
} NfPhrase;

void nf_phrase_add(NfPhrase *phrase, const NfToken *token);

/* Replaces the array's NfTextCells with those of the phrase. */
void nf_layout_read(int layout, const NfPhrase *phrase, int size, GArray *cells);

/* Whether even what is no cell has a place of its own in it, and so can be pointed out. */
bool nf_layout_has_fields(int layout);
