#include "app/compat/compat.h"

GdkRGBA nf_compat_widget_color(GtkWidget *widget)
{
    GdkRGBA color;
#if GTK_CHECK_VERSION(4, 10, 0)
    gtk_widget_get_color(widget, &color);
#else
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &color);
#endif
    return color;
}

#if GTK_CHECK_VERSION(4, 14, 0)

void nf_compat_announce(GtkWidget *widget, const char *text)
{
    if (gtk_widget_get_mapped(widget))
        gtk_accessible_announce(GTK_ACCESSIBLE(gtk_widget_get_root(widget)), text,
                                GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

#else

static void forget_announcement(GtkAccessible *widget)
{
    g_signal_handlers_disconnect_by_func(widget, forget_announcement, NULL);
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "", -1);
}

/* Screen readers speak a change to the description of the widget that has the focus. */
void nf_compat_announce(GtkWidget *widget, const char *text)
{
    GtkWidget *focus =
        gtk_widget_get_mapped(widget) ? gtk_root_get_focus(gtk_widget_get_root(widget)) : NULL;
    if (focus == NULL)
        return;
    forget_announcement(GTK_ACCESSIBLE(focus));
    gtk_accessible_update_property(GTK_ACCESSIBLE(focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                   -1);
    g_signal_connect(focus, "notify::has-focus", G_CALLBACK(forget_announcement), NULL);
}

#endif

void nf_compat_add_style(const char *resource)
{
    g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(provider, resource);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                               GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}
