/* What the table's own files share. */
#pragma once

#include "app/board/board-view.h"
#include "app/table/pad.h"
#include "app/table/table.h"

struct _NfTable {
    GtkWidget parent_instance;
    NfBoardView *board;
    NfPad *pad;
    GtkWidget *brushes;
    GtkWidget *tools;
    GtkWidget *helpers;
    NfPanel *panel;
    GtkEventController *key_controller; /* On the window, while the table is mapped. */

    GSettings *settings;
    NfGame *game;
    NfControls controls;
    NfGrid solution; /* Empty if it is not known. */
    NfDrawing drawing;
    NfBoard exhibit;
    bool exhibiting;
    bool hidden;

    /* What a screen reader was last told of. */
    NfBoard told_board;
    NfControls told_controls;

    NfCell pressed_cell;
    NfCell dragged_cell;
    bool press_is_pending; /* It may yet turn out to be a long press. */
};

static inline bool nf_table_takes_moves(const NfTable *self)
{
    return self->game != NULL && !self->exhibiting && !self->hidden;
}

/* table-scene.c */
bool nf_table_wants(const NfTable *self, const char *setting);
void nf_table_refresh(NfTable *self);

/* For a change that is no move, and so is not announced. */
void nf_table_refresh_quietly(NfTable *self);

/* table-layout.c */
void nf_table_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline);
void nf_table_allocate(GtkWidget *widget, int width, int height, int baseline);

/* table-pointer.c */
void nf_table_add_gestures(NfTable *self);

/* table-keyboard.c */
GtkEventController *nf_table_new_key_controller(NfTable *self);
gboolean nf_table_move_focus(GtkWidget *widget, GtkDirectionType direction);
