#include "app/window/focus.h"

#include "jobs/signals.h"

static gboolean focus_page(gpointer pages)
{
    if (gtk_widget_get_mapped(pages) && gtk_root_get_focus(gtk_widget_get_root(pages)) == NULL)
        gtk_widget_grab_focus(gtk_stack_get_visible_child(pages));
    return G_SOURCE_REMOVE;
}

/* It waits, since the page is in the middle of a change, and may choose a better place itself. */
static void focus_moved(GtkStack *pages, G_GNUC_UNUSED GParamSpec *spec, GtkWindow *window)
{
    GWeakRef *latest = g_object_get_data(G_OBJECT(pages), "latest-focus");
    g_autoptr(GtkWidget) before = g_weak_ref_get(latest);
    g_weak_ref_set(latest, gtk_window_get_focus(window));
    if (before != NULL && !gtk_widget_is_sensitive(before))
        g_idle_add_full(G_PRIORITY_DEFAULT, focus_page, g_object_ref(pages), g_object_unref);
}

static void weak_ref_free(gpointer ref)
{
    g_weak_ref_clear(ref);
    g_free(ref);
}

void nf_keep_focus(GtkWindow *window, GtkStack *pages)
{
    g_object_set_data_full(G_OBJECT(pages), "latest-focus", g_new0(GWeakRef, 1), weak_ref_free);
    nf_listen(window, "notify::focus-widget", focus_moved, pages);
}
