/* The row of six colours. Each button activates `table.brush` with its colour. */
#pragma once

#include "game/board.h"

#include <gtk/gtk.h>

GtkWidget *nf_brushes_new(void);

/* Shows which colour, if any, is in hand. */
void nf_brushes_show(GtkWidget *brushes, NfColor in_hand);
