/* Games to test with. */
#pragma once

#include "game/controls.h"
#include "support/check.h"

/* Controls on a new game, which end_game() frees. */
NfControls start_game(const char *givens);
void end_game(NfControls *controls);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NfControls, end_game)

void enter(NfControls *controls, NfCell cell, NfDigit digit);

const NfCellState *state_of(const NfControls *controls, NfCell cell);

/* Any one thing that a player can do. */
void act_at_random(NfControls *controls, NfRandom *random);

bool boards_equal(const NfBoard *a, const NfBoard *b);
