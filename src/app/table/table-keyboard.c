/* Keys at the table. Those that concern the page become its actions, where it has them. */
#include "app/compat/compat.h"
#include "app/table/keys.h"
#include "app/table/table-private.h"
#include "explain/names.h"

#include <glib/gi18n.h>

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
    g_autoptr(GString) text = g_string_new(nf_house_name(house).text);
    g_string_append_c(text, ':');
    NF_FOR_EACH_CELL (cell, nf_house_cells(house)) {
        const NfDigit digit = nf_board_digit(nf_game_board(self->game), cell);
        if (digit != NF_NO_DIGIT)
            g_string_append_printf(text, " %d,", digit);
        else
            g_string_append_printf(text, " %s,", _("empty"));
    }
    nf_compat_announce(GTK_WIDGET(self), g_string_truncate(text, text->len - 1)->str);
    return true;
}

static bool toggle_notes(NfTable *self)
{
    activate(self, "table.notes");
    nf_compat_announce(GTK_WIDGET(self),
                       self->controls.notes_mode ? _("Notes on") : _("Notes off"));
    return true;
}

static bool press_letter(NfTable *self, char letter)
{
    switch (letter) {
    case 'n':
    case 'e':
        return toggle_notes(self);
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

static bool press_key(NfTable *self, const NfKey *key)
{
    const bool at_board = gtk_widget_get_focus_child(GTK_WIDGET(self->board)) != NULL;
    if (key->kind == NF_KEY_LETTER)
        return press_letter(self, key->letter);
    if (key->kind == NF_KEY_COLOR)
        return gtk_widget_activate_action(GTK_WIDGET(self), "table.brush", "u", (guint)key->digit);
    if (key->kind == NF_KEY_ESCAPE) {
        nf_controls_release(&self->controls);
        activate(self, "page.dismiss");
        return true;
    }
    if (self->exhibiting && key->kind == NF_KEY_MOVE && key->columns != 0)
        return activate(self, key->columns > 0 ? "page.forward" : "page.backward");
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
