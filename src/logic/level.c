#include "logic/level.h"

#include <stdio.h>
#include <string.h>

/* After the id come three ranges: the rating, the givens, and the seconds. */
static const NfLevelInfo levels[] = {
    [NF_LEVEL_EASY] = {"easy", 10, 12, 36, 45, 150, 260},
    [NF_LEVEL_MEDIUM] = {"medium", 13, 23, 28, 35, 270, 520},
    [NF_LEVEL_HARD] = {"hard", 24, 38, 17, 32, 450, 900},
    [NF_LEVEL_EXPERT] = {"expert", 39, 61, 17, 32, 550, 1300},
    [NF_LEVEL_MASTER] = {"master", 62, 79, 17, 32, 950, 3000},
    [NF_LEVEL_EXTREME] = {"extreme", 80, NF_ANY_RATING, 17, 32, 2000, 6600},
    [NF_LEVEL_UNRATED] = {"unrated", NF_NO_RATING, NF_NO_RATING, 0, 0, 0, 0},
};

NfRatingText nf_rating_text(NfRating rating)
{
    NfRatingText text;
    snprintf(text.text, sizeof text.text, "%d.%d", rating / 10, rating % 10);
    return text;
}

const NfLevelInfo *nf_level_info(NfLevel level)
{
    return &levels[level];
}

NfLevel nf_level_of(NfRating rating)
{
    for (NfLevel level = 0; level < NF_LEVELS; level++)
        if (rating >= levels[level].lowest && rating <= levels[level].highest)
            return level;
    return NF_LEVEL_UNRATED;
}

bool nf_level_from_id(const char *id, NfLevel *level)
{
    for (NfLevel each = 0; each <= NF_LEVEL_UNRATED; each++) {
        if (strcmp(id, levels[each].id) == 0) {
            *level = each;
            return true;
        }
    }
    return false;
}
