/* What a screen reader is told at the table. It does not speak a cell's new name of its own accord,
 * so every move has to be put into words. */
#pragma once

#include "app/board/scene.h"
#include "game/controls.h"

/* These two return NULL if there is nothing to say. */
char *nf_narrate_move(const NfBoard *before, const NfScene *after);
char *nf_narrate_controls(const NfControls *before, const NfControls *after);

char *nf_narrate_house(const NfBoard *board, NfHouse house);
