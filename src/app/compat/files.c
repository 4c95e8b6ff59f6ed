#include "app/compat/compat.h"

typedef struct {
    GtkWidget *parent;
    NfFileFunc chosen;
    bool saving;
} Request;

static Request *request_new(GtkWidget *parent, NfFileFunc chosen, bool saving)
{
    const Request request = {g_object_ref(parent), chosen, saving};
    return g_memdup2(&request, sizeof request);
}

static void finish(Request *request, GFile *file)
{
    if (file != NULL && gtk_widget_get_mapped(request->parent))
        request->chosen(request->parent, file);
    g_object_unref(request->parent);
    g_free(request);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void answered(GObject *dialog, GAsyncResult *result, gpointer data)
{
    Request *request = data;
    g_autoptr(GFile) file =
        request->saving ? gtk_file_dialog_save_finish(GTK_FILE_DIALOG(dialog), result, NULL)
                        : gtk_file_dialog_open_finish(GTK_FILE_DIALOG(dialog), result, NULL);
    finish(request, file);
}

void nf_compat_choose_file(GtkWidget *parent, const char *new_name, NfFileFunc chosen)
{
    g_autoptr(GtkFileDialog) dialog = gtk_file_dialog_new();
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(parent));
    Request *request = request_new(parent, chosen, new_name != NULL);
    gtk_file_dialog_set_initial_name(dialog, new_name);
    if (new_name != NULL)
        gtk_file_dialog_save(dialog, window, NULL, answered, request);
    else
        gtk_file_dialog_open(dialog, window, NULL, answered, request);
}

#else

static void answered(GtkFileChooser *dialog, int response, Request *request)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(dialog) : NULL;
    finish(request, file);
    g_object_unref(dialog);
}

void nf_compat_choose_file(GtkWidget *parent, const char *new_name, NfFileFunc chosen)
{
    GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
        NULL, GTK_WINDOW(gtk_widget_get_root(parent)),
        new_name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    if (new_name != NULL)
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), new_name);
    g_signal_connect(dialog, "response", G_CALLBACK(answered),
                     request_new(parent, chosen, new_name != NULL));
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

#endif
