/* Solve, Reveal Cell and Check, which all start from a review of the player's entries. */
#include "app/play/play-private.h"

#include "explain/verdict-text.h"
#include "game/analysis.h"
#include "game/chance.h"

#include <glib/gi18n.h>

typedef struct Reviewing Reviewing;
struct Reviewing {
    NfRecord *record;
    NfReview review;
    NfAnalysis analysis;
    NfCell cell;
    void (*then)(NfPlayPage *self, const Reviewing *reviewing); /* If there is a solution. */
};

static void run_review(gpointer data, const NfCancel *cancel)
{
    Reviewing *reviewing = data;
    reviewing->review = nf_review(reviewing->record, cancel);
    if (!nf_verdict_is_solvable(reviewing->review.verdict))
        reviewing->analysis = nf_analyse(&reviewing->record->givens, cancel);
}

static void say_unsolvable(NfPlayPage *self, const NfAnalysis *analysis)
{
    g_autofree char *body = nf_suspects_text(analysis->verdict, &analysis->suspects);
    nf_table_draw(self->table,
                  &(NfDrawing){.witnesses = analysis->suspects.cells, .numbered = true});
    nf_play_say(self, &(NfMessage){_("No Solution"), .body = body, .closable = true,
                                   .buttons = {{_("Edit Puzzle"), "win.edit-puzzle"}}});
}

static void reviewed(gpointer page, gpointer data)
{
    NfPlayPage *self = page;
    const Reviewing *reviewing = data;
    self->review = reviewing->review;
    if (nf_verdict_is_solvable(self->review.verdict))
        reviewing->then(self, reviewing);
    else
        say_unsolvable(self, &reviewing->analysis);
}

static void reviewing_free(gpointer data)
{
    nf_record_free(((Reviewing *)data)->record);
    g_free(data);
}

static void start_review(NfPlayPage *self, void (*then)(NfPlayPage *, const Reviewing *))
{
    static const NfJobKind kind = {run_review, reviewed, reviewing_free, N_("Solving…")};
    nf_play_set_paused(self, false);
    nf_play_rest(self);
    const Reviewing reviewing = {nf_record_copy(nf_game_record(self->game)),
                                 .cell = nf_table_selected_cell(self->table), .then = then};
    nf_worker_start(self->helper, &kind, g_memdup2(&reviewing, sizeof reviewing));
}

/* The review will find no solution either, and so never needs to go on to anything. */
void nf_play_say_unsolvable(NfPlayPage *self)
{
    start_review(self, NULL);
}

static void append_solution_count(GString *body, const NfPlayPage *self)
{
    const NfReview *review = &self->review;
    const bool narrowed = !nf_grid_equal(&review->right, &nf_game_board(self->game)->givens);
    if (review->solutions > NF_MOST_COUNTED_SOLUTIONS)
        g_string_append(body, _("This is one of more than 1,000 solutions."));
    else if (review->solutions > 1)
        g_string_append_printf(body,
                               narrowed ? _("This is one of %d solutions that keep your entries.")
                                        : _("This is one of %d solutions."),
                               review->solutions);
    else if (review->verdict == NF_VERDICT_MULTIPLE)
        g_string_append(body,
                        _("The puzzle has several solutions; only this one keeps your entries."));
    else
        g_string_append(body, _("This is the only solution."));
}

static void say_solved(NfPlayPage *self)
{
    const int wrong = nf_cells_count(self->review.wrong);
    g_autoptr(GString) body = g_string_new(NULL);
    append_solution_count(body, self);
    if (wrong > 0) {
        g_string_append_c(body, '\n');
        g_string_append_printf(body,
                               ngettext("%d entry was wrong. Its correction is underlined.",
                                        "%d entries were wrong. Their corrections are underlined.",
                                        (gulong)wrong),
                               wrong);
    }
    NfMessage message = {_("Solved"), .body = body->str, .closable = true};
    if (self->review.solutions > 1)
        message.buttons[0] =
            (NfPanelButton){_("Another Solution"), .action = "page.another-solution"};
    nf_play_say(self, &message);
}

static void fill_in_solution(NfPlayPage *self, G_GNUC_UNUSED const Reviewing *reviewing)
{
    NfBoard board = *nf_game_board(self->game);
    if (nf_game_is_finished(self->game)) {
        nf_play_say(self, &(NfMessage){_("Already Solved"), .closable = true,
                                       .body = _("Every cell is filled, and none clashes.")});
        return;
    }
    nf_board_complete(&board, &self->review.solution, NF_ALL_CELLS);
    nf_game_mark_solver_used(self->game);
    nf_game_play(self->game, &board);
    say_solved(self);
}

static void solve(NF_ACTION_PARAMETERS)
{
    start_review(NF_PLAY_PAGE(widget), fill_in_solution);
}

