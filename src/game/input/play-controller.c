#include "game/input/play-controller.h"

#include <glib/gi18n.h>

struct _NfPlayController {
    NfController parent_instance;
    NfHand hand;
    NfTool tool;
};

G_DEFINE_FINAL_TYPE(NfPlayController, nf_play_controller, NF_TYPE_CONTROLLER)

static const NfToolInfo *tool_in_hand(const NfPlayController *self)
{
    return nf_tool_info(self->tool);
}

static bool holds_color(const NfPlayController *self)
{
    return tool_in_hand(self)->with_color == self->tool;
}

void nf_play_controller_take(NfPlayController *self, NfTool tool)
{
    self->tool = tool;
    nf_controller_changed(NF_CONTROLLER(self));
}

/* The colour in hand again, or none, puts it down. */
static bool take_color(NfPlayController *self, NfColor color)
{
    if (color > NF_COLORS)
        return false;
    if (color == 0 || (holds_color(self) && color == self->hand.color)) {
        self->tool = holds_color(self) ? tool_in_hand(self)->put_down : self->tool;
        return true;
    }
    self->tool = tool_in_hand(self)->with_color;
    self->hand.color = color;
    self->hand.selection.armed = NF_NO_DIGIT;
    return true;
}

static bool let_go(NfPlayController *self, const NfKey *escape)
{
    const NfTool before = self->tool;
    self->tool = tool_in_hand(self)->put_down;
    return nf_selection_key(&self->hand.selection, escape) || self->tool != before;
}

static void end_stroke(NfHand *hand)
{
    hand->stroke = NULL;
    hand->stroke_has_move = false;
}

static bool nf_play_controller_key(NfController *controller, const NfKey *key)
{
    NfPlayController *self = NF_PLAY_CONTROLLER(controller);
    NfHand *hand = &self->hand;
    end_stroke(hand);
    if (key->kind == NF_KEY_COLOR)
        return take_color(self, key->digit);
    if (key->kind == NF_KEY_ESCAPE)
        return let_go(self, key);
    if (key->kind == NF_KEY_DIGIT && key->digit != NF_NO_DIGIT)
        tool_in_hand(self)->digit(hand, key->digit, key->modified);
    else if (key->kind == NF_KEY_DIGIT || key->kind == NF_KEY_DELETE ||
             key->kind == NF_KEY_BACKSPACE)
        nf_hand_erase(hand);
    else if (key->kind == NF_KEY_SPACE || key->kind == NF_KEY_ENTER)
        tool_in_hand(self)->use_at_cursor(hand);
    else if (key->kind == NF_KEY_LETTER)
        return nf_tool_change_by_letter(&self->tool, key->letter);
    else
        return nf_selection_key(&hand->selection, key);
    return true;
}

static void nf_play_controller_press(NfController *controller, const NfPress *press)
{
    NfPlayController *self = NF_PLAY_CONTROLLER(controller);
    end_stroke(&self->hand);
    tool_in_hand(self)->press(&self->hand, press);
}

static void nf_play_controller_drag(NfController *controller, NfCell cell)
{
    NfHand *hand = &NF_PLAY_CONTROLLER(controller)->hand;
    if (hand->stroke != NULL)
        hand->stroke(hand, cell);
}

static NfControllerView nf_play_controller_view(NfController *controller)
{
    NfPlayController *self = NF_PLAY_CONTROLLER(controller);
    const NfToolInfo *tool = tool_in_hand(self);
    const NfHand *hand = &self->hand;
    return (NfControllerView){*nf_game_board(hand->game),
                              hand->selection,
                              _(tool->name),
                              tool->tip != NULL ? _(tool->tip) : NULL,
                              tool->writes_notes,
                              .has_colors = true,
                              .color = holds_color(self) ? hand->color : 0,
                              .has_long_press =
                                  hand->selection.armed != NF_NO_DIGIT && !tool->writes_notes};
}

/* The finish disarms, so that a stray click cannot undo it. */
static void game_changed(NfPlayController *self)
{
    if (nf_game_is_finished(self->hand.game))
        self->hand.selection.armed = NF_NO_DIGIT;
    nf_controller_changed(NF_CONTROLLER(self));
}

NfController *nf_play_controller_new(NfGame *game)
{
    NfPlayController *self = g_object_new(NF_TYPE_PLAY_CONTROLLER, NULL);
    self->hand.game = g_object_ref(game);
    g_signal_connect_object(game, "changed", G_CALLBACK(game_changed), self, G_CONNECT_SWAPPED);
    return NF_CONTROLLER(self);
}

static void nf_play_controller_finalize(GObject *object)
{
    g_object_unref(NF_PLAY_CONTROLLER(object)->hand.game);
    G_OBJECT_CLASS(nf_play_controller_parent_class)->finalize(object);
}

static void nf_play_controller_class_init(NfPlayControllerClass *class)
{
    NfControllerClass *controller_class = NF_CONTROLLER_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = nf_play_controller_finalize;
    controller_class->press = nf_play_controller_press;
    controller_class->drag = nf_play_controller_drag;
    controller_class->key = nf_play_controller_key;
    controller_class->view = nf_play_controller_view;
}

static void nf_play_controller_init(G_GNUC_UNUSED NfPlayController *self)
{
}
