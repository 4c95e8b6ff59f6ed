/* The page on which a game is played. */
#pragma once

#include "generator/generator.h"
#include "store/store.h"

#include <gtk/gtk.h>

#define NF_TYPE_PLAY_PAGE (nf_play_page_get_type())
G_DECLARE_FINAL_TYPE(NfPlayPage, nf_play_page, NF, PLAY_PAGE, GtkBox)

NfPlayPage *nf_play_page_new(NfStore *store);

/* Unless it has a game, goes on with the last one, or starts an easy one. */
void nf_play_page_resume(NfPlayPage *self);

void nf_play_page_deal(NfPlayPage *self, const NfRecipe *recipe);

/* Takes over the record. */
void nf_play_page_play(NfPlayPage *self, NfRecord *record);

NfGame *nf_play_page_game(NfPlayPage *self);

/* Shows a message until it is dismissed or play goes on. It outlasts the first game's arrival. */
void nf_play_page_notify(NfPlayPage *self, const char *title, const char *body);

/* Shows a spinner for work of the window's, or with NULL stops. Cancel activates `win.cancel`. */
void nf_play_page_set_busy(NfPlayPage *self, const char *text);
