/* What to draw over a board to make a point, in terms of cells and candidates. */
#pragma once

#include "core/candidates.h"
#include "core/houses.h"

#define NF_MAX_ARROWS 96

/* One end of an arrow: a candidate, or a group of one digit's candidates. */
typedef struct {
    NfCellSet cells;
    NfDigit digit;
} NfArrowEnd;

typedef struct {
    NfArrowEnd from;
    NfArrowEnd to;
    bool strong; /* "If not this, then that", drawn solid. A weak one is dashed. */
    bool faded;  /* It belongs to an earlier part of the argument. */
} NfArrow;

typedef struct {
    NfCellSet area;       /* Shaded: where to look, or where the pattern lies. */
    NfCellSet other_area; /* Shaded in a second colour: where it takes effect. */
    NfCellSet third_area; /* For a pattern of three sets. */
    NfCellSet framed;     /* The cells that matter most. */
    NfCellSet witnesses;  /* Placed digits that rule something out, ringed. */
    NfCellSet blocked;    /* Empty cells that are ruled out, crossed. */
    NfCellSet wrong;      /* Digits that cannot stay. */

    NfCandidateSet shown; /* If there are any, they stand in for the player's notes. */
    NfCandidateSet ringed;
    NfCandidateSet boxed; /* Marked too, for a different part in the pattern. */
    NfCandidateSet struck;
    NfCandidate placement;

    NfArrow arrows[NF_MAX_ARROWS];
    int arrow_count;
    bool numbered; /* Whether the rows and columns show their numbers. */
} NfDrawing;

/* Whether it points at anything, rather than only numbering the rows and columns. */
static inline bool nf_drawing_makes_a_point(const NfDrawing *drawing)
{
    return drawing->numbered && nf_cells_any(drawing->area | drawing->other_area | drawing->framed |
                                             drawing->witnesses | drawing->wrong);
}
