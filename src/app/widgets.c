#include "app/widgets.h"

void nf_widget_set_class(GtkWidget *widget, const char *css_class, bool present)
{
    if (present == (bool)gtk_widget_has_css_class(widget, css_class))
        return;
    if (present)
        gtk_widget_add_css_class(widget, css_class);
    else
        gtk_widget_remove_css_class(widget, css_class);
}

void nf_widget_set_label(gpointer widget, const char *label)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                   -1);
}

/* The focus goes to a row that the list puts round the item's child. */
void nf_list_item_set_label(GtkListItem *item, const char *label)
{
    GtkWidget *row = gtk_widget_get_parent(gtk_list_item_get_child(item));
    if (row != NULL)
        nf_widget_set_label(row, label);
}

int nf_widget_least_width(GtkWidget *widget)
{
    int width = 0;
    gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    return width;
}

int nf_widget_least_height(GtkWidget *widget, int width)
{
    int height = 0;
    if (widget != NULL)
        gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL,
                           width < 0 ? -1 : MAX(width, nf_widget_least_width(widget)), &height,
                           NULL, NULL, NULL);
    return height;
}

void nf_widget_place(GtkWidget *child, GtkAllocation place)
{
    if (child == NULL || !gtk_widget_should_layout(child))
        return;
    place.width = MAX(place.width, nf_widget_least_width(child));
    place.height = MAX(place.height, nf_widget_least_height(child, place.width));
    gtk_widget_size_allocate(child, &place, -1);
}

void nf_widget_drop_children(GtkWidget *widget)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(widget)) != NULL;)
        gtk_widget_unparent(child);
}
