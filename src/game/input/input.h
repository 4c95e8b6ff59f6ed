/* What the player does at a board, in terms that know nothing of widgets. The pad and the buttons
 * beside the board count as keys. */
#pragma once

#include "core/cells.h"
#include "core/digits.h"

typedef enum {
    NF_KEY_NONE,
    NF_KEY_DIGIT, /* 0 included, as NF_NO_DIGIT. */
    NF_KEY_COLOR, /* With the colour's number as its digit; 0 puts the colour down. */
    NF_KEY_MOVE,
    NF_KEY_DELETE,
    NF_KEY_BACKSPACE,
    NF_KEY_SPACE,
    NF_KEY_ENTER,
    NF_KEY_DOT,
    NF_KEY_ESCAPE,
    NF_KEY_LETTER,
    NF_KEY_TAB /* It has brought the focus to the board. */
} NfKeyKind;

typedef struct {
    NfKeyKind kind;
    NfDigit digit;
    bool modified; /* A digit is meant as a note; a move extends the selection. */
    int rows;
    int columns;
    char letter; /* In lower case. */
} NfKey;

/* What the Notes button presses. */
#define NF_NOTES_LETTER 'n'

typedef enum {
    NF_PRESS_PLAIN,
    NF_PRESS_EXTEND,    /* With Ctrl or Shift. */
    NF_PRESS_SECONDARY, /* A right click or a long press. */
    NF_PRESS_DOUBLE
} NfPressKind;

typedef struct {
    NfCell cell;
    NfPressKind kind;
    NfDigit note; /* The one whose place in the cell is under the pointer. */
} NfPress;
