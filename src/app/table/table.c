#include "app/table/table-private.h"

#include "app/table/brushes.h"
#include "app/widgets.h"
#include "config.h"
#include "explain/explain.h"

static void nf_table_buildable_init(GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(NfTable, nf_table, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_BUILDABLE, nf_table_buildable_init))

enum {
    PROP_NOTES_MODE = 1
};

static GtkBuildableIface *parent_buildable;

NfPanel *nf_table_panel(NfTable *self)
{
    return self->panel;
}

void nf_table_set_game(NfTable *self, NfGame *game)
{
    if (self->game != NULL)
        g_signal_handlers_disconnect_by_data(self->game, self);
    g_set_object(&self->game, game);
    g_signal_connect_object(game, "changed", G_CALLBACK(nf_table_refresh), self, G_CONNECT_SWAPPED);
    nf_controls_reset(&self->controls, game);
    self->solution = (NfGrid){0};
    nf_table_refresh_quietly(self);
    g_object_notify(G_OBJECT(self), "notes-mode");
}

void nf_table_use_as_editor(NfTable *self)
{
    self->controls.typewriter = true;
    gtk_widget_set_visible(self->brushes, FALSE);
}

void nf_table_set_solution(NfTable *self, const NfGrid *solution)
{
    self->solution = *solution;
    nf_table_refresh(self);
}

void nf_table_draw(NfTable *self, const NfDrawing *drawing)
{
    self->drawing = drawing != NULL ? *drawing : (NfDrawing){0};
    nf_table_refresh(self);
}

void nf_table_show_stage(NfTable *self, const NfPosition *position, const NfStep *step, int stage,
                         const NfMessage *frame)
{
    const int parts = nf_count_stages(step) - NF_STAGE_REASONING;
    g_auto(NfStage) told = nf_explain_stage(position, step, stage);
    g_autofree char *counter = g_strdup_printf("%d/%d", stage - NF_STAGE_REASONING + 1, parts);
    NfMessage message = *frame;
    message.title = told.title;
    message.body = told.text;
    message.lesson = stage >= NF_STAGE_IDEA ? frame->lesson : NULL;
    message.counter = stage >= NF_STAGE_REASONING && parts > 1 ? counter : NULL;
    nf_table_draw(self, &told.drawing);
    nf_panel_show(self->panel, &message);
}

static bool has_colors(const NfTable *self)
{
    return nf_table_wants(self, "show-colors") && !self->controls.typewriter;
}

static void update_controls(NfTable *self)
{
    GtkWidget *const controls[] = {GTK_WIDGET(self->pad), self->brushes, self->tools,
                                   self->helpers};
    for (gsize i = 0; i < G_N_ELEMENTS(controls); i++) {
        if (controls[i] != NULL) {
            gtk_widget_set_visible(controls[i],
                                   !self->exhibiting &&
                                       (controls[i] != self->brushes || has_colors(self)));
            gtk_widget_set_sensitive(controls[i], !self->hidden);
        }
    }
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void nf_table_exhibit(NfTable *self, const NfBoard *board)
{
    if (board != NULL)
        self->exhibit = *board;
    if (self->exhibiting != (board != NULL)) {
        self->exhibiting = board != NULL;
        update_controls(self);
    }
    nf_table_refresh(self);
}

void nf_table_set_hidden(NfTable *self, bool hidden)
{
    self->hidden = hidden;
    update_controls(self);
    nf_table_refresh(self);
}

void nf_table_celebrate(NfTable *self)
{
    self->controls.armed = NF_NO_DIGIT;
    nf_table_refresh_quietly(self);
    nf_board_view_celebrate(self->board);
}

NfCell nf_table_selected_cell(NfTable *self)
{
    const NfCellSet selected = self->controls.selected;
    return nf_cells_single(selected) ? nf_cells_first(selected) : NF_NO_CELL;
}

static void settings_changed(NfTable *self)
{
    self->controls.sweeps_notes = nf_table_wants(self, "remove-notes");
    update_controls(self);
    if (!has_colors(self))
        self->controls.brush = 0;
    nf_table_refresh(self);
}

static void pad_pressed(NfTable *self, guint digit, gboolean as_note)
{
    if (nf_table_takes_moves(self))
        nf_controls_digit(&self->controls, (NfDigit)digit, as_note);
    nf_table_refresh(self);
}

static void board_entered(NfTable *self)
{
    if (nf_table_takes_moves(self) && !nf_cells_any(self->controls.selected) &&
        self->controls.armed == NF_NO_DIGIT)
        nf_controls_select(&self->controls, self->controls.cursor);
    nf_table_refresh(self);
}

static void erase(NF_ACTION_PARAMETERS)
{
    NfTable *self = NF_TABLE(widget);
    if (nf_table_takes_moves(self))
        nf_controls_erase(&self->controls);
    nf_table_refresh(self);
}

static void take_brush(NF_ACTION_PARAMETERS)
{
    NfTable *self = NF_TABLE(widget);
    const guint color = g_variant_get_uint32(argument);
    if (!nf_table_takes_moves(self) || self->controls.typewriter || color < 1 || color > NF_COLORS)
        return;
    nf_controls_take_brush(&self->controls, (NfColor)color);
    g_settings_set_boolean(self->settings, "show-colors", TRUE);
    nf_table_refresh(self);
}

static gboolean focus_table_of_page(GtkWidget *page)
{
    return gtk_widget_grab_focus(gtk_widget_get_last_child(page));
}

void nf_table_prepare_page(GtkWidgetClass *page_class, const char *template_resource)
{
    g_type_ensure(NF_TYPE_TABLE);
    page_class->grab_focus = focus_table_of_page;
    gtk_widget_class_set_template_from_resource(page_class, template_resource);
}

static gboolean nf_table_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(NF_TABLE(widget)->board));
}

