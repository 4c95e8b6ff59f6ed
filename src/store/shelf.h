/* The data folder: a file for each game, and a note of which one is being played.
 * Everything here waits for the disk, so it belongs on a worker thread. */
#pragma once

#include "game/record.h"

#define NF_SHELF_SUFFIX ".ninefold"
#define NF_SHELF_GAMES "games"
#define NF_SHELF_COLLECTIONS "collections"

/* An id is the name of a file, so it has only letters, digits, `-` and `_`. */
bool nf_shelf_is_id(const char *text);

/* `$XDG_DATA_HOME/ninefold`. */
char *nf_shelf_default_folder(void);

char *nf_shelf_game_path(const char *folder, const char *id);

/* Replaces a file of the folder all at once, making the folders above it if need be. */
bool nf_shelf_write_file(const char *path, const GString *contents, GError **error);

bool nf_shelf_write(const char *folder, const NfRecord *record, GError **error);

NfRecord *nf_shelf_read(const char *folder, const char *id, GError **error);

bool nf_shelf_set_current(const char *folder, const char *id, GError **error);

/* Notes the clock's reading between saves, without the cost of one. Losing it does no harm. */
void nf_shelf_note_clock(const char *folder, const char *id, gint64 elapsed_ms);

/* Reads a game in order to play it. If its file is there but cannot be opened, `error` is a message
 * for the player: a damaged file is set aside, and any other left untouched. */
NfRecord *nf_shelf_open(const char *folder, const char *id, GError **error);

/* Opens the game last played. If there is none, it returns NULL and sets no error. */
NfRecord *nf_shelf_restore(const char *folder, GError **error);
