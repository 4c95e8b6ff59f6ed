/* The formats in which puzzles can be written. The reader takes every one of them back. */
#pragma once

#include "formats/puzzle.h"
#include "game/record.h"

typedef struct {
    const char *id;
    const char *name; /* Untranslated. */
    const char *extension;
    void (*write)(const NfPuzzle *puzzle, GString *text);
    NfProgress holds;
    const char *header; /* Stands once before all the puzzles, or is NULL. */
    const char *footer;
    void (*write_game)(const NfRecord *game, GString *text); /* If it can hold a history too. */
} NfFormat;

/* Returns NULL after the last. */
const NfFormat *nf_format_at(guint index);

/* Returns NULL for an unknown id. */
const NfFormat *nf_format_from_id(const char *id);

/* The ids, separated by commas. */
char *nf_format_ids(void);

/* The warning if what a format does not hold changes the puzzle itself, or else NULL. */
const char *nf_bars_loss_text(NfProgress lost);

/* A whole file of one game. */
char *nf_format_write_file(const NfFormat *format, const NfRecord *game);
