/* Puts the controls beside the board or below it, whichever leaves the board larger. The board's
 * place depends on the window's size alone, so no message can move it. */
#pragma once

#include "app/pane/panel.h"

typedef struct {
    GtkWidget *board;
    GtkWidget *pad;
    GtkWidget *colors;
    GtkWidget *tools; /* The page's two rows of buttons, which may be NULL. */
    GtkWidget *helpers;
    NfPanel *panel;
} NfPaneParts;

/* These two are a widget's virtual functions. */
void nf_layout_measure(GtkWidget *pane, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline);
gboolean nf_layout_move_focus(GtkWidget *pane, GtkDirectionType direction);

void nf_layout_allocate(const NfPaneParts *parts, int width, int height);
