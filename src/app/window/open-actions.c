/* Puzzles that come from outside: files, the command line, the clipboard, drag and drop. */
#include "app/window/actions.h"

#include "app/compat/compat.h"
#include "app/window/import-task.h"
#include "formats/puzzle.h"

#include <glib/gi18n.h>

static bool is_web_address(const char *uri)
{
    const char *scheme = g_uri_peek_scheme(uri);
    return g_strcmp0(scheme, "http") == 0 || g_strcmp0(scheme, "https") == 0;
}

/* A link that comes as a file is read as text, so that nothing is ever downloaded. */
static void open_file(GtkWidget *window, GFile *file)
{
    g_autofree char *uri = g_file_get_uri(file);
    if (is_web_address(uri))
        nf_import_task_for_text(NF_WINDOW(window), uri, NULL);
    else
        nf_import_task_for_file(NF_WINDOW(window), file);
}

/* Such as that of a file on a share or a phone. */
static bool is_file_address(const char *text)
{
    const char *scheme = g_uri_peek_scheme(text);
    return scheme != NULL && !is_web_address(text) &&
           g_strv_contains(g_vfs_get_supported_uri_schemes(g_vfs_get_default()), scheme);
}

void nf_open_argument(NfWindow *window, const char *argument, const char *directory)
{
    g_autoptr(GFile) file = is_file_address(argument) ? g_file_new_for_uri(argument) : NULL;
    if (file != NULL)
        nf_import_task_for_file(window, file);
    else
        nf_import_task_for_text(window, argument, directory);
}

static void open_value(NfWindow *window, const GValue *value)
{
    const char *text = G_VALUE_HOLDS_STRING(value) ? g_value_get_string(value) : NULL;
    if (G_VALUE_HOLDS(value, G_TYPE_FILE) && g_value_get_object(value) != NULL)
        open_file(GTK_WIDGET(window), g_value_get_object(value));
    else
        nf_import_task_for_text(window, text != NULL ? text : "", NULL);
}

static void pasted(GObject *clipboard, GAsyncResult *result, gpointer window)
{
    g_autoptr(NfWindow) self = window;
    const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    const bool is_image = gdk_content_formats_contain_gtype(
        gdk_clipboard_get_formats(GDK_CLIPBOARD(clipboard)), GDK_TYPE_TEXTURE);
    if (!gtk_widget_get_mapped(window))
        return;
    if (value != NULL)
        open_value(self, value);
    else
        nf_window_notify(
            self, &(NfNotice){_("Not Opened"),
                              is_image ? nf_image_text() : _("The clipboard holds no text"), true});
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
    nf_import_task_for_text(window, g_variant_get_string(argument, NULL), NULL);
}

void nf_add_open_actions(NfWindow *window)
{
    static const GActionEntry actions[] = {
        {"paste", paste}, {"open", choose_file}, {"play", play_text, "s"}};
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);

    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
    gtk_drop_target_set_gtypes(target, (GType[]){G_TYPE_FILE, G_TYPE_STRING}, 2);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(dropped), window);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}
