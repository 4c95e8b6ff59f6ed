/* What the page says about the game as a whole: its level, a pause, the finish, a failed save. */
#include "app/play/play-private.h"

#include "app/compat/compat.h"
#include "app/study.h"
#include "app/tally.h"
#include "explain/level-text.h"
#include "explain/verdict-text.h"
#include "store/collection.h"

#include <glib/gi18n.h>

static char *describe_puzzle(NfPlayPage *self)
{
    const NfRecord *record = nf_game_record(self->game);
    if (record->rating != NF_NO_RATING)
        return nf_difficulty_text(record->rating, record->expected_seconds);
    return g_strdup(self->verdict != NF_VERDICT_UNIQUE ? nf_verdict_text(self->verdict) : "");
}

static char *describe_help(const NfRecord *record)
{
    if (record->solver_used)
        return g_strdup(_("With the solver’s help"));
    if (record->hints == 0)
        return g_strdup(_("Without hints"));
    return g_strdup_printf(ngettext("With %d hint", "With %d hints", (gulong)record->hints),
                           record->hints);
}

static char *compare_with_best(const NfPlayPage *self, const NfRecord *record)
{
    const NfLevel level = nf_level_of(record->rating);
    if (level == NF_LEVEL_UNRATED || self->best_ms[level] == 0 ||
        !nf_time_counts(&record->givens, nf_record_had_help(record)))
        return NULL;
    g_autofree char *best = nf_clock_text(self->best_ms[level]);
    return record->elapsed_ms <= self->best_ms[level]
               ? g_strdup(_("Your best time at this level!"))
               : g_strdup_printf(_("Your best at this level is %s"), best);
}

static void show_summary(NfPlayPage *self, const char *puzzle)
{
    const NfRecord *record = nf_game_record(self->game);
    g_autofree char *time = nf_clock_text(record->elapsed_ms);
    g_autofree char *title = g_strdup_printf(_("Solved in %s"), time);
    g_autofree char *help = describe_help(record);
    g_autofree char *best = compare_with_best(self, record);
    g_autofree char *body = g_strjoin("\n", puzzle, help, best, NULL);
    guint index = 0;
    g_autofree char *collection = nf_collection_of_game(record->id, &index);
    const NfPanelButton next = {_("Next Puzzle"), "win.next-puzzle", true};
    const NfPanelButton another = {_("Play Another"), "win.another-game", true};
    nf_panel_show(self->panel, &(NfMessage){title, .body = g_strstrip(body),
                                            .buttons = {collection != NULL ? next : another}});
}

void nf_play_show_status(NfPlayPage *self)
{
    const NfLevel level = nf_level_of(nf_game_record(self->game)->rating);
    adw_window_title_set_title(self->title, self->has_game ? nf_level_name(level) : "");
    if (!self->resting)
        return;

    g_autofree char *puzzle = describe_puzzle(self);
    if (self->notice_title != NULL)
        nf_panel_show(self->panel,
                      &(NfMessage){self->notice_title, .body = self->notice_body,
                                   .buttons = {self->notice_button}, .closable = true});
    else if (self->paused)
        nf_panel_show(self->panel, &(NfMessage){_("Paused"), .body = puzzle,
                                                .buttons = {{_("Resume"), "page.pause", true}}});
    else if (nf_game_is_finished(self->game))
        show_summary(self, puzzle);
    else
        nf_panel_show(self->panel, &(NfMessage){.body = puzzle, .quiet = true});
}

void nf_play_introduce(NfPlayPage *self)
{
    if (self->paused || self->notice_title != NULL || nf_game_is_finished(self->game))
        return;
    const int left = nf_cells_count(nf_board_empty_cells(nf_game_board(self->game)));
    g_autofree char *puzzle = describe_puzzle(self);
    g_autofree char *cells =
        g_strdup_printf(ngettext("%d cell to fill", "%d cells to fill", (gulong)left), left);
    g_autofree char *text = g_strjoin("\n", puzzle, cells, NULL);
    nf_compat_announce(GTK_WIDGET(self), g_strchug(text));
}

void nf_play_show_saving(NfPlayPage *self)
{
    const char *failure = nf_store_failure(self->store);
    g_autofree char *warning =
        failure == NULL
            ? NULL
            : g_strdup_printf(_("The game is not being saved. Ninefold keeps trying. %s"), failure);
    nf_panel_set_warning(self->panel, warning);
}

static void show_rating(gpointer page, const NfStudy *study)
{
    NfPlayPage *self = page;
    nf_game_set_rating(self->game, study->analysis.rating, study->analysis.expected_seconds);
    nf_play_show_status(self);
}

static void show_verdict(gpointer page, const NfStudy *study)
{
    NfPlayPage *self = page;
    self->verdict = study->analysis.verdict;
    if (self->verdict == NF_VERDICT_UNIQUE)
        nf_table_set_solution(self->table, &study->analysis.solution);
    else
        nf_play_show_status(self);
}

static void keep_best_times(gpointer page, const NfTally *tally)
{
    for (NfLevel level = 0; level < NF_LEVELS; level++)
        NF_PLAY_PAGE(page)->best_ms[level] = tally->statistics.levels[level].best_ms;
}

void nf_play_analyse(NfPlayPage *self)
{
    const NfRecord *record = nf_game_record(self->game);
    nf_tally_start(self->tallier, nf_store_folder(self->store), keep_best_times);
    nf_study_start(self->analyst, (NfStudy){record->givens, show_verdict,
                                            record->rating == NF_NO_RATING ? show_rating : NULL});
}
