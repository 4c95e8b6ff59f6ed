#include "app/table/brushes.h"

#include "app/board/cell-look.h"
#include "app/widgets.h"

GtkWidget *nf_brushes_new(void)
{
    GtkWidget *row =
        g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, "css-name", "brushes", NULL);
    for (guint color = 1; color <= NF_COLORS; color++) {
        const char number[] = {(char)('0' + color), '\0'};
        g_autofree char *css_class = g_strconcat("color-", number, NULL);
        GtkWidget *button =
            g_object_new(GTK_TYPE_BUTTON, "child", gtk_label_new(number), "focus-on-click", FALSE,
                         "tooltip-text", nf_color_name((NfColor)color), "action-target",
                         g_variant_new_uint32(color), "action-name", "table.brush", NULL);
        nf_widget_set_label(button, nf_color_name((NfColor)color));
        gtk_widget_add_css_class(button, css_class);
        gtk_box_append(GTK_BOX(row), button);
    }
    return row;
}

void nf_brushes_show(GtkWidget *brushes, NfColor in_hand)
{
    GtkWidget *button = gtk_widget_get_first_child(brushes);
    for (NfColor color = 1; button != NULL; color++, button = gtk_widget_get_next_sibling(button))
        nf_widget_set_class(button, "in-hand", color == in_hand);
}
