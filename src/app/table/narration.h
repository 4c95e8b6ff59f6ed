/* What happens at the table, in words. A screen reader does not speak a cell's new name of its own
 * accord, so it has to be told of every move. */
#pragma once

#include "app/board/scene.h"
#include "game/controls.h"

/* These three return NULL if there is nothing to say. */
char *nf_narrate_move(const NfBoard *before, const NfScene *after);
char *nf_narrate_controls(const NfControls *before, const NfControls *after);
char *nf_narrate_mode(const NfControls *controls);

char *nf_narrate_house(const NfBoard *board, NfHouse house);
