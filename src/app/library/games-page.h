/* The Games view: collections, and every game begun or finished. */
#pragma once

#include "app/page.h"

#define NF_TYPE_GAMES_PAGE (nf_games_page_get_type())
G_DECLARE_FINAL_TYPE(NfGamesPage, nf_games_page, NF, GAMES_PAGE, NfPage)

/* Reads the store anew. The game in play cannot be deleted. */
void nf_games_page_load(NfGamesPage *self, const char *current_id);
