/* Puts a window together: its size, its actions and its first page. */
#include "app/window/window-private.h"

#include "app/widgets.h"

static int starting_size(NfWindow *self, const char *key)
{
    g_autoptr(GVariant) remembered = g_settings_get_user_value(self->settings, key);
    const int size = g_settings_get_int(self->settings, key);
    return remembered != NULL ? size : nf_widget_grow_with_text(GTK_WIDGET(self), size);
}

/* Construction resets "maximized", so this has to come after it. */
static void restore_size(NfWindow *self)
{
    g_object_set(self, "default-width", starting_size(self, "window-width"), "default-height",
                 starting_size(self, "window-height"), "maximized",
                 g_settings_get_boolean(self->settings, "window-maximized"), NULL);
}

NfWindow *nf_window_new(GtkApplication *application, NfStore *store)
{
    NfWindow *self = g_object_new(NF_TYPE_WINDOW, "application", application, NULL);
    restore_size(self);
    nf_window_add_actions(self);
    nf_window_add_open_actions(self);
    nf_window_add_library_actions(self);
    nf_window_add_export_actions(self);
    nf_window_add_print_actions(self);
    nf_window_add_learn_actions(self);
    nf_window_add_progress_actions(self);
    self->store = g_object_ref(store);
    self->play = nf_play_page_new(store);
    gtk_stack_add_named(self->stack, GTK_WIDGET(self->play), g_type_name(NF_TYPE_PLAY_PAGE));
    nf_window_show_page(self, NF_TYPE_PLAY_PAGE);
    return self;
}
