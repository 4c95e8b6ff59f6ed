/* The game on its way out: to the clipboard, or to a file in any format. */
#include "app/window/window-private.h"

#include "app/compat/compat.h"
#include "app/dialogs/export.h"
#include "formats/puzzle-record.h"
#include "formats/writer.h"
#include "store/replace.h"

#include <glib/gi18n.h>

typedef struct {
    GFile *file;
    NfMakeBytes make;
    gpointer source;
    GDestroyNotify free_source;
    GError *error;
} Writing;

static void write_file(gpointer data, const NfCancel *cancel)
{
    Writing *writing = data;
    g_autoptr(GBytes) bytes = writing->make(writing->source, cancel);
    if (!nf_cancelled(cancel))
        nf_file_replace(writing->file, bytes, NULL, &writing->error);
}

static void file_written(gpointer window, gpointer data)
{
    const Writing *writing = data;
    g_autofree char *name = g_file_get_parse_name(writing->file);
    if (writing->error != NULL)
        nf_window_complain(window, _("Not Saved"), writing->error->message);
    else
        nf_play_page_notify(NF_WINDOW(window)->play, _("Saved"), name);
}

static void writing_free(gpointer data)
{
    Writing *writing = data;
    g_object_unref(writing->file);
    writing->free_source(writing->source);
    g_clear_error(&writing->error);
    g_free(writing);
}

void nf_window_write_file(NfWorker *worker, GFile *file, NfMakeBytes make, gpointer source,
                          GDestroyNotify free_source)
{
    static const NfJobKind kind = {write_file, file_written, writing_free, N_("Writing the file…")};
    const Writing writing = {g_object_ref(file), make, source, free_source};
    nf_worker_start(worker, &kind, g_memdup2(&writing, sizeof writing));
}

typedef struct {
    NfRecord *record;
    guint choice;
} Export;

static GBytes *make_export(gpointer data, G_GNUC_UNUSED const NfCancel *cancel)
{
    const Export *export = data;
    return nf_export_bytes(export->choice, export->record);
}

static void export_free(gpointer data)
{
    nf_record_free(((Export *)data)->record);
    g_free(data);
}

static void export_to(GtkWidget *window, GFile *file)
{
    NfWindow *self = NF_WINDOW(window);
    const Export export = {nf_record_copy(nf_window_record(self)),
                           nf_export_choice(self->settings)};
    nf_window_write_file(self->exporter, file, make_export, g_memdup2(&export, sizeof export),
                         export_free);
}

static void choose_export_file(NF_WINDOW_ACTION_PARAMETERS)
{
    g_autofree char *name = g_strconcat(
        "sudoku.", nf_export_extension(nf_export_choice(NF_WINDOW(window)->settings)), NULL);
    nf_compat_choose_file(window, name, export_to);
}

static void show_export(NF_WINDOW_ACTION_PARAMETERS)
{
    const NfPuzzle puzzle = nf_puzzle_from_record(nf_window_record(window));
    nf_show_export(window, nf_puzzle_progress(&puzzle));
}

static void copy_in_format(NfWindow *self, const char *id)
{
    const NfFormat *format = nf_format_from_id(id);
    const NfPuzzle puzzle = nf_puzzle_from_record(nf_window_record(self));
    if (format == NULL)
        return;
    g_autofree char *text = nf_format_write_file(format, nf_window_record(self));
    const NfProgress lost = nf_puzzle_progress(&puzzle) & ~format->holds & ~NF_PROGRESS_TIME;
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), g_strchomp(text));
    nf_play_page_notify(self->play, _("Copied"), nf_export_loss_text(lost));
}

static void copy(NF_WINDOW_ACTION_PARAMETERS)
{
    if (!gtk_widget_activate_action(nf_window_page(window), "page.copy", NULL))
        copy_in_format(window, "line");
}

static void copy_as(NF_WINDOW_ACTION_PARAMETERS)
{
    copy_in_format(window, g_variant_get_string(argument, NULL));
}

void nf_window_add_export_actions(NfWindow *self)
{
    static const GActionEntry actions[] = {{"copy", copy},
                                           {"copy-as", copy_as, "s"},
                                           {"export", show_export},
                                           {"export-file", choose_export_file}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
