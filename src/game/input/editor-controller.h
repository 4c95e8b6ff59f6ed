/* The controller for typing a puzzle in: there are no notes, and the cursor moves on by itself.
 * Its game has no givens. The entries are the puzzle, and are shown as givens. */
#pragma once

#include "game/game.h"
#include "game/input/controller.h"

#define NF_TYPE_EDITOR_CONTROLLER (nf_editor_controller_get_type())
G_DECLARE_FINAL_TYPE(NfEditorController, nf_editor_controller, NF, EDITOR_CONTROLLER, NfController)

NfController *nf_editor_controller_new(NfGame *draft, NfCell cursor);
