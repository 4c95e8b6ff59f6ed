/* The puzzles of one collection, with their levels as these are worked out. */
#pragma once

#include "store/collection.h"

#include <gtk/gtk.h>

#define NF_TYPE_COLLECTION_PAGE (nf_collection_page_get_type())
G_DECLARE_FINAL_TYPE(NfCollectionPage, nf_collection_page, NF, COLLECTION_PAGE, GtkBox)

/* Takes over the collection, and the set of finished puzzles. `problems` may be empty.
 * The page emits "chosen" with a new NfRecord, which the handler takes over. */
void nf_collection_page_show(NfCollectionPage *self, NfCollection *collection, GHashTable *finished,
                             const char *problems);

const NfCollection *nf_collection_page_collection(NfCollectionPage *self);
