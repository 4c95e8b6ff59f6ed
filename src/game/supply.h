/* Where new puzzles come from. One of each level is made ahead, so that New Game need not wait.
 *
 * It emits "delivered" with an NfRecord that lasts for the call, "failed" if no puzzle turned up,
 * and "busy" with a text while an order takes a noticeable time, and then with NULL. */
#pragma once

#include "game/record.h"

#include <glib-object.h>

#define NF_TYPE_SUPPLY (nf_supply_get_type())
G_DECLARE_FINAL_TYPE(NfSupply, nf_supply, NF, SUPPLY, GObject)

NfSupply *nf_supply_new(void);

/* Starts to make puzzles ahead. An order does so too, once it is met. */
void nf_supply_stock_up(NfSupply *self);

/* It takes the place of an earlier order. A puzzle in stock is delivered before this returns. */
void nf_supply_order(NfSupply *self, const NfRecipe *recipe);

void nf_supply_cancel(NfSupply *self);

bool nf_supply_has_order(NfSupply *self);

bool nf_supply_has_in_stock(NfSupply *self, const NfRecipe *recipe);
