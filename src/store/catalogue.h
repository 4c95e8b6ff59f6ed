/* What the data folder holds, in brief, for the Games view. It all waits for the disk. */
#pragma once

#include "game/record.h"

typedef enum {
    NF_ITEM_GAME,
    NF_ITEM_COLLECTION,
    NF_ITEM_GNOME_GAME, /* Not ours until it is imported. */
    NF_ITEM_UNREADABLE
} NfItemKind;

typedef struct {
    NfItemKind kind;
    char *id;
    char *text;  /* A collection's title, or why a game cannot be read. */
    guint count; /* Of a collection's puzzles. */
    NfGrid givens;
    NfGrid digits;
    NfRating rating;
    gint64 written_us; /* The file's time, which is known before it is read. */
    gint64 played;
    gint64 elapsed_ms;
    bool deleted;
} NfItem;

/* An empty array of NfItem. */
GArray *nf_items_new(void);

/* The collections, any game of GNOME Sudoku's, and then the games, latest first. The games have
 * only their ids, so that a long list can be shown before it has all been read. */
GArray *nf_catalogue_list(const char *folder);

void nf_catalogue_fill_in(const char *folder, NfItem *game);

/* Hides a game or collection, or brings it back. */
bool nf_catalogue_set_deleted(const char *folder, NfItemKind kind, const char *id, bool deleted,
                              GError **error);

/* Removes for good whatever is hidden. */
void nf_catalogue_purge(const char *folder);
