/* What the window's own files share. */
#pragma once

#include "app/editor/editor-page.h"
#include "app/play/play-page.h"
#include "app/window/window.h"
#include "app/worker.h"
#include "store/collection.h"

struct _NfWindow {
    AdwApplicationWindow parent_instance;
    GtkStack *stack;
    NfPlayPage *play;
    GPtrArray *trail; /* The pages that led to the visible one, and that one. */
    GSettings *settings;
    NfStore *store;
    NfWorker *opener;
    NfWorker *exporter;
    NfWorker *printer;
};

/* The parameters of a window action's callback. */
#define NF_WINDOW_ACTION_PARAMETERS \
    G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *argument, gpointer window

/* window.c */

/* Shows the page of a type, which is made when it is first needed. */
gpointer nf_window_show_page(NfWindow *self, GType type);

GtkWidget *nf_window_page(NfWindow *self);

/* That of the game in play. */
const NfRecord *nf_window_record(NfWindow *self);

/* Takes over the record, and shows it. */
void nf_window_play(NfWindow *self, NfRecord *record);

/* Says what went wrong, in the editor if that is showing and otherwise beside the game. */
void nf_window_complain(NfWindow *self, const char *title, const char *body);

/* window-actions.c */
void nf_window_add_actions(NfWindow *self);
NfEditorPage *nf_window_show_editor(NfWindow *self);

/* window-open.c */
void nf_window_add_open_actions(NfWindow *self);

/* window-library.c */
void nf_window_add_library_actions(NfWindow *self);
void nf_window_show_collection(NfWindow *self, NfCollection *collection, GHashTable *finished,
                               const char *problems);

/* Takes over a new game, but goes on with the saved one of the same id if there is one. */
void nf_window_resume_or_play(NfWindow *self, NfRecord *record);

/* window-export.c */
void nf_window_add_export_actions(NfWindow *self);

/* Makes a file's contents and writes them, with one of the window's workers. Takes over the source.
 */
typedef GBytes *(*NfMakeBytes)(gpointer source, const NfCancel *cancel);
void nf_window_write_file(NfWorker *worker, GFile *file, NfMakeBytes make, gpointer source,
                          GDestroyNotify free_source);

/* window-print.c */
void nf_window_add_print_actions(NfWindow *self);

/* window-learn.c */
void nf_window_add_learn_actions(NfWindow *self);

/* window-progress.c */
void nf_window_add_progress_actions(NfWindow *self);
