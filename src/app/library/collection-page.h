/* The puzzles of one collection, with their levels as these are worked out. */
#pragma once

#include "app/page.h"
#include "store/collection.h"

#define NF_TYPE_COLLECTION_PAGE (nf_collection_page_get_type())
G_DECLARE_FINAL_TYPE(NfCollectionPage, nf_collection_page, NF, COLLECTION_PAGE, NfPage)

/* Takes over the collection, and the set of finished puzzles. `problems` may be empty.
 * The page emits "chosen" with a new NfRecord, which lasts for the call. */
void nf_collection_page_show(NfCollectionPage *self, NfCollection *collection, GHashTable *finished,
                             const char *problems);

const NfCollection *nf_collection_page_collection(NfCollectionPage *self);