/* The keys work wherever the focus is, so they are taken at the window. */
static void nf_table_map(GtkWidget *widget)
{
    NfTable *self = NF_TABLE(widget);
    GTK_WIDGET_CLASS(nf_table_parent_class)->map(widget);
    self->key_controller = nf_table_new_key_controller(self);
    gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(widget)), self->key_controller);
}

static void nf_table_unmap(GtkWidget *widget)
{
    NfTable *self = NF_TABLE(widget);
    gtk_widget_remove_controller(gtk_event_controller_get_widget(self->key_controller),
                                 self->key_controller);
    self->key_controller = NULL;
    GTK_WIDGET_CLASS(nf_table_parent_class)->unmap(widget);
}

static void nf_table_add_child(GtkBuildable *buildable, GtkBuilder *builder, GObject *child,
                               const char *type)
{
    NfTable *self = NF_TABLE(buildable);
    if (type == NULL) {
        parent_buildable->add_child(buildable, builder, child, type);
        return;
    }
    *(g_str_equal(type, "tools") ? &self->tools : &self->helpers) = GTK_WIDGET(child);
    gtk_widget_insert_before(GTK_WIDGET(child), GTK_WIDGET(self), GTK_WIDGET(self->panel));
}

static void nf_table_buildable_init(GtkBuildableIface *iface)
{
    parent_buildable = g_type_interface_peek_parent(iface);
    iface->add_child = nf_table_add_child;
}

static void nf_table_get_property(GObject *object, G_GNUC_UNUSED guint id, GValue *value,
                                  G_GNUC_UNUSED GParamSpec *spec)
{
    g_value_set_boolean(value, NF_TABLE(object)->controls.notes_mode);
}

static void nf_table_set_property(GObject *object, G_GNUC_UNUSED guint id, const GValue *value,
                                  G_GNUC_UNUSED GParamSpec *spec)
{
    NfTable *self = NF_TABLE(object);
    self->controls.notes_mode = g_value_get_boolean(value) && !self->controls.typewriter;
    nf_table_refresh(self);
}

static void nf_table_dispose(GObject *object)
{
    NfTable *self = NF_TABLE(object);
    nf_widget_drop_children(GTK_WIDGET(self));
    g_clear_object(&self->settings);
    g_clear_object(&self->game);
    G_OBJECT_CLASS(nf_table_parent_class)->dispose(object);
}

static void nf_table_class_init(NfTableClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->dispose = nf_table_dispose;
    object_class->get_property = nf_table_get_property;
    object_class->set_property = nf_table_set_property;
    g_object_class_install_property(
        object_class, PROP_NOTES_MODE,
        g_param_spec_boolean("notes-mode", NULL, NULL, FALSE,
                             G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->grab_focus = nf_table_grab_focus;
    widget_class->focus = nf_table_move_focus;
    widget_class->map = nf_table_map;
    widget_class->unmap = nf_table_unmap;
    widget_class->measure = nf_table_measure;
    widget_class->size_allocate = nf_table_allocate;
    gtk_widget_class_set_css_name(widget_class, "table");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_install_property_action(widget_class, "table.notes", "notes-mode");
    gtk_widget_class_install_action(widget_class, "table.erase", NULL, erase);
    gtk_widget_class_install_action(widget_class, "table.brush", "u", take_brush);
}

static gpointer add_child(NfTable *self, GType type)
{
    GtkWidget *child = g_object_new(type, NULL);
    gtk_widget_set_parent(child, GTK_WIDGET(self));
    return child;
}

static void nf_table_init(NfTable *self)
{
    self->board = add_child(self, NF_TYPE_BOARD_VIEW);
    self->pad = add_child(self, NF_TYPE_PAD);
    self->brushes = nf_brushes_new();
    gtk_widget_set_parent(self->brushes, GTK_WIDGET(self));
    self->panel = add_child(self, NF_TYPE_PANEL);
    self->settings = g_settings_new(NF_APPLICATION_ID);
    g_signal_connect_object(self->settings, "changed", G_CALLBACK(settings_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_swapped(self->pad, "digit", G_CALLBACK(pad_pressed), self);
    g_signal_connect_swapped(self->board, "entered", G_CALLBACK(board_entered), self);
    nf_table_add_gestures(self);
    settings_changed(self);
}
