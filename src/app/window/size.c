#include "app/window/size.h"

#include "app/widgets.h"

static int starting_size(GtkWindow *window, GSettings *settings, const char *key)
{
    g_autoptr(GVariant) remembered = g_settings_get_user_value(settings, key);
    const int size = g_settings_get_int(settings, key);
    return remembered != NULL ? size : nf_widget_grow_with_text(GTK_WIDGET(window), size);
}

static void store_size(GtkWindow *window, GSettings *settings)
{
    int width = 0;
    int height = 0;
    gtk_window_get_default_size(window, &width, &height);
    g_settings_set_int(settings, "window-width", width);
    g_settings_set_int(settings, "window-height", height);
    g_settings_set_boolean(settings, "window-maximized", gtk_window_is_maximized(window));
}

void nf_remember_size(GtkWindow *window, GSettings *settings)
{
    g_object_set(window, "default-width", starting_size(window, settings, "window-width"),
                 "default-height", starting_size(window, settings, "window-height"), "maximized",
                 g_settings_get_boolean(settings, "window-maximized"), NULL);
    g_signal_connect_object(window, "unmap", G_CALLBACK(store_size), settings, 0);
}
