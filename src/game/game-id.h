/* A game's id names its file, and tells by its start where the game came from. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    NF_GAME_OWN,       /* Typed or imported by the player, or of unknown origin. */
    NF_GAME_SPARE,     /* Generated, or a replay. */
    NF_GAME_DAILY,     /* As in `daily-2026-12-25-easy`. */
    NF_GAME_COLLECTED, /* Its collection's id, and its number there. */
    NF_GAME_DRAFT,     /* A puzzle that is being typed in. */
    NF_GAME_ORIGINS
} NfGameOrigin;

/* An id is the name of a file, so it has only letters, digits, `-` and `_`. */
bool nf_is_id(const char *text);

const char *nf_game_id_prefix(NfGameOrigin origin);

NfGameOrigin nf_game_id_origin(const char *id);

/* One that no other game has. */
char *nf_game_id_new(NfGameOrigin origin);

/* An id for a second version of a game, which says the same about its origin. */
char *nf_game_id_of_copy(const char *id);

/* The id of the game that this one is a second version of, or else the same id. */
char *nf_game_id_of_original(const char *id);
