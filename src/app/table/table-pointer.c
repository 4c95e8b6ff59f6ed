/* Clicks, drags and long presses on and beside the board. */
#include "app/table/table-private.h"

static graphene_point_t on_board(NfTable *self, double x, double y)
{
    graphene_point_t point;
    if (!gtk_widget_compute_point(GTK_WIDGET(self), GTK_WIDGET(self->board),
                                  &GRAPHENE_POINT_INIT((float)x, (float)y), &point))
        return GRAPHENE_POINT_INIT(-1, -1);
    return point;
}

static NfCell cell_at(NfTable *self, double x, double y)
{
    const graphene_point_t point = on_board(self, x, y);
    return nf_board_view_cell_at(self->board, point.x, point.y);
}

static void color_note_at(NfTable *self, double x, double y)
{
    const graphene_point_t point = on_board(self, x, y);
    nf_controls_select(&self->controls, self->pressed_cell);
    nf_controls_color(&self->controls,
                      nf_board_view_note_at(self->board, self->pressed_cell, point.x, point.y));
    nf_table_refresh(self);
}

static void press(NfTable *self, NfPress kind)
{
    self->press_is_pending = false;
    if (!nf_table_takes_moves(self))
        return;
    nf_controls_press(&self->controls, self->pressed_cell, kind);
    nf_table_refresh(self);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static NfPress kind_of_press(GtkGestureClick *gesture, int presses)
{
    const GdkModifierType modifiers =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture));
    if (gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)) == GDK_BUTTON_SECONDARY)
        return NF_PRESS_SECONDARY;
    if (modifiers & (GDK_CONTROL_MASK | GDK_SHIFT_MASK))
        return NF_PRESS_EXTEND;
    return presses == 2 ? NF_PRESS_DOUBLE : NF_PRESS_PLAIN;
}

static void press_beside_board(NfTable *self, double x, double y)
{
    const GtkWidget *target = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_INSENSITIVE);
    if (target != GTK_WIDGET(self) && target != GTK_WIDGET(self->board))
        return;
    nf_controls_release(&self->controls);
    nf_table_refresh(self);
}

static void pressed(GtkGestureClick *gesture, int presses, double x, double y, NfTable *self)
{
    const NfPress kind = kind_of_press(gesture, presses);
    const NfControls *controls = &self->controls;
    self->pressed_cell = cell_at(self, x, y);
    self->dragged_cell = self->pressed_cell;
    self->press_is_pending = false;
    if (self->pressed_cell == NF_NO_CELL)
        press_beside_board(self, x, y);
    else if (self->hidden)
        gtk_widget_activate_action(GTK_WIDGET(self), "page.pause", NULL);
    else if (controls->brush != 0 && nf_table_takes_moves(self) &&
             (controls->notes_mode || kind == NF_PRESS_SECONDARY))
        color_note_at(self, x, y);
    else if (controls->armed != NF_NO_DIGIT && !controls->notes_mode &&
             (kind == NF_PRESS_PLAIN || kind == NF_PRESS_DOUBLE))
        self->press_is_pending = true;
    else
        press(self, kind);
}

static void held(NfTable *self)
{
    if (self->press_is_pending)
        press(self, NF_PRESS_SECONDARY);
}

static NfCell cell_under(GtkGestureDrag *gesture, double right, double down, NfTable *self)
{
    double x = 0;
    double y = 0;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    return cell_at(self, x + right, y + down);
}

static void dragged(GtkGestureDrag *gesture, double right, double down, NfTable *self)
{
    const NfCell cell = cell_under(gesture, right, down, self);
    if (self->pressed_cell == NF_NO_CELL || cell == NF_NO_CELL || cell == self->dragged_cell ||
        !nf_table_takes_moves(self))
        return;
    self->dragged_cell = cell;
    nf_controls_drag(&self->controls, cell);
    nf_table_refresh(self);
}

static void released(GtkGestureDrag *gesture, double right, double down, NfTable *self)
{
    if (self->press_is_pending && cell_under(gesture, right, down, self) == self->pressed_cell)
        press(self, NF_PRESS_PLAIN);
    self->press_is_pending = false;
    self->controls.stroke = NF_STROKE_NONE;
}

static GtkGesture *add_gesture(NfTable *self, GtkGesture *gesture, guint button)
{
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(gesture), button);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(gesture));
    return gesture;
}

void nf_table_add_gestures(NfTable *self)
{
    const guint any_button = 0;
    GtkGesture *click = add_gesture(self, gtk_gesture_click_new(), any_button);
    GtkGesture *drag = add_gesture(self, gtk_gesture_drag_new(), any_button);
    GtkGesture *hold = add_gesture(self, gtk_gesture_long_press_new(), GDK_BUTTON_PRIMARY);
    g_signal_connect(click, "pressed", G_CALLBACK(pressed), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(dragged), self);
    g_signal_connect(drag, "drag-end", G_CALLBACK(released), self);
    g_signal_connect_swapped(hold, "pressed", G_CALLBACK(held), self);
}
