#include "app/library/puzzle-list.h"

#include "app/library/counting-model.h"
#include "app/library/thumbnail.h"
#include "app/widgets.h"
#include "jobs/signals.h"

#include <glib/gi18n.h>

typedef struct {
    NfPuzzleList *list;
    GtkListItem *item;
    NfThumbnail *thumbnail;
    GtkLabel *title;
    GtkLabel *subtitle;
    GtkWidget *tick;
    GtkWidget *replay;
    GtkWidget *delete;
} Row;

struct _NfPuzzleList {
    AdwBin parent_instance;
    NfCountingModel *model;
    GtkWidget *view;
    GHashTable *bound_rows;
    NfListingFunc describe;
    gpointer owner;
};

G_DEFINE_FINAL_TYPE(NfPuzzleList, nf_puzzle_list, ADW_TYPE_BIN)

static guint open_signal;
static guint replay_signal;
static guint delete_signal;

char *nf_listing_join(int count, const char *const *parts)
{
    GString *line = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        if (parts[i] != NULL)
            g_string_append_printf(line, "%s%s", line->len > 0 ? " · " : "", parts[i]);
    return g_string_free(line, FALSE);
}

static gpointer add(GtkWidget *box, GtkWidget *child)
{
    gtk_box_append(GTK_BOX(box), child);
    return child;
}

static GtkLabel *add_label(GtkWidget *box, const char *css_class)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(label, css_class);
    return add(box, label);
}

static GtkWidget *add_button(GtkWidget *box, const char *icon, const char *label)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE,
                                     "tooltip-text", label, "valign", GTK_ALIGN_CENTER, NULL);
    nf_widget_set_label(button, label);
    return add(box, button);
}

static void button_clicked(const Row *row, const GtkWidget *button)
{
    g_signal_emit(row->list, button == row->replay ? replay_signal : delete_signal, 0,
                  gtk_list_item_get_position(row->item));
}

static void set_up_row(NfPuzzleList *self, GtkListItem *item)
{
    Row *row = g_new0(Row, 1);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 9);
    row->list = self;
    row->item = item;
    row->thumbnail = add(box, g_object_new(NF_TYPE_THUMBNAIL, NULL));
    GtkWidget *texts = add(box, g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                             "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL));
    row->title = add_label(texts, "heading");
    row->subtitle = add_label(texts, "caption");
    row->tick = add(box, g_object_new(GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    row->replay = add_button(box, "view-refresh-symbolic", _("Replay"));
    row->delete = add_button(box, "user-trash-symbolic", _("Delete"));
    g_signal_connect_swapped(row->replay, "clicked", G_CALLBACK(button_clicked), row);
    g_signal_connect_swapped(row->delete, "clicked", G_CALLBACK(button_clicked), row);
    gtk_list_item_set_child(item, box);
    g_object_set_data_full(G_OBJECT(item), "row", row, g_free);
}

static void show_row(const NfPuzzleList *self, const Row *row)
{
    const guint index = gtk_list_item_get_position(row->item);
    const NfListing listing = self->describe(self->owner, index);
    g_autofree char *title = listing.title;
    g_autofree char *subtitle = listing.subtitle;
    g_autofree char *name = g_strjoin(", ", title, subtitle, NULL);
    nf_thumbnail_show(row->thumbnail, listing.givens, listing.filled);
    gtk_label_set_text(row->title, title);
    gtk_label_set_text(row->subtitle, subtitle);
    gtk_widget_set_visible(row->tick, listing.done);
    gtk_widget_set_visible(row->replay, listing.can_replay);
    gtk_widget_set_visible(row->delete, listing.can_delete);
    nf_list_item_set_label(row->item, name);
}

static void bind_row(NfPuzzleList *self, GObject *item)
{
    g_hash_table_add(self->bound_rows, g_object_get_data(item, "row"));
    show_row(self, g_object_get_data(item, "row"));
}

static void unbind_row(NfPuzzleList *self, GObject *item)
{
    g_hash_table_remove(self->bound_rows, g_object_get_data(item, "row"));
}

static void open_row(NfPuzzleList *self, guint index)
{
    g_signal_emit(self, open_signal, 0, index);
}

void nf_puzzle_list_set_source(NfPuzzleList *self, NfListingFunc describe, gpointer owner)
{
    self->describe = describe;
    self->owner = owner;
}

/* Until the next layout, which sets it anew, the range would reach rows that are gone. */
static void hold_scrolling(const NfPuzzleList *self)
{
    GtkAdjustment *range = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view));
    const double value = gtk_adjustment_get_value(range);
    const double page = gtk_adjustment_get_page_size(range);
    gtk_adjustment_set_value(range, value); /* This ends an animation. */
    gtk_adjustment_configure(range, value, value, value + page, 0, 0, page);
}

void nf_puzzle_list_set_count(NfPuzzleList *self, guint count)
{
    const guint before = g_list_model_get_n_items(G_LIST_MODEL(self->model));
    if (count < before)
        hold_scrolling(self);
    nf_counting_model_set_count(self->model, count);
    /* Left to itself, the focus would go to a row's button, where Enter might delete. */
    GtkWidget *first_row = gtk_widget_get_first_child(self->view);
    if (before == 0 && first_row != NULL && gtk_widget_get_mapped(self->view))
        gtk_widget_grab_focus(first_row);
}

void nf_puzzle_list_refresh(NfPuzzleList *self, guint first, guint end)
{
    GHashTableIter rows;
    g_hash_table_iter_init(&rows, self->bound_rows);
    for (gpointer row = NULL; g_hash_table_iter_next(&rows, &row, NULL);) {
        const guint index = gtk_list_item_get_position(((Row *)row)->item);
        if (index >= first && index < end)
            show_row(self, row);
    }
}

static void nf_puzzle_list_finalize(GObject *object)
{
    g_hash_table_unref(NF_PUZZLE_LIST(object)->bound_rows);
    G_OBJECT_CLASS(nf_puzzle_list_parent_class)->finalize(object);
}

static void nf_puzzle_list_class_init(NfPuzzleListClass *class)
{
    G_OBJECT_CLASS(class)->finalize = nf_puzzle_list_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "puzzles");
    open_signal = nf_signal_new(class, "open", G_TYPE_UINT);
    replay_signal = nf_signal_new(class, "replay", G_TYPE_UINT);
    delete_signal = nf_signal_new(class, "delete", G_TYPE_UINT);
}

static void nf_puzzle_list_init(NfPuzzleList *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_object(factory, "setup", G_CALLBACK(set_up_row), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(factory, "bind", G_CALLBACK(bind_row), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(factory, "unbind", G_CALLBACK(unbind_row), self, G_CONNECT_SWAPPED);
    self->bound_rows = g_hash_table_new(NULL, NULL);
    self->model = g_object_new(NF_TYPE_COUNTING_MODEL, NULL);
    self->view = gtk_list_view_new(
        GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(self->model))), factory);
    gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(self->view), TRUE);
    nf_widget_set_label(self->view, _("Puzzles"));
    nf_listen(self->view, "activate", open_row, self);

    GtkWidget *clamp = g_object_new(ADW_TYPE_CLAMP_SCROLLABLE, "child", self->view, NULL);
    adw_bin_set_child(ADW_BIN(self),
                      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", clamp, "vexpand", TRUE,
                                   "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
}
