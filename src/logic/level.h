/* Ratings, and the levels that are bands of them. */
#pragma once

#include <stdbool.h>

/* Sudoku Explainer's scale in tenths: 32 is a rating of 3.2. */
typedef int NfRating;
#define NF_NO_RATING 0
#define NF_ANY_RATING 999

typedef struct {
    char text[16];
} NfRatingText;

/* As in "3.2", with a full stop in every locale. */
NfRatingText nf_rating_text(NfRating rating);

typedef enum {
    NF_LEVEL_EASY,
    NF_LEVEL_MEDIUM,
    NF_LEVEL_HARD,
    NF_LEVEL_EXPERT,
    NF_LEVEL_MASTER,
    NF_LEVEL_EXTREME,
    NF_LEVEL_UNRATED /* A grid without exactly one solution. */
} NfLevel;
#define NF_LEVELS NF_LEVEL_UNRATED

typedef struct {
    const char *id;
    NfRating lowest;
    NfRating highest;
    int fewest_givens; /* Of generated puzzles, like the bounds below. */
    int most_givens;
    int fewest_seconds; /* These leave out the quickest and slowest tenth or so. */
    int most_seconds;
} NfLevelInfo;

const NfLevelInfo *nf_level_info(NfLevel level);

NfLevel nf_level_of(NfRating rating);

/* Accepts `unrated` too. */
bool nf_level_from_id(const char *id, NfLevel *level);