static void pick_another(gpointer review, const NfCancel *cancel)
{
    NfRandom random = nf_random_by_chance();
    nf_review_pick_another(review, &random, cancel);
}

static void show_another(gpointer page, gpointer review)
{
    NfPlayPage *self = page;
    self->review = *(const NfReview *)review;
    NfBoard board = *nf_game_board(self->game);
    NF_FOR_EACH_CELL (cell, NF_ALL_CELLS & ~nf_grid_filled(&self->review.right))
        board.cells[cell].digit = self->review.solution.digits[cell];
    nf_game_amend(self->game, &board);
    say_solved(self);
}

static void another_solution(NF_ACTION_PARAMETERS)
{
    static const NfJobKind kind = {pick_another, show_another, g_free, N_("Solving…")};
    NfPlayPage *self = NF_PLAY_PAGE(widget);
    nf_worker_start(self->helper, &kind, g_memdup2(&self->review, sizeof self->review));
}

static void fill_in_cell(NfPlayPage *self, const Reviewing *reviewing)
{
    NfBoard board = *nf_game_board(self->game);
    const NfCell cell = reviewing->cell;
    if (cell == NF_NO_CELL || self->review.right.digits[cell] != NF_NO_DIGIT) {
        nf_play_page_notify(self, _("Nothing to Reveal"),
                            cell == NF_NO_CELL ? _("Select one cell first.")
                                               : _("The digit in this cell is right."));
        return;
    }
    nf_board_complete(&board, &self->review.solution, nf_cells_of(cell));
    nf_game_count_hint(self->game, NULL);
    nf_game_play(self->game, &board);
}

static void reveal_cell(NF_ACTION_PARAMETERS)
{
    start_review(NF_PLAY_PAGE(widget), fill_in_cell);
}

static void say_whether_wrong(NfPlayPage *self, G_GNUC_UNUSED const Reviewing *reviewing)
{
    if (nf_cells_any(self->review.wrong))
        nf_play_say(self, &(NfMessage){_("Something Is Wrong"), .closable = true,
                                       .body = _("At least one of your entries cannot stay."),
                                       .buttons = {{_("Show Where"), "page.show-mistakes", true}}});
    else if (nf_cells_any(nf_candidates_cells(&self->review.missing)))
        nf_play_say(self, &(NfMessage){_("A Note Is Missing"), .closable = true,
                                       .body = _("Your entries are right, but a digit that is "
                                                 "needed has been taken out of the notes."),
                                       .buttons = {{_("Show Where"), "page.hint", true}}});
    else
        nf_play_say(self, &(NfMessage){_("All Correct So Far"), .closable = true,
                                       .body = _("None of your entries is wrong.")});
}

static void check(NF_ACTION_PARAMETERS)
{
    start_review(NF_PLAY_PAGE(widget), say_whether_wrong);
}

static void show_mistakes(NF_ACTION_PARAMETERS)
{
    NfPlayPage *self = NF_PLAY_PAGE(widget);
    const int wrong = nf_cells_count(self->review.wrong);
    const guint moves = nf_game_record(self->game)->position - self->review.last_correct;
    g_autofree char *title =
        g_strdup_printf(ngettext("%d Wrong Entry", "%d Wrong Entries", (gulong)wrong), wrong);
    g_autofree char *body =
        g_strdup_printf(ngettext("The board was last correct %u move ago.",
                                 "The board was last correct %u moves ago.", moves),
                        moves);
    nf_table_draw(self->table, &(NfDrawing){.wrong = self->review.wrong});
    nf_play_say(self, &(NfMessage){title, .body = body, .closable = true,
                                   .buttons = {{_("Rewind"), "page.rewind"},
                                               {_("Remove"), "page.remove-mistakes", true}}});
}

static void remove_mistakes(NF_ACTION_PARAMETERS)
{
    NfPlayPage *self = NF_PLAY_PAGE(widget);
    NfBoard board = *nf_game_board(self->game);
    nf_board_erase(&board, self->review.wrong);
    nf_game_play(self->game, &board);
}

static void rewind_game(NF_ACTION_PARAMETERS)
{
    NfPlayPage *self = NF_PLAY_PAGE(widget);
    nf_game_go_to(self->game, self->review.last_correct);
}

void nf_play_install_review(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "page.solve", NULL, solve);
    gtk_widget_class_install_action(class, "page.another-solution", NULL, another_solution);
    gtk_widget_class_install_action(class, "page.reveal-cell", NULL, reveal_cell);
    gtk_widget_class_install_action(class, "page.check", NULL, check);
    gtk_widget_class_install_action(class, "page.show-mistakes", NULL, show_mistakes);
    gtk_widget_class_install_action(class, "page.remove-mistakes", NULL, remove_mistakes);
    gtk_widget_class_install_action(class, "page.rewind", NULL, rewind_game);
}
