#include "store/statistics.h"

#include "game/daily.h"

/* As many as the easiest generated puzzles have. */
#define MOST_TIMED_GIVENS 45

bool nf_time_counts(const NfGrid *givens, bool helped)
{
    return !helped && nf_cells_count(nf_grid_filled(givens)) <= MOST_TIMED_GIVENS;
}

static int ascending(gconstpointer left, gconstpointer right)
{
    const gint64 a = *(const gint64 *)left;
    const gint64 b = *(const gint64 *)right;
    return (a > b) - (a < b);
}

static NfLevelStatistics sum_up_level(const GArray *results, NfLevel level)
{
    NfLevelStatistics sum = {0};
    g_autoptr(GHashTable) met = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(gint64));
    for (guint i = 0; i < results->len; i++) {
        const NfResult *result = &g_array_index(results, NfResult, i);
        if (nf_level_of(result->rating) != level)
            continue;
        sum.helped += result->helped;
        sum.unaided += !result->helped;
        const bool is_new = g_hash_table_add(met, g_strdup(result->key.text));
        if (is_new && nf_time_counts(&result->givens, result->helped))
            g_array_append_val(times, result->elapsed_ms);
    }
    if (times->len == 0)
        return sum;

    for (guint i = MAX(times->len, NF_RECENT_TIMES) - NF_RECENT_TIMES; i < times->len; i++)
        sum.recent_ms[sum.recent_count++] = g_array_index(times, gint64, i);
    g_array_sort(times, ascending);
    sum.best_ms = g_array_index(times, gint64, 0);
    sum.median_ms = (g_array_index(times, gint64, (times->len - 1) / 2) +
                     g_array_index(times, gint64, times->len / 2)) /
                    2;
    return sum;
}

/* A puzzle begun before midnight may be finished after it, so the next day counts too. */
static int count_streak(const GArray *results, const GDate *today)
{
    g_autoptr(GHashTable) days = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < results->len; i++) {
        const NfResult *result = &g_array_index(results, NfResult, i);
        const GDate finished = nf_date_at(result->finished);
        GDate date;
        if (!result->given_up && nf_daily_date(result->game_id, &date) &&
            g_date_days_between(&date, &finished) <= 1)
            g_hash_table_add(days, GUINT_TO_POINTER(g_date_get_julian(&date)));
    }
    guint day = g_date_get_julian(today);
    day -= !g_hash_table_contains(days, GUINT_TO_POINTER(day));
    int streak = 0;
    while (g_hash_table_contains(days, GUINT_TO_POINTER(day - (guint)streak)))
        streak++;
    return streak;
}

NfStatistics nf_statistics_of(const GArray *results, const GDate *today)
{
    NfStatistics statistics = {.streak = count_streak(results, today)};
    for (NfLevel level = 0; level < NF_LEVELS; level++)
        statistics.levels[level] = sum_up_level(results, level);
    for (guint i = 0; i < results->len; i++)
        for (NfTechnique technique = 0; technique < NF_TECHNIQUES; technique++)
            statistics.hints[technique] += g_array_index(results, NfResult, i).hints[technique];
    return statistics;
}
