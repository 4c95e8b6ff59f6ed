/* Puzzles for each technique, made ahead by tools/make-stock.c, since some patterns are too rare
 * to look for while someone waits. All have rotational symmetry. */
#pragma once

#include "core/grid.h"
#include "logic/technique.h"

#define NF_STOCK_SIZE 6

/* The first has the plainest instance, and serves as the lesson's example. */
NfGrid nf_stock_puzzle(NfTechnique technique, int index);
