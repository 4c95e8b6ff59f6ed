#include "app/pane/key-catcher.h"

#include "app/pane/keys.h"

typedef struct {
    GtkWidget *widget;
    NfKeyFunc press;
    GtkEventController *controller; /* On the window, while the widget is mapped. */
} Catcher;

static bool focus_is_elsewhere(GtkWidget *page)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(page));
    return focus != NULL && (!gtk_widget_is_ancestor(focus, page) || GTK_IS_EDITABLE(focus) ||
                             gtk_widget_get_ancestor(focus, GTK_TYPE_RANGE) != NULL ||
                             gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) != NULL);
}

static gboolean key_pressed(const Catcher *catcher)
{
    const NfKey key =
        nf_key_from_event(gtk_event_controller_get_current_event(catcher->controller));
    return key.kind != NF_KEY_NONE && !focus_is_elsewhere(gtk_widget_get_parent(catcher->widget)) &&
           catcher->press(catcher->widget, &key);
}

static void attach(Catcher *catcher)
{
    catcher->controller = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(catcher->controller, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(catcher->controller, "key-pressed", G_CALLBACK(key_pressed), catcher);
    gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(catcher->widget)),
                              catcher->controller);
}

static void detach(Catcher *catcher)
{
    GtkEventController *controller = g_steal_pointer(&catcher->controller);
    gtk_widget_remove_controller(gtk_event_controller_get_widget(controller), controller);
}

void nf_catch_keys(GtkWidget *widget, NfKeyFunc press)
{
    Catcher *catcher = g_new(Catcher, 1);
    *catcher = (Catcher){widget, press};
    g_object_set_data_full(G_OBJECT(widget), "key-catcher", catcher, g_free);
    g_signal_connect_swapped(widget, "map", G_CALLBACK(attach), catcher);
    g_signal_connect_swapped(widget, "unmap", G_CALLBACK(detach), catcher);
}
