/* Works out which grids belong together. One puzzle may come as givens, entries and candidates in
 * turn, or in named sections, or be followed by its moves or by its solution. */
#pragma once

#include "formats/findings.h"

typedef enum {
    NF_SECTION_PUZZLE,
    NF_SECTION_STATE,
    NF_SECTION_PENCIL_MARKS,
    NF_SECTION_OTHER
} NfSection;

typedef struct {
    NfFindings *findings;
    NfFinding held[2]; /* Givens, and perhaps a grid that adds entries to them. */
    int held_count;
    NfSection section;
    NfGrid last_givens;
} NfSequence;

/* A puzzle that is complete in itself, on the present line. */
void nf_sequence_add_puzzle(NfSequence *sequence, const NfPuzzle *puzzle);

/* A grid that started on `line`. Those with pencil marks have `notes_are_candidates` set. */
void nf_sequence_add_grid(NfSequence *sequence, const NfPuzzle *grid, gint64 line);

/* Takes a section's heading or one of Simple Sudoku's moves, and returns false for other text. */
bool nf_sequence_add_line(NfSequence *sequence, const char *text);

/* Hands on what is held. Call it before reporting a problem, to keep the order. */
void nf_sequence_end(NfSequence *sequence);
