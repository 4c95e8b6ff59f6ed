/* What a key press means at the board, on any keyboard layout. */
#pragma once

#include "core/digits.h"

#include <gtk/gtk.h>

typedef enum {
    NF_KEY_NONE,
    NF_KEY_DIGIT, /* 0 included, as NF_NO_DIGIT. */
    NF_KEY_COLOR, /* A digit with Alt. */
    NF_KEY_MOVE,
    NF_KEY_DELETE,
    NF_KEY_BACKSPACE,
    NF_KEY_SPACE,
    NF_KEY_ENTER,
    NF_KEY_DOT,
    NF_KEY_ESCAPE,
    NF_KEY_LETTER
} NfKeyKind;

typedef struct {
    NfKeyKind kind;
    NfDigit digit;
    bool modified; /* A digit is meant as a note; a move extends the selection. */
    int rows;
    int columns;
    char letter; /* In lower case. */
} NfKey;

NfKey nf_key_from_event(GdkEvent *event);
