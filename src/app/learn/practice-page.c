#include "app/learn/practice-page.h"

#include "app/learn/exercise-job.h"
#include "app/table/table.h"
#include "app/widgets.h"
#include "explain/explain.h"
#include "explain/lessons.h"
#include "explain/names.h"
#include "explain/technique-text.h"

#include <glib/gi18n.h>

#define NO_STAGE (-1)

struct _NfPracticePage {
    GtkBox parent_instance;
    AdwWindowTitle *title;
    NfTable *table;
    NfWorker *worker;
    NfTechnique technique;
    NfExercise exercise;
    NfGame *game;
    NfBoard before;     /* The board as it was before the latest move. */
    const NfStep *step; /* The one that the hint is about: the plainest, or the player's own. */
    int stage;
};

G_DEFINE_FINAL_TYPE(NfPracticePage, nf_practice_page, GTK_TYPE_BOX)

static void say(NfPracticePage *self, const NfDrawing *drawing, const NfMessage *message)
{
    self->stage = NO_STAGE;
    nf_table_draw(self->table, drawing);
    nf_panel_show(nf_table_panel(self->table), message);
}

static void set_task(NfPracticePage *self)
{
    const char *task =
        nf_step_places(&self->exercise.step)
            ? _("Find the pattern, and place the digit that follows from it.")
            : _("Find the pattern, and take out a note that it rules out: select the "
                "cell and press the digit.");
    g_autofree char *body = g_strjoin("\n\n", task, nf_technique_spotting(self->technique), NULL);
    say(self, &(NfDrawing){.numbered = true},
        &(NfMessage){_("Your Turn"), .body = body,
                     .buttons = {{_("Play a Whole Puzzle"), "page.whole-puzzle"}}});
}

static char *explain_fault(const NfTry *try, NfTechnique technique)
{
    const NfDigit digit = try->candidate.digit;
    const NfName cell = nf_cell_name(try->candidate.cell);
    if (try->kind == NF_TRY_CLASHES)
        return g_strdup_printf(_("With %1$d in %2$s, there can be no %1$d in %3$s."), digit,
                               nf_cell_name(try->witness).text, cell.text);
    if (try->kind == NF_TRY_WRONG_DIGIT)
        return g_strdup_printf(
            _("Nothing forces %d into %s, and with it there the puzzle would have no solution."),
            digit, cell.text);
    if (try->kind == NF_TRY_TRUE_CANDIDATE)
        return g_strdup_printf(
            _("Nothing rules out %d in %s: it is the very digit that belongs there."), digit,
            cell.text);
    return g_strdup_printf(
        _("That happens to be true of %s, but it does not follow from this technique. %s"),
        cell.text, nf_technique_idea(technique));
}

static void say_wrong(NfPracticePage *self, const NfTry *try)
{
    g_autofree char *reason = explain_fault(try, self->technique);
    const NfCellSet witness = try->kind == NF_TRY_CLASHES ? nf_cells_of(try->witness) : NF_NO_CELLS;
    say(self, &(NfDrawing){.witnesses = witness, .numbered = true},
        &(NfMessage){_("Not Quite"), .body = reason});
}

static void say_right(NfPracticePage *self, const NfStep *step)
{
    g_auto(NfStage) last =
        nf_explain_stage(&self->exercise.position, step, nf_count_stages(step) - 1);
    const NfPanelButton next = {_("Next Lesson"), .action = "page.next-lesson"};
    self->step = step;
    say(self, &last.drawing,
        &(NfMessage){_("Right!"), .body = last.text,
                     .buttons = {{_("Another"), "page.another", true},
                                 self->technique + 1 < NF_TECHNIQUES ? next : (NfPanelButton){0}}});
}

