#include "app/notices/notices.h"

#include "app/compat/compat.h"
#include "app/notices/task-row.h"
#include "app/widgets.h"

struct _NfNotices {
    AdwBin parent_instance;
    GtkBox *list;
    GtkLabel *warning;
    GPtrArray *rows; /* Of Row. */
};

G_DEFINE_FINAL_TYPE(NfNotices, nf_notices, ADW_TYPE_BIN)

typedef struct {
    NfNotices *notices;
    GtkWidget *widget;
    bool is_failure;
    bool lasts;
    char *action;
} Row;

static void row_free(gpointer row)
{
    g_free(((Row *)row)->action);
    g_free(row);
}

/* When empty, it would still leave a gap. */
static void update_visibility(NfNotices *self)
{
    GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self->list));
    while (child != NULL && !gtk_widget_get_visible(child))
        child = gtk_widget_get_next_sibling(child);
    gtk_widget_set_visible(GTK_WIDGET(self), child != NULL);
}

static void remove_row(Row *row)
{
    NfNotices *self = row->notices;
    nf_widget_pass_focus_on(row->widget);
    gtk_box_remove(self->list, row->widget);
    g_ptr_array_remove(self->rows, row);
    update_visibility(self);
}

static void act(Row *row)
{
    NfNotices *self = row->notices;
    g_autofree char *action = g_steal_pointer(&row->action);
    remove_row(row);
    nf_widget_activate_detailed(GTK_WIDGET(self), action);
}

static void fill_in_row(Row *row, const NfNotice *notice)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(NF_RESOURCE_PATH "/notices/notice.ui");
    GObject *title = gtk_builder_get_object(builder, "title");
    GObject *button = gtk_builder_get_object(builder, "button");
    g_object_set(title, "label", notice->title, NULL);
    nf_widget_set_class(GTK_WIDGET(title), "error", notice->is_failure);
    g_object_set(gtk_builder_get_object(builder, "body"), "label", notice->body, NULL);
    g_object_set(button, "label", notice->button != NULL ? notice->button : "", "visible",
                 notice->button != NULL, NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(act), row);
    g_signal_connect_swapped(gtk_builder_get_object(builder, "dismiss"), "clicked",
                             G_CALLBACK(remove_row), row);
    row->widget = GTK_WIDGET(gtk_builder_get_object(builder, "row"));
    gtk_box_insert_child_after(row->notices->list, row->widget, GTK_WIDGET(row->notices->warning));
}

void nf_notices_add(NfNotices *self, const NfNotice *notice)
{
    nf_notices_move_on(self);
    Row *row = g_new(Row, 1);
    *row = (Row){self, NULL, notice->is_failure, notice->lasts, g_strdup(notice->action)};
    g_ptr_array_add(self->rows, row);
    fill_in_row(row, notice);
    update_visibility(self);
    g_autofree char *text = g_strjoin("\n", notice->title, notice->body, NULL);
    nf_compat_announce(gtk_widget_get_parent(GTK_WIDGET(self)), text);
}

void nf_notices_follow(NfNotices *self, NfTaskQueue *queue)
{
    GtkWidget *row = nf_task_row_new(queue);
    g_signal_connect_swapped(row, "notify::visible", G_CALLBACK(update_visibility), self);
    gtk_box_append(self->list, row);
}

void nf_notices_set_warning(NfNotices *self, const char *text)
{
    g_object_set(self->warning, "label", text != NULL ? text : "", "visible", text != NULL, NULL);
    nf_widget_set_label(adw_bin_get_child(ADW_BIN(self)), text != NULL ? text : "");
    update_visibility(self);
    if (text != NULL)
        nf_compat_announce(gtk_widget_get_parent(GTK_WIDGET(self)), text);
}

void nf_notices_move_on(NfNotices *self)
{
    for (guint i = self->rows->len; i-- > 0;)
        if (!((const Row *)self->rows->pdata[i])->lasts)
            remove_row(self->rows->pdata[i]);
}

bool nf_notices_dismiss(NfNotices *self)
{
    const bool had_any = self->rows->len > 0;
    while (self->rows->len > 0)
        remove_row(self->rows->pdata[0]);
    return had_any;
}

bool nf_notices_have_failure(NfNotices *self)
{
    for (guint i = 0; i < self->rows->len; i++)
        if (((const Row *)self->rows->pdata[i])->is_failure)
            return true;
    return false;
}

static void nf_notices_finalize(GObject *object)
{
    g_ptr_array_unref(NF_NOTICES(object)->rows);
    G_OBJECT_CLASS(nf_notices_parent_class)->finalize(object);
}

static void nf_notices_class_init(NfNoticesClass *class)
{
    G_OBJECT_CLASS(class)->finalize = nf_notices_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "notices");
}

static void nf_notices_init(NfNotices *self)
{
    self->rows = g_ptr_array_new_with_free_func(row_free);
    self->list = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    self->warning = g_object_new(GTK_TYPE_LABEL, "visible", FALSE, "xalign", 0.0, "wrap", TRUE,
                                 "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->warning), "error");
    gtk_box_append(self->list, GTK_WIDGET(self->warning));
    GtkWidget *scroller = g_object_new(
        GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy", GTK_POLICY_NEVER,
        "propagate-natural-height", TRUE, "overlay-scrolling", FALSE, NULL);
    g_object_set(self, "child", scroller, "visible", FALSE, NULL);
}
