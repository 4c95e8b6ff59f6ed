/* What there is to say about a game as a whole, while no help is up: which puzzle it is, a pause,
 * the finish. It looks up what that needs, and emits "changed" as the answers arrive. */
#pragma once

#include "app/pane/board-pane.h"
#include "store/store.h"

#define NF_TYPE_STATUS (nf_status_get_type())
G_DECLARE_FINAL_TYPE(NfStatus, nf_status, NF, STATUS, GObject)

/* It rates the game if that has no rating, and gives the pane the solution. */
NfStatus *nf_status_new(NfGame *game, NfStore *store, NfBoardPane *pane);

void nf_status_say(NfStatus *self, bool paused);

/* Tells a screen reader what game is on, since the line about a game in play is not read out. */
void nf_status_introduce(NfStatus *self);
