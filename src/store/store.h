/* Keeps the game in play saved, off the main thread. What could not be written is kept in memory
 * and tried again. It emits "failure-changed" when saving stops or starts working. */
#pragma once

#include "game/game.h"

#define NF_TYPE_STORE (nf_store_get_type())
G_DECLARE_FINAL_TYPE(NfStore, nf_store, NF, STORE, GObject)

NfStore *nf_store_new(const char *folder);

const char *nf_store_folder(NfStore *self);

/* Saves the game now and after every change, logs its result, and makes it the one to come back to.
 */
void nf_store_follow(NfStore *self, NfGame *game);

/* A copy of a game that is in play or waits to be written, and so is ahead of its file; or NULL. */
NfRecord *nf_store_find_newer(NfStore *self, const char *id);

/* Call it as the clock ticks. */
void nf_store_note_clock(NfStore *self);

/* Why the latest write failed, or NULL. */
const char *nf_store_failure(NfStore *self);

/* Runs the main loop until everything has been tried once more. Returns whether all is saved. */
bool nf_store_flush(NfStore *self);
