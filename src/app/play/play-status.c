/* What the page says about the game as a whole: its level, a pause, the finish, a failed save. */
#include "app/play/play-private.h"

#include "app/compat/compat.h"
#include "app/study.h"
#include "app/tally.h"
#include "explain/level-text.h"
#include "explain/verdict-text.h"
#include "game/daily.h"
#include "store/collection.h"

#include <glib/gi18n.h>

static char *describe_difficulty(NfPlayPage *self)
{
    const NfRecord *record = nf_game_record(self->game);
    if (record->rating != NF_NO_RATING)
        return nf_difficulty_text(record->rating, record->expected_seconds);
    return g_strdup(self->verdict != NF_VERDICT_UNIQUE ? nf_verdict_text(self->verdict) : "");
}

static char *describe_puzzle(NfPlayPage *self)
{
    g_autofree char *difficulty = describe_difficulty(self);
    GDate date;
    char day[64];
    if (!nf_daily_date(nf_game_record(self->game)->id, &date) ||
        g_date_strftime(day, sizeof day, "%x", &date) == 0)
        return g_steal_pointer(&difficulty);
    g_autofree char *daily = g_strdup_printf(_("Daily puzzle of %s"), day);
    return g_strjoin("\n", daily, difficulty, NULL);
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
    const NfLevel level = nf_level_of(record->rating);
    g_autofree char *same_level = g_strconcat("win.new-game::", nf_level_info(level)->id, NULL);
    const NfPanelButton another = {
        _("Play Another"), level != NF_LEVEL_UNRATED ? same_level : "win.another-game", true};
    nf_panel_show(self->panel, &(NfMessage){title, .body = g_strstrip(body),
                                            .buttons = {collection != NULL ? next : another}});
}

static void show_in_play(NfPlayPage *self, const char *puzzle)
{
    NfMessage message = {.body = puzzle, .quiet = true};
    if (self->newcomer && nf_game_record(self->game)->moves->len == 0)
        message.buttons[0] = (NfPanelButton){_("New to Sudoku?"), .action = "win.lesson::rules"};
    nf_panel_show(self->panel, &message);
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
        show_in_play(self, puzzle);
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

static bool is_replay(const NfRecord *record, const GArray *results)
{
    for (guint i = 0; i < results->len; i++) {
        const NfResult *result = &g_array_index(results, NfResult, i);
        if (nf_grid_equal(&result->givens, &record->givens))
            return !g_str_equal(result->game_id, record->id);
    }
    return false;
}

static void keep_tally(gpointer page, const NfTally *tally)
{
    NfPlayPage *self = page;
    const bool replay = is_replay(nf_game_record(self->game), tally->results);
    for (NfLevel level = 0; level < NF_LEVELS; level++)
        self->best_ms[level] = replay ? 0 : tally->statistics.levels[level].best_ms;
    if (self->newcomer != (tally->results->len == 0)) {
        self->newcomer = !self->newcomer;
        nf_play_show_status(self);
    }
}

void nf_play_analyse(NfPlayPage *self)
{
    const NfRecord *record = nf_game_record(self->game);
    nf_tally_start(self->tallier, nf_store_folder(self->store), keep_tally);
    nf_study_start(self->analyst, (NfStudy){record->givens, show_verdict,
                                            record->rating == NF_NO_RATING ? show_rating : NULL});
}
