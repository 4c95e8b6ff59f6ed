/* Numbered puzzles laid out on pages, and then perhaps their solutions. */
#pragma once

#include "core/cancel.h"
#include "formats/puzzle.h"
#include "logic/level.h"
#include "solver/verdict.h"

#include <cairo.h>

typedef enum {
    NF_PAPER_A4,
    NF_PAPER_LETTER
} NfPaper;

typedef struct {
    NfPuzzle puzzle;
    NfVerdict verdict;
    NfGrid solution; /* Empty if there is none. */
    NfRating rating;
} NfSheet;

typedef struct {
    GArray *sheets;
    int per_page; /* 1, 2, 4 or 6. */
    bool solutions;
    NfPaper paper;
} NfBooklet;

/* An empty array of NfSheet, which frees what they own. */
GArray *nf_sheets_new(void);

/* Solves the puzzle, and rates it if `known` is NF_NO_RATING. The sheet owns its copy of the
 * puzzle, and belongs in such an array. */
NfSheet nf_sheet_for(const NfPuzzle *puzzle, NfRating known, const NfCancel *cancel);

int nf_booklet_count_pages(const NfBooklet *booklet);

/* The size is the whole paper's, in points. */
void nf_booklet_draw_page(const NfBooklet *booklet, cairo_t *cr, int page, double width,
                          double height);

GBytes *nf_booklet_to_pdf(const NfBooklet *booklet, const NfCancel *cancel);
