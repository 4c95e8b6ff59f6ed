/* Keys at the table. Those that concern the page become its actions, where it has them. */
#include "app/compat/compat.h"
#include "app/table/keys.h"
#include "app/table/narration.h"
#include "app/table/table-private.h"

/* Menus, sliders, text fields and dialogs keep their own keys. */
static bool focus_is_elsewhere(NfTable *self)
{
    GtkWidget *page = gtk_widget_get_parent(GTK_WIDGET(self));
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(page));
    return focus != NULL && (!gtk_widget_is_ancestor(focus, page) || GTK_IS_EDITABLE(focus) ||
                             gtk_widget_get_ancestor(focus, GTK_TYPE_RANGE) != NULL ||
                             gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) != NULL);
}

static bool activate(NfTable *self, const char *action)
{
    return gtk_widget_activate_action(GTK_WIDGET(self), action, NULL);
}

static bool read_out(NfTable *self, NfHouseKind kind)
{
    if (!nf_table_takes_moves(self))
        return false;
    const NfHouse house =
        nf_houses_first(nf_cell_houses(self->controls.cursor) & nf_houses_of_kind(kind));
    g_autofree char *text = nf_narrate_house(nf_game_board(self->game), house);
    nf_compat_announce(GTK_WIDGET(self), text);
    return true;
}

static bool press_letter(NfTable *self, char letter)
{
    switch (letter) {
    case 'n':
    case 'e':
        return activate(self, "table.notes");
    case 'h':
        return activate(self, "page.hint");
    case 'p':
        return activate(self, "page.pause");
    case 'r':
        return read_out(self, NF_ROW);
    case 'c':
        return read_out(self, NF_COLUMN);
    case 'b':
        return read_out(self, NF_BOX);
    default:
        return false;
    }
}

static bool press_typewriter_key(NfControls *controls, const NfKey *key, bool at_board)
{
    if (key->kind == NF_KEY_BACKSPACE)
        nf_controls_back_up(controls);
    else if (key->kind == NF_KEY_DOT || (key->kind == NF_KEY_SPACE && at_board) ||
             (key->kind == NF_KEY_DIGIT && key->digit == NF_NO_DIGIT))
        nf_controls_skip(controls);
    else
        return false;
    return true;
}

static bool press_move_key(NfControls *controls, const NfKey *key, bool at_board)
{
    if (controls->typewriter && press_typewriter_key(controls, key, at_board))
        return true;
    if (key->kind == NF_KEY_DIGIT && key->digit != NF_NO_DIGIT)
        nf_controls_digit(controls, key->digit, key->modified);
    else if (key->kind == NF_KEY_DIGIT || key->kind == NF_KEY_DELETE ||
             key->kind == NF_KEY_BACKSPACE)
        nf_controls_erase(controls);
    else if (key->kind == NF_KEY_MOVE)
        nf_controls_move(controls, key->rows, key->columns, key->modified);
    else if (key->kind == NF_KEY_SPACE && at_board && controls->brush != 0)
        nf_controls_color(controls, NF_NO_DIGIT);
    else if ((key->kind == NF_KEY_SPACE || key->kind == NF_KEY_ENTER) && at_board)
        nf_controls_press(controls, controls->cursor, NF_PRESS_DOUBLE);
    else
        return false;
    return true;
}

/* Space has its own use wherever the board takes moves. */
static bool press_main_button(NfTable *self, const NfKey *key)
{
    if (key->kind == NF_KEY_ENTER && self->controls.typewriter)
        return activate(self, "page.play");
    return (key->kind == NF_KEY_ENTER ||
            (key->kind == NF_KEY_SPACE && !nf_table_takes_moves(self))) &&
           nf_panel_press_suggested(self->panel);
}

/* Away from the board, up and down scroll a text or move in a list. */
static bool browse(NfTable *self, const NfKey *key, bool at_board)
{
    const bool mirrored = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;
    if (key->columns != 0)
        return activate(self, (key->columns > 0) != mirrored ? "page.forward" : "page.backward");
    return at_board && activate(self, key->rows > 0 ? "page.next-step" : "page.previous-step");
}

static bool press_key(NfTable *self, const NfKey *key)
{
    const bool at_board = gtk_widget_get_focus_child(GTK_WIDGET(self->board)) != NULL;
    if (key->kind == NF_KEY_LETTER)
        return press_letter(self, key->letter);
    if (key->kind == NF_KEY_COLOR)
        return gtk_widget_activate_action(GTK_WIDGET(self), "table.brush", "u", (guint)key->digit);
    if (key->kind == NF_KEY_ESCAPE) {
        nf_controls_release(&self->controls);
        return activate(self, "page.dismiss") || !self->exhibiting;
    }
    if (at_board && press_main_button(self, key))
        return true;
    if (self->exhibiting && key->kind == NF_KEY_MOVE)
        return browse(self, key, at_board);
    if (!nf_table_takes_moves(self) || !press_move_key(&self->controls, key, at_board))
        return false;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    return true;
}

static gboolean key_pressed(GtkEventController *controller, G_GNUC_UNUSED guint keyval,
                            G_GNUC_UNUSED guint keycode, G_GNUC_UNUSED GdkModifierType state,
                            NfTable *self)
{
    const NfKey key = nf_key_from_event(gtk_event_controller_get_current_event(controller));
    if (key.kind == NF_KEY_NONE || focus_is_elsewhere(self) || !press_key(self, &key))
        return GDK_EVENT_PROPAGATE;
    nf_table_refresh(self);
    return GDK_EVENT_STOP;
}

GtkEventController *nf_table_new_key_controller(NfTable *self)
{
    GtkEventController *controller = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    g_signal_connect(controller, "key-pressed", G_CALLBACK(key_pressed), self);
    return controller;
}

/* Tab takes the children in their own order, board first, wherever the layout has put them. */
gboolean nf_table_move_focus(GtkWidget *widget, GtkDirectionType direction)
{
    const bool forward =
        direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_DOWN || direction == GTK_DIR_RIGHT;
    GtkWidget *child = gtk_widget_get_focus_child(widget);
    if (child == NULL)
        child = forward ? gtk_widget_get_first_child(widget) : gtk_widget_get_last_child(widget);
    while (child != NULL &&
           !(gtk_widget_get_mapped(child) && gtk_widget_child_focus(child, direction)))
        child = forward ? gtk_widget_get_next_sibling(child) : gtk_widget_get_prev_sibling(child);
    return child != NULL;
}
