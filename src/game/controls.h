/* Turns clicks and keys into selections and moves. It knows nothing of widgets. */
#pragma once

#include "game/game.h"

typedef enum {
    NF_STROKE_NONE,
    NF_STROKE_SELECT,
    NF_STROKE_COLOR,
    NF_STROKE_ADD_NOTES,
    NF_STROKE_REMOVE_NOTES
} NfStroke;

typedef struct {
    NfGame *game; /* Borrowed. */
    NfCellSet selected;
    NfCell cursor;
    NfDigit armed;  /* The digit that a click places. Only while nothing is selected. */
    NfDigit pinned; /* One that was armed, and stays lit while the keys move the cursor. */
    bool notes_mode;
    NfColor brush; /* While one is in hand, clicks colour cells and digits colour notes. */
    bool sweeps_notes;
    bool typewriter; /* For copying a puzzle in: no notes, and the cursor moves on by itself. */
    NfStroke stroke; /* What dragging does to further cells. */
    bool stroke_has_move;
} NfControls;

typedef enum {
    NF_PRESS_PLAIN,
    NF_PRESS_EXTEND,    /* With Ctrl or Shift. */
    NF_PRESS_SECONDARY, /* A right click or a long press. */
    NF_PRESS_DOUBLE
} NfPress;

/* Starts on another game, keeping the preferences. */
void nf_controls_reset(NfControls *controls, NfGame *game);

void nf_controls_press(NfControls *controls, NfCell cell, NfPress press);

/* Takes a colour in hand, or puts it down again. */
void nf_controls_take_brush(NfControls *controls, NfColor color);

/* Colours the selected cells, or with a digit that note of theirs. */
void nf_controls_color(NfControls *controls, NfDigit digit);

/* The pointer, still down, has reached another cell. */
void nf_controls_drag(NfControls *controls, NfCell cell);

void nf_controls_digit(NfControls *controls, NfDigit digit, bool as_note);

/* With a digit armed nothing is selected, so it only disarms. */
void nf_controls_erase(NfControls *controls);

/* A typewriter's space bar and backspace key: each clears a cell and moves along the rows. */
void nf_controls_skip(NfControls *controls);
void nf_controls_back_up(NfControls *controls);

/* Moves the cursor, wrapping round the edges. The first move only shows where it is. */
void nf_controls_move(NfControls *controls, int rows, int columns, bool extend);

void nf_controls_select(NfControls *controls, NfCell cell);

/* Selects nothing, disarms, and puts the brush down. */
void nf_controls_release(NfControls *controls);

/* The digit whose placements and notes are lit: the armed or pinned one, or the selected cell's. */
NfDigit nf_controls_lit_digit(const NfControls *controls);
