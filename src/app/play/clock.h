/* Runs a game's clock while its page is on the screen, the player is at the window, and the game is
 * not paused. It emits "tick" each second, "changed" whenever what it shows may have, and
 * "pause-changed". */
#pragma once

#include "game/game.h"

#include <gtk/gtk.h>

#define NF_TYPE_CLOCK (nf_clock_get_type())
G_DECLARE_FINAL_TYPE(NfClock, nf_clock, NF, CLOCK, GObject)

NfClock *nf_clock_new(GtkWidget *page);

/* Stops the clock of the game before. */
void nf_clock_set_game(NfClock *self, NfGame *game);

void nf_clock_set_paused(NfClock *self, bool paused);
bool nf_clock_is_paused(NfClock *self);
