#include "explain/level-text.h"

#include <glib/gi18n.h>

static const struct {
    const char *name;
    const char *demand;
} levels[] = {
    [NF_LEVEL_EASY] = {N_("Easy"), N_("Scanning boxes")},
    [NF_LEVEL_MEDIUM] = {N_("Medium"), N_("Rows, columns and single cells; no notes")},
    [NF_LEVEL_HARD] = {N_("Hard"), N_("Notes: locked digits, pairs, triples, basic fish")},
    [NF_LEVEL_EXPERT] = {N_("Expert"), N_("Wings, single-digit patterns, uniqueness")},
    [NF_LEVEL_MASTER] = {N_("Master"), N_("Chains")},
    [NF_LEVEL_EXTREME] = {N_("Extreme"), N_("Forcing chains")},
    [NF_LEVEL_UNRATED] = {N_("Unrated"), N_("Only a puzzle with one solution has a level")},
};

const char *nf_level_name(NfLevel level)
{
    return _(levels[level].name);
}

const char *nf_level_demand(NfLevel level)
{
    return _(levels[level].demand);
}

char *nf_clock_text(gint64 elapsed_ms)
{
    const int seconds = (int)(elapsed_ms / 1000 % 60);
    const int minutes = (int)(elapsed_ms / 60000);
    if (minutes < 60)
        return g_strdup_printf("%d:%02d", minutes, seconds);
    return g_strdup_printf("%d:%02d:%02d", minutes / 60, minutes % 60, seconds);
}

/* Rounded, as befits an estimate: "about 6 min". */
static char *estimate_text(int seconds)
{
    const int minutes = MAX((seconds + 30) / 60, 1);
    if (minutes > 90)
        return g_strdup_printf(_("about %d h"), (minutes + 30) / 60);
    return g_strdup_printf(_("about %d min"), minutes <= 20 ? minutes : (minutes + 2) / 5 * 5);
}

char *nf_difficulty_text(NfRating rating, int expected_seconds)
{
    g_autofree char *estimate = estimate_text(expected_seconds);
    /* Translators: a level, a rating and a time, as in "Hard, rated 3.2, about 11 min". */
    return g_strdup_printf(_("%s, rated %s, %s"), nf_level_name(nf_level_of(rating)),
                           nf_rating_text(rating).text, estimate);
}
