/* The ways into the daily puzzle and the statistics. */
#include "app/window/window-private.h"

#include "app/progress/daily-page.h"
#include "app/progress/statistics-page.h"
#include "app/tally.h"
#include "game/daily.h"

static void start_tally(NfWindow *self, NfTallyFunc show)
{
    nf_tally_start(self->opener, nf_store_folder(self->store), show);
}

static void show_statistics(gpointer window, const NfTally *tally)
{
    nf_statistics_page_show(nf_window_show_page(window, NF_TYPE_STATISTICS_PAGE),
                            &tally->statistics);
}

static void statistics(NF_WINDOW_ACTION_PARAMETERS)
{
    start_tally(window, show_statistics);
}

static void show_daily(gpointer window, const NfTally *tally)
{
    nf_daily_page_show(nf_window_show_page(window, NF_TYPE_DAILY_PAGE), tally->results);
}

static void daily(NF_WINDOW_ACTION_PARAMETERS)
{
    start_tally(window, show_daily);
}

typedef struct {
    GDate date;
    NfLevel level;
    NfRecord *game;
} Day;

static void make_daily(gpointer data, const NfCancel *cancel)
{
    Day *day = data;
    day->game = nf_daily_game(&day->date, day->level, cancel);
}

static void daily_made(gpointer window, gpointer data)
{
    Day *day = data;
    if (day->game != NULL)
        nf_window_resume_or_play(window, g_steal_pointer(&day->game));
}

static void day_free(gpointer data)
{
    g_clear_pointer(&((Day *)data)->game, nf_record_free);
    g_free(data);
}

static void play_daily(NF_WINDOW_ACTION_PARAMETERS)
{
    static const NfJobKind kind = {make_daily, daily_made, day_free};
    const char *id = g_variant_get_string(argument, NULL);
    Day day = {0};
    if (nf_daily_date(id, &day.date) && nf_level_from_id(strrchr(id, '-') + 1, &day.level) &&
        day.level != NF_LEVEL_UNRATED)
        nf_worker_start(NF_WINDOW(window)->opener, &kind, g_memdup2(&day, sizeof day));
}

void nf_window_add_progress_actions(NfWindow *self)
{
    static const GActionEntry actions[] = {
        {"statistics", statistics},
        {"daily", daily},
        {"play-daily", play_daily, "s"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
