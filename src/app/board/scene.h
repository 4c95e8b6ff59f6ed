/* Everything that the board shows, as one value. */
#pragma once

#include "explain/drawing.h"
#include "game/board.h"

typedef struct {
    NfBoard board;
    NfCellSet selected;
    NfCell cursor;
    NfCellSet near; /* The selected cell's row, column and box. */
    NfDigit lit_digit;
    NfCellSet conflicts;
    NfCellSet mistakes;
    bool hidden;
    NfDrawing drawing;
} NfScene;
