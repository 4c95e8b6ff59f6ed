/* What the window's own files share. */
#pragma once

#include "app/editor/editor-page.h"
#include "app/play/play-page.h"
#include "app/window.h"
#include "app/worker.h"

struct _NfWindow {
    AdwApplicationWindow parent_instance;
    GtkStack *stack;
    NfPlayPage *play;
    GSettings *settings;
    NfStore *store;
    NfWorker *opener;
};

/* The parameters of a window action's callback. */
#define NF_WINDOW_ACTION_PARAMETERS \
    G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *argument, gpointer window

/* window.c */

/* Shows the page of a type, which is made when it is first needed. */
gpointer nf_window_show_page(NfWindow *self, GType type);

GtkWidget *nf_window_page(NfWindow *self);

/* window-actions.c */
void nf_window_add_actions(NfWindow *self);
NfEditorPage *nf_window_show_editor(NfWindow *self);

/* window-open.c */
void nf_window_add_open_actions(NfWindow *self);
