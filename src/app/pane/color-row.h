/* The row of six colours. It emits "color" with the one that is clicked. */
#pragma once

#include "game/board.h"

#include <gtk/gtk.h>

#define NF_TYPE_COLOR_ROW (nf_color_row_get_type())
G_DECLARE_FINAL_TYPE(NfColorRow, nf_color_row, NF, COLOR_ROW, GtkBox)

/* Shows which colour, if any, is in hand. */
void nf_color_row_show(NfColorRow *self, NfColor in_hand);
