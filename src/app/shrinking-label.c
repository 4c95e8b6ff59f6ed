#include "app/shrinking-label.h"

#include "app/widgets.h"

struct _NfShrinkingLabel {
    GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(NfShrinkingLabel, nf_shrinking_label, GTK_TYPE_WIDGET)

static void nf_shrinking_label_measure(GtkWidget *widget, GtkOrientation orientation,
                                       G_GNUC_UNUSED int for_size, int *minimum, int *natural,
                                       G_GNUC_UNUSED int *minimum_baseline,
                                       G_GNUC_UNUSED int *natural_baseline)
{
    gtk_widget_measure(gtk_widget_get_first_child(widget), orientation, -1, minimum, NULL, NULL,
                       NULL);
    gtk_widget_measure(gtk_widget_get_last_child(widget), orientation, -1, NULL, natural, NULL,
                       NULL);
    *natural = MAX(*natural, *minimum);
}

static void nf_shrinking_label_size_allocate(GtkWidget *widget, int width, int height,
                                             G_GNUC_UNUSED int baseline)
{
    GtkWidget *icon = gtk_widget_get_first_child(widget);
    GtkWidget *label = gtk_widget_get_last_child(widget);
    const bool fits = width >= nf_widget_least_width(label);
    gtk_widget_set_child_visible(icon, !fits);
    gtk_widget_set_child_visible(label, fits);
    nf_widget_place(fits ? label : icon, (GtkAllocation){0, 0, width, height});
}

static void nf_shrinking_label_dispose(GObject *object)
{
    nf_widget_drop_children(GTK_WIDGET(object));
    G_OBJECT_CLASS(nf_shrinking_label_parent_class)->dispose(object);
}

static void nf_shrinking_label_class_init(NfShrinkingLabelClass *class)
{
    G_OBJECT_CLASS(class)->dispose = nf_shrinking_label_dispose;
    GTK_WIDGET_CLASS(class)->measure = nf_shrinking_label_measure;
    GTK_WIDGET_CLASS(class)->size_allocate = nf_shrinking_label_size_allocate;
}

static void nf_shrinking_label_init(G_GNUC_UNUSED NfShrinkingLabel *self)
{
}
