/* A scrolling list of puzzles of any length. It asks its owner for each row that comes into view.
 * It emits "open", "replay" and "delete" with the index of a row. */
#pragma once

#include "core/grid.h"

#include <adwaita.h>

/* The texts are plain, and the list frees them. */
typedef struct {
    char *title;
    char *subtitle;
    NfCellSet givens;
    NfCellSet filled;
    bool done;
    bool can_replay;
    bool can_delete;
} NfListing;

/* One line of a listing, from those of the parts that are not NULL. */
char *nf_listing_join(int count, const char *const *parts);

typedef NfListing (*NfListingFunc)(gpointer owner, guint index);

#define NF_TYPE_PUZZLE_LIST (nf_puzzle_list_get_type())
G_DECLARE_FINAL_TYPE(NfPuzzleList, nf_puzzle_list, NF, PUZZLE_LIST, AdwBin)

void nf_puzzle_list_set_source(NfPuzzleList *self, NfListingFunc describe, gpointer owner);

void nf_puzzle_list_set_count(NfPuzzleList *self, guint count);

/* Asks again for those rows in view that lie from `first` up to, but not including, `end`. */
void nf_puzzle_list_refresh(NfPuzzleList *self, guint first, guint end);
