#include "app/notices/task-row.h"

#include "app/compat/compat.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

struct _NfTaskRow {
    AdwBin parent_instance;
    GtkLabel *label;
    GtkWidget *cancel_button;
};

G_DEFINE_FINAL_TYPE(NfTaskRow, nf_task_row, ADW_TYPE_BIN)

static void show_progress(NfTaskRow *self, NfTaskQueue *queue)
{
    GtkWidget *widget = GTK_WIDGET(self);
    g_autofree char *progress = nf_task_queue_describe(queue);
    if (progress == NULL) {
        nf_widget_pass_focus_on(widget);
        gtk_widget_set_visible(widget, FALSE);
        return;
    }
    const guint waiting = nf_task_queue_length(queue) - 1;
    g_autofree char *more =
        g_strdup_printf(ngettext("%u more is waiting", "%u more are waiting", waiting), waiting);
    g_autofree char *text = g_strjoin("\n", progress, waiting > 0 ? more : NULL, NULL);
    gtk_label_set_text(self->label, text);
    if (gtk_widget_get_visible(widget))
        return;
    gtk_widget_set_visible(widget, TRUE);
    nf_compat_announce(widget, text);
}

GtkWidget *nf_task_row_new(NfTaskQueue *queue)
{
    NfTaskRow *self = g_object_new(NF_TYPE_TASK_ROW, NULL);
    g_signal_connect_object(queue, "changed", G_CALLBACK(show_progress), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->cancel_button, "clicked",
                            G_CALLBACK(nf_task_queue_cancel_running), queue, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static void nf_task_row_class_init(NfTaskRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                NF_RESOURCE_PATH "/notices/task-row.ui");
    gtk_widget_class_bind_template_child(widget_class, NfTaskRow, label);
    gtk_widget_class_bind_template_child(widget_class, NfTaskRow, cancel_button);
}

static void nf_task_row_init(NfTaskRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
