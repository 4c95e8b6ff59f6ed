/* Puzzles that come from outside: files, the command line, the clipboard, drag and drop. */
#include "app/window/window-private.h"

#include "app/compat/compat.h"
#include "formats/argument.h"
#include "store/intake.h"
#include "store/results.h"

#include <glib/gi18n.h>

typedef struct {
    char *text; /* With `directory`, it may turn out to be the name of a file. */
    char *directory;
    char *folder;
    NfIntake intake;
    GHashTable *finished;
} Opening;

static void read_puzzles(gpointer data, const NfCancel *cancel)
{
    Opening *opening = data;
    if (opening->directory == NULL || nf_argument_is_text(opening->text, opening->directory)) {
        opening->intake = nf_intake_text(opening->text, opening->folder, cancel);
    } else {
        g_autoptr(GFile) file =
            g_file_new_for_commandline_arg_and_cwd(opening->text, opening->directory);
        opening->intake = nf_intake_file(file, opening->folder, cancel);
    }
    if (opening->intake.collection != NULL)
        opening->finished = nf_results_read_puzzles(opening->folder);
}

static void opened(gpointer window, gpointer data)
{
    NfWindow *self = window;
    Opening *opening = data;
    NfIntake *intake = &opening->intake;
    const char *problems = intake->problems->len > 0 ? intake->problems->str : NULL;
    if (intake->collection != NULL) {
        nf_window_show_collection(self, g_steal_pointer(&intake->collection),
                                  g_steal_pointer(&opening->finished), intake->problems->str);
    } else if (intake->game == NULL && intake->has_near_miss) {
        nf_editor_page_load(nf_window_show_editor(self), &intake->near_miss, problems);
    } else if (intake->game == NULL) {
        nf_window_complain(self, _("Not Opened"), problems);
    } else if (NF_IS_EDITOR_PAGE(nf_window_page(self))) {
        nf_editor_page_load(nf_window_show_editor(self), &intake->game->givens, problems);
    } else {
        nf_window_play(self, g_steal_pointer(&intake->game));
        if (problems != NULL)
            nf_play_page_notify(self->play, _("Partly Opened"), problems);
    }
}

static void opening_free(gpointer data)
{
    Opening *opening = data;
    g_free(opening->text);
    g_free(opening->directory);
    g_free(opening->folder);
    nf_intake_clear(&opening->intake);
    g_clear_pointer(&opening->finished, g_hash_table_unref);
    g_free(opening);
}

void nf_window_open_argument(NfWindow *self, const char *argument, const char *directory)
{
    static const NfJobKind kind = {read_puzzles, opened, opening_free, N_("Opening…")};
    const Opening opening = {g_strdup(argument), g_strdup(directory),
                             g_strdup(nf_store_folder(self->store))};
    nf_worker_start(self->opener, &kind, g_memdup2(&opening, sizeof opening));
}

/* A link that comes as a file is read as text, so that nothing is ever downloaded. */
static void open_file(GtkWidget *window, GFile *file)
{
    g_autofree char *location =
        g_file_peek_path(file) != NULL ? g_file_get_path(file) : g_file_get_uri(file);
    nf_window_open_argument(NF_WINDOW(window), location, "/");
}

static void open_value(NfWindow *self, const GValue *value)
{
    if (G_VALUE_HOLDS(value, G_TYPE_FILE) && g_value_get_object(value) != NULL)
        open_file(GTK_WIDGET(self), g_value_get_object(value));
    else
        nf_window_open_argument(self,
                                G_VALUE_HOLDS_STRING(value) && g_value_get_string(value) != NULL
                                    ? g_value_get_string(value)
                                    : "",
                                NULL);
}

static void pasted(GObject *clipboard, GAsyncResult *result, gpointer window)
{
    g_autoptr(NfWindow) self = window;
    const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    const bool is_image = gdk_content_formats_contain_gtype(
        gdk_clipboard_get_formats(GDK_CLIPBOARD(clipboard)), GDK_TYPE_TEXTURE);
    if (self->opener == NULL)
        return;
    if (value != NULL)
        open_value(self, value);
    else
        nf_window_complain(self, _("Not Opened"),
                           is_image ? nf_image_text() : _("The clipboard holds no text"));
}

static void paste(NF_WINDOW_ACTION_PARAMETERS)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(window);
    const bool has_file = gdk_content_formats_contain_mime_type(
        gdk_clipboard_get_formats(clipboard), "text/uri-list");
    gdk_clipboard_read_value_async(clipboard, has_file ? G_TYPE_FILE : G_TYPE_STRING,
                                   G_PRIORITY_DEFAULT, NULL, pasted, g_object_ref(window));
}

static gboolean dropped(NfWindow *self, const GValue *value)
{
    open_value(self, value);
    return TRUE;
}

static void choose_file(NF_WINDOW_ACTION_PARAMETERS)
{
    nf_compat_choose_file(window, NULL, open_file);
}

static void play_text(NF_WINDOW_ACTION_PARAMETERS)
{
    nf_window_open_argument(window, g_variant_get_string(argument, NULL), NULL);
}

void nf_window_add_open_actions(NfWindow *self)
{
    static const GActionEntry actions[] = {
        {"paste", paste}, {"open", choose_file}, {"play", play_text, "s"}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);

    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
    gtk_drop_target_set_gtypes(target, (GType[]){G_TYPE_FILE, G_TYPE_STRING}, 2);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(dropped), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}
