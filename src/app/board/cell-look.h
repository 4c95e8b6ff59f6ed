/* One cell's share of a scene: what to paint, and what a screen reader says. */
#pragma once

#include "app/board/palette.h"
#include "app/board/scene.h"

typedef enum {
    NF_LOOK_GIVEN = 1 << 0,
    NF_LOOK_SOLVED = 1 << 1,
    NF_LOOK_CORRECTED = 1 << 2,
    NF_LOOK_SELECTED = 1 << 3,
    NF_LOOK_CONFLICT = 1 << 4,
    NF_LOOK_MISTAKE = 1 << 5,
    NF_LOOK_FRAMED = 1 << 6,
    NF_LOOK_WITNESS = 1 << 7,
    NF_LOOK_BLOCKED = 1 << 8,
    NF_LOOK_HIDDEN = 1 << 9
} NfLookFlags;

/* It has no padding, so that two can be compared as bytes. */
typedef struct {
    NfLookFlags flags;
    NfPaint paper;
    NfDigitSet notes;
    NfDigitSet lit;
    NfDigitSet ringed;
    NfDigitSet boxed;
    NfDigitSet struck;
    NfDigit digit;
    NfDigit placement;
    NfColor color;
    NfColor note_colors[NF_SIZE];
    NfDigitSet colored;
} NfCellLook;

NfCellLook nf_cell_look(const NfScene *scene, NfCell cell);

/* As in "7, given". */
char *nf_cell_look_contents(const NfCellLook *look);

/* As in "Row 3, column 5, 7, given". */
char *nf_cell_look_describe(const NfCellLook *look, NfCell cell);

const char *nf_color_name(NfColor color);