/* Every try is taken back, so that the position stays the one that the exercise is about. */
static void judge_move(NfPracticePage *self)
{
    const NfBoard after = *nf_game_board(self->game);
    const NfTry try = nf_exercise_judge(&self->exercise, &self->before, &after);
    const NfGrid digits = nf_board_digits(&after);
    if (try.kind == NF_TRY_NONE && nf_grid_equal(&digits, &self->exercise.position.grid)) {
        self->before = after;
        return;
    }
    nf_game_undo(self->game);
    if (try.kind == NF_TRY_RIGHT)
        say_right(self, try.step);
    else if (try.kind != NF_TRY_NONE)
        say_wrong(self, &try);
}

static void show_exercise(gpointer page)
{
    NfPracticePage *self = page;
    self->step = &self->exercise.step;
    self->before = nf_exercise_board(&self->exercise);

    g_clear_object(&self->game);
    self->game = nf_game_new(nf_record_new(&self->before.givens));
    nf_game_play(self->game, &self->before);
    g_signal_connect_object(self->game, "changed", G_CALLBACK(judge_move), self, G_CONNECT_SWAPPED);
    nf_table_set_game(self->table, self->game);
    g_object_set(self->table, "notes-mode", !nf_step_places(self->step), NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "page.hint", TRUE);
    set_task(self);
}

void nf_practice_page_start(NfPracticePage *self, NfTechnique technique)
{
    self->technique = technique;
    adw_window_title_set_title(self->title, nf_technique_name(technique));
    nf_exercise_job_start(self->worker,
                          (NfExerciseOrder){technique, false, &self->exercise, show_exercise});
}

static void another(NF_ACTION_PARAMETERS)
{
    nf_practice_page_start(NF_PRACTICE_PAGE(widget), NF_PRACTICE_PAGE(widget)->technique);
}

static void hint(NF_ACTION_PARAMETERS)
{
    NfPracticePage *self = NF_PRACTICE_PAGE(widget);
    const int stages = nf_count_stages(self->step);
    NfMessage message = {.closable = true};
    self->stage = MIN(self->stage + 1, stages - 1);
    message.buttons[0] = self->stage + 1 < stages
                             ? (NfPanelButton){_("Next"), "page.hint", true}
                             : (NfPanelButton){_("Another"), "page.another", true};
    nf_table_show_stage(self->table, &self->exercise.position, self->step, self->stage, &message);
}

static void dismiss(NF_ACTION_PARAMETERS)
{
    set_task(NF_PRACTICE_PAGE(widget));
}

static void whole_puzzle(NF_ACTION_PARAMETERS)
{
    gtk_widget_activate_action(widget, "win.new-game-with", "s",
                               nf_technique_info(NF_PRACTICE_PAGE(widget)->technique)->id);
}

static void next_lesson(NF_ACTION_PARAMETERS)
{
    gtk_widget_activate_action(widget, "win.lesson", "s",
                               nf_technique_info(NF_PRACTICE_PAGE(widget)->technique + 1)->id);
}

static void nf_practice_page_dispose(GObject *object)
{
    NfPracticePage *self = NF_PRACTICE_PAGE(object);
    g_clear_pointer(&self->worker, nf_worker_free);
    g_clear_object(&self->game);
    nf_exercise_clear(&self->exercise);
    G_OBJECT_CLASS(nf_practice_page_parent_class)->dispose(object);
}

static void nf_practice_page_class_init(NfPracticePageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = nf_practice_page_dispose;
    nf_table_prepare_page(widget_class, NF_RESOURCE_PATH "/learn/practice-page.ui");
    gtk_widget_class_bind_template_child(widget_class, NfPracticePage, title);
    gtk_widget_class_bind_template_child(widget_class, NfPracticePage, table);
    gtk_widget_class_install_action(widget_class, "page.another", NULL, another);
    gtk_widget_class_install_action(widget_class, "page.hint", NULL, hint);
    gtk_widget_class_install_action(widget_class, "page.dismiss", NULL, dismiss);
    gtk_widget_class_install_action(widget_class, "page.next-lesson", NULL, next_lesson);
    gtk_widget_class_install_action(widget_class, "page.whole-puzzle", NULL, whole_puzzle);
}

static void nf_practice_page_init(NfPracticePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->worker = nf_worker_new(self, NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "page.hint", FALSE);
}
