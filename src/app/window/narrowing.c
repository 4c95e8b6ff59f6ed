#include "app/window/narrowing.h"

#include "app/widgets.h"

#define NARROWEST 340
#define NARROWEST_LINES 15
#define NARROW 460

struct _NfNarrowing {
    AdwBin parent_instance;
    bool narrow;
    guint update_source;
};

G_DEFINE_FINAL_TYPE(NfNarrowing, nf_narrowing, ADW_TYPE_BIN)

static void update_window_buttons(gpointer data)
{
    NfNarrowing *self = data;
    GtkSettings *settings = gtk_widget_get_settings(data);
    self->update_source = 0;
    gtk_settings_reset_property(settings, "gtk-decoration-layout");
    if (!self->narrow)
        return;

    g_autofree char *layout = NULL;
    g_object_get(settings, "gtk-decoration-layout", &layout, NULL);
    const char *button = strstr(layout, "close");
    if (button != NULL)
        g_object_set(settings, "gtk-decoration-layout", strchr(button, ':') ? "close:" : ":close",
                     NULL);
}

static void nf_narrowing_measure(GtkWidget *widget, GtkOrientation orientation,
                                 G_GNUC_UNUSED int for_size, int *minimum, int *natural,
                                 G_GNUC_UNUSED int *minimum_baseline,
                                 G_GNUC_UNUSED int *natural_baseline)
{
    GtkWidget *child = adw_bin_get_child(ADW_BIN(widget));
    const int width = MAX(NARROWEST, NARROWEST_LINES * nf_widget_line_height(widget));
    *minimum =
        orientation == GTK_ORIENTATION_HORIZONTAL ? width : nf_widget_least_height(child, width);
    *natural = *minimum;
}

/* Widgets must not change while they are being laid out, so the change waits. */
static void nf_narrowing_size_allocate(GtkWidget *widget, int width, int height,
                                       G_GNUC_UNUSED int baseline)
{
    NfNarrowing *self = NF_NARROWING(widget);
    const bool narrow = width < nf_widget_grow_with_text(widget, NARROW);
    if (self->narrow != narrow && self->update_source == 0)
        self->update_source = g_idle_add_once(update_window_buttons, self);
    self->narrow = narrow;
    nf_widget_place(adw_bin_get_child(ADW_BIN(self)), (GtkAllocation){0, 0, width, height});
}

static void nf_narrowing_dispose(GObject *object)
{
    g_clear_handle_id(&NF_NARROWING(object)->update_source, g_source_remove);
    G_OBJECT_CLASS(nf_narrowing_parent_class)->dispose(object);
}

static void nf_narrowing_class_init(NfNarrowingClass *class)
{
    G_OBJECT_CLASS(class)->dispose = nf_narrowing_dispose;
    GTK_WIDGET_CLASS(class)->measure = nf_narrowing_measure;
    GTK_WIDGET_CLASS(class)->size_allocate = nf_narrowing_size_allocate;
}

static void nf_narrowing_init(NfNarrowing *self)
{
    gtk_widget_set_layout_manager(GTK_WIDGET(self), NULL);
}
