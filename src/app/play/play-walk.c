/* Walk Through: every step from the player's position to the end, on a board of its own. */
#include "app/play/play-private.h"

#include "explain/explain.h"

#include <glib/gi18n.h>

/* Steps arrive in batches, so that the first can be read while the hard ones are being found. */
#define BATCH_MICROSECONDS 30000

typedef struct {
    NfPosition position;
    bool unique;
    NfStepList steps;
    bool complete;
} Batch;

/* The board and the position before the step that is showing. */
static NfBoard board_at_step(NfPlayPage *self, NfPosition *position)
{
    NfBoard board = *nf_game_board(self->game);
    for (int i = 0; i < self->walk->step; i++)
        nf_board_take_step(&board, &self->walk->steps.steps[i], true);
    *position = nf_board_position(&board);
    return board;
}

static void show_step(NfPlayPage *self)
{
    const NfWalk *walk = self->walk;
    NfPosition position;
    const NfBoard board = board_at_step(self, &position);
    NfMessage message = {.closable = true,
                         .buttons = {{_("Previous"), "page.backward", .icon = NF_BACK_ICON},
                                     {_("Next"), "page.forward", true, "go-next-symbolic"},
                                     {_("Continue from Here"), "page.continue"}}};
    nf_table_exhibit(self->table, &board);
    nf_step_list_view_select(walk->list, walk->step);
    if (walk->step < walk->steps.count) {
        message.lesson = nf_technique_info(walk->steps.steps[walk->step].technique)->id;
        nf_table_show_stage(self->table, &position, &walk->steps.steps[walk->step], walk->stage,
                            &message);
        return;
    }
    message.title = _("The End");
    message.body = nf_cells_any(position.empty) ? nf_play_stuck_text() : _("The puzzle is solved.");
    nf_table_draw(self->table, NULL);
    nf_play_say(self, &message);
}

static void go_to(NfPlayPage *self, int step)
{
    self->walk->step = step;
    self->walk->stage = NF_STAGE_REASONING;
    show_step(self);
}

static void find_batch(gpointer data, const NfCancel *cancel)
{
    Batch *batch = data;
    const NfLogicOptions options = {batch->unique, NF_ANY_RATING, cancel};
    const gint64 deadline = g_get_monotonic_time() + BATCH_MICROSECONDS;
    NfStep step;
    while (g_get_monotonic_time() < deadline) {
        batch->complete = !nf_logic_next_step(&batch->position, &options, &step);
        if (batch->complete)
            return;
        nf_step_apply(&step, &batch->position);
        nf_step_list_add(&batch->steps, &step);
    }
}

static void batch_free(gpointer data)
{
    nf_step_list_clear(&((Batch *)data)->steps);
    g_free(data);
}

static void add_step(NfWalk *walk, const NfStep *step)
{
    const NfStep copy = nf_step_copy(step);
    g_autofree char *summary = nf_summarise_step(step);
    nf_step_list_add(&walk->steps, &copy);
    nf_step_list_view_append(walk->list, summary);
}

static void find_more(NfPlayPage *self, const NfPosition *position);

static void batch_found(gpointer page, gpointer data)
{
    NfPlayPage *self = page;
    const Batch *batch = data;
    for (int i = 0; i < batch->steps.count; i++)
        add_step(self->walk, &batch->steps.steps[i]);
    self->walk->complete = batch->complete;
    if (batch->complete)
        nf_step_list_view_append(self->walk->list, _("The End"));
    else
        find_more(self, &batch->position);
}

static void find_more(NfPlayPage *self, const NfPosition *position)
{
    static const NfJobKind kind = {find_batch, batch_found, batch_free,
                                   N_("Finding further steps…")};
    const Batch batch = {*position, .unique = self->advice.unique};
    nf_worker_start(self->helper, &kind, g_memdup2(&batch, sizeof batch));
}

static void step_chosen(NfPlayPage *self, int step)
{
    if (step != self->walk->step)
        go_to(self, step);
}

static void begin_walk(NfPlayPage *self)
{
    self->resting = false;
    self->walk = g_new0(NfWalk, 1);
    self->walk->list = g_object_new(NF_TYPE_STEP_LIST_VIEW, NULL);
    nf_panel_set_extra(self->panel, GTK_WIDGET(self->walk->list));
    add_step(self->walk, &self->advice.step);
    g_signal_connect_swapped(self->walk->list, "chosen", G_CALLBACK(step_chosen), self);
    go_to(self, 0);

    NfPosition position = self->advice.position;
    nf_step_apply(&self->advice.step, &position);
    find_more(self, &position);
}

static void walk_through(NF_ACTION_PARAMETERS)
{
    nf_play_consult(NF_PLAY_PAGE(widget), begin_walk);
}

static void next_step(NF_ACTION_PARAMETERS)
{
    const NfWalk *walk = NF_PLAY_PAGE(widget)->walk;
    if (walk != NULL && walk->step + 1 < walk->steps.count + walk->complete)
        go_to(NF_PLAY_PAGE(widget), walk->step + 1);
}

static void previous_step(NF_ACTION_PARAMETERS)
{
    const NfWalk *walk = NF_PLAY_PAGE(widget)->walk;
    if (walk != NULL && walk->step > 0)
        go_to(NF_PLAY_PAGE(widget), walk->step - 1);
}

static void forward(NF_ACTION_PARAMETERS)
{
    NfPlayPage *self = NF_PLAY_PAGE(widget);
    NfWalk *walk = self->walk;
    if (walk == NULL || walk->step == walk->steps.count)
        return;
    if (walk->stage + 1 < nf_count_stages(&walk->steps.steps[walk->step])) {
        walk->stage++;
        show_step(self);
    } else {
        next_step(widget, action, argument);
    }
}

static void backward(NF_ACTION_PARAMETERS)
{
    NfPlayPage *self = NF_PLAY_PAGE(widget);
    NfWalk *walk = self->walk;
    if (walk != NULL && walk->stage > NF_STAGE_REASONING) {
        walk->stage--;
        show_step(self);
    } else {
        previous_step(widget, action, argument);
    }
}

static void continue_from_here(NF_ACTION_PARAMETERS)
{
    NfPlayPage *self = NF_PLAY_PAGE(widget);
    NfPosition position;
    const NfBoard board = board_at_step(self, &position);
    gtk_widget_grab_focus(widget);
    if (self->walk->step > 0)
        nf_game_mark_solver_used(self->game);
    if (!nf_game_play(self->game, &board))
        nf_play_rest(self);
}

void nf_play_install_walk(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "page.walk-through", NULL, walk_through);
    gtk_widget_class_install_action(class, "page.forward", NULL, forward);
    gtk_widget_class_install_action(class, "page.backward", NULL, backward);
    gtk_widget_class_install_action(class, "page.next-step", NULL, next_step);
    gtk_widget_class_install_action(class, "page.previous-step", NULL, previous_step);
    gtk_widget_class_install_action(class, "page.continue", NULL, continue_from_here);
}
