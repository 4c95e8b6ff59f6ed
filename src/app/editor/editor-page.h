/* Enter a Puzzle: the page on which givens are typed, clicked or pasted in.
 *
 * It emits "finished" with an NfGrid that has a solution, and whether to solve it at once. */
#pragma once

#include "core/grid.h"

#include <gtk/gtk.h>

#define NF_TYPE_EDITOR_PAGE (nf_editor_page_get_type())
G_DECLARE_FINAL_TYPE(NfEditorPage, nf_editor_page, NF, EDITOR_PAGE, GtkBox)

/* Replaces the grid, as a move that can be undone. A warning, if any, stays until the next. */
void nf_editor_page_load(NfEditorPage *self, const NfGrid *givens, const char *warning);
void nf_editor_page_warn(NfEditorPage *self, const char *warning);

/* Goes on with a draft if there is one, and otherwise starts from an empty grid. */
void nf_editor_page_begin(NfEditorPage *self);
