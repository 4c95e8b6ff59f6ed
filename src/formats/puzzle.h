/* A puzzle as the formats carry it: the givens, and whatever progress came with them. */
#pragma once

#include "core/position.h"

#include <glib.h>

/* Any longer time in a file is taken for damage. It is over thirty years. */
#define NF_LONGEST_GAME_MS G_GINT64_CONSTANT(1000000000000)

typedef struct {
    NfGrid givens;
    NfGrid entries;
    NfDigitSet notes[NF_CELLS];
    bool notes_are_candidates; /* What a cell's notes leave out has been ruled out. */
    gint64 elapsed_ms;
} NfPuzzle;

/* The givens and the entries together. */
NfGrid nf_puzzle_digits(const NfPuzzle *puzzle);

/* The position as given, without the candidates that have been ruled out. */
NfPosition nf_puzzle_position(const NfPuzzle *puzzle);

/* Takes as notes the candidates of a position. */
void nf_puzzle_take_candidates(NfPuzzle *puzzle, const NfPosition *position);

#define NF_FORMAT_ERROR (nf_format_error_quark())
GQuark nf_format_error_quark(void);

typedef enum {
    NF_FORMAT_ERROR_MALFORMED,
    NF_FORMAT_ERROR_UNSUPPORTED,
    NF_FORMAT_ERROR_TOO_LARGE,
    NF_FORMAT_ERROR_EMPTY
} NfFormatError;
