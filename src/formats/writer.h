/* The formats in which puzzles can be written. */
#pragma once

#include "formats/puzzle.h"

typedef struct {
    const char *id;
    void (*write)(const NfPuzzle *puzzle, GString *text);
    const char *header; /* Stands once before all the puzzles, or is NULL. */
    const char *footer;
} NfFormat;

/* Returns NULL for an unknown id. */
const NfFormat *nf_format_from_id(const char *id);

/* The ids, separated by commas. */
char *nf_format_ids(void);
