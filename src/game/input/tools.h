/* The tools of play. The one in hand decides what a click, a digit, and Space or Enter do. */
#pragma once

#include "game/game.h"
#include "game/input/selection.h"

typedef enum {
    NF_TOOL_DIGITS,
    NF_TOOL_NOTES,
    NF_TOOL_CELL_COLOR,
    NF_TOOL_NOTE_COLOR,
    NF_TOOLS
} NfTool;

/* What a tool works on. */
typedef struct NfHand NfHand;
struct NfHand {
    NfGame *game;
    NfSelection selection;
    NfColor color;
    void (*stroke)(NfHand *hand, NfCell cell); /* What dragging does. A press sets it. */
    bool stroke_has_move;
};

typedef struct {
    const char *name; /* Untranslated. It is announced when the tool is taken. */
    void (*press)(NfHand *hand, const NfPress *press);
    void (*digit)(NfHand *hand, NfDigit digit, bool modified);
    void (*use_at_cursor)(NfHand *hand);
    const char
        *tip; /* Untranslated, or NULL. It stands beside the board while the tool is in hand. */
    bool writes_notes;

    NfTool with_color; /* The tool that takes its place when a colour is taken. */
    NfTool put_down;   /* The same after Escape. */
} NfToolInfo;

const NfToolInfo *nf_tool_info(NfTool tool);

/* Returns false if the letter does not change this tool. */
bool nf_tool_change_by_letter(NfTool *tool, char letter);

/* It is the same with any tool. With a digit armed, it only disarms. */
void nf_hand_erase(NfHand *hand);
