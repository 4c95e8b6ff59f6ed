/* The ways into lessons, practice, the daily puzzle and the statistics. */
#include "app/window/window-private.h"

#include "app/learn/learn-page.h"
#include "app/learn/lesson-page.h"
#include "app/learn/practice-page.h"
#include "app/learn/watch-page.h"
#include "app/progress/daily-page.h"
#include "app/progress/statistics-page.h"
#include "game/daily.h"

static void learn(NF_WINDOW_ACTION_PARAMETERS)
{
    nf_window_show_page(window, NF_TYPE_LEARN_PAGE);
}

static void lesson(NF_WINDOW_ACTION_PARAMETERS)
{
    const char *id = g_variant_get_string(argument, NULL);
    NfTechnique technique = 0;
    if (g_str_equal(id, NF_RULES_LESSON))
        nf_lesson_page_teach_rules(nf_window_show_page(window, NF_TYPE_LESSON_PAGE));
    else if (nf_technique_from_id(id, &technique))
        nf_lesson_page_teach(nf_window_show_page(window, NF_TYPE_LESSON_PAGE), technique);
}

static void practise(NF_WINDOW_ACTION_PARAMETERS)
{
    NfTechnique technique = 0;
    if (nf_technique_from_id(g_variant_get_string(argument, NULL), &technique))
        nf_practice_page_start(nf_window_show_page(window, NF_TYPE_PRACTICE_PAGE), technique);
}

static void new_game_with(NF_WINDOW_ACTION_PARAMETERS)
{
    NfRecipe recipe = {NF_ANY_LEVEL, .by_technique = true};
    if (!nf_technique_from_id(g_variant_get_string(argument, NULL), &recipe.technique))
        return;
    recipe.technique = nf_technique_on_path(recipe.technique);
    nf_play_page_deal(nf_window_show_page(window, NF_TYPE_PLAY_PAGE), &recipe);
}

static void watch(NF_WINDOW_ACTION_PARAMETERS)
{
    nf_watch_page_start(nf_window_show_page(window, NF_TYPE_WATCH_PAGE),
                        &nf_window_record(window)->givens);
}

typedef struct {
    char *folder;
    GArray *results;
    NfStatistics statistics;
} Tally;

static void read_results(gpointer data, G_GNUC_UNUSED const NfCancel *cancel)
{
    Tally *tally = data;
    const GDate today = nf_today();
    tally->results = nf_results_read(tally->folder);
    tally->statistics = nf_statistics_of(tally->results, &today);
}

static void tally_free(gpointer data)
{
    Tally *tally = data;
    g_free(tally->folder);
    g_array_unref(tally->results);
    g_free(tally);
}

static void start_tally(NfWindow *self, const NfJobKind *kind)
{
    const Tally tally = {g_strdup(nf_store_folder(self->store))};
    nf_worker_start(self->opener, kind, g_memdup2(&tally, sizeof tally));
}

static void show_statistics(gpointer window, gpointer tally)
{
    nf_statistics_page_show(nf_window_show_page(window, NF_TYPE_STATISTICS_PAGE),
                            &((Tally *)tally)->statistics);
}

static void statistics(NF_WINDOW_ACTION_PARAMETERS)
{
    static const NfJobKind kind = {read_results, show_statistics, tally_free};
    start_tally(window, &kind);
}

static void show_daily(gpointer window, gpointer tally)
{
    nf_daily_page_show(nf_window_show_page(window, NF_TYPE_DAILY_PAGE), ((Tally *)tally)->results);
}

static void daily(NF_WINDOW_ACTION_PARAMETERS)
{
    static const NfJobKind kind = {read_results, show_daily, tally_free};
    start_tally(window, &kind);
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

void nf_window_add_learn_actions(NfWindow *self)
{
    static const GActionEntry actions[] = {
        {"learn", learn},
        {"lesson", lesson, "s"},
        {"practise", practise, "s"},
        {"new-game-with", new_game_with, "s"},
        {"watch", watch},
        {"statistics", statistics},
        {"daily", daily},
        {"play-daily", play_daily, "s"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
