/* The row of the Games view for an item of the catalogue. */
#pragma once

#include "app/library/puzzle-list.h"
#include "store/catalogue.h"

NfListing nf_item_listing(const NfItem *item, bool in_play);
