#include "generator/generator.h"

#include "generator/dig.h"
#include "logic/effort.h"

#include <time.h>

#define PATIENCE_SECONDS 20

static time_t now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec;
}

static bool dig_for(const NfRecipe *recipe, NfDig *dig)
{
    if (recipe->givens != NF_ANY_GIVENS)
        return nf_dig_exactly_to(dig, recipe->givens);
    if (recipe->level == NF_ANY_LEVEL) {
        nf_dig_down_to(dig, 0);
        return true;
    }

    /* From hard on, puzzles are dug as far as they go, which makes the rating likeliest. */
    const NfLevelInfo *level = nf_level_info(recipe->level);
    const int spread =
        recipe->level < NF_LEVEL_HARD ? level->most_givens - level->fewest_givens : 0;
    nf_dig_down_to(dig, level->fewest_givens + nf_random_below(dig->random, spread + 1));
    return nf_cells_count(dig->givens) <= level->most_givens;
}

/* With a number of givens of the player's choosing, the time is theirs to choose as well. */
static bool takes_usual_time(const NfRecipe *recipe, int seconds)
{
    const NfLevelInfo *level = nf_level_info(recipe->level);
    return recipe->level == NF_ANY_LEVEL || recipe->givens != NF_ANY_GIVENS ||
           (seconds >= level->fewest_seconds && seconds <= level->most_seconds);
}

static bool attempt(const NfRecipe *recipe, NfRandom *random, NfGenerated *puzzle,
                    const NfCancel *cancel)
{
    NfDig dig = nf_dig_start(recipe->symmetry, random);
    if (!dig_for(recipe, &dig))
        return false;

    const bool any_level = recipe->level == NF_ANY_LEVEL;
    puzzle->givens = nf_dig_puzzle(&dig);
    puzzle->grade = nf_grade(
        &puzzle->givens, any_level ? NF_ANY_RATING : nf_level_info(recipe->level)->highest, cancel);
    if (!puzzle->grade.solved || (!any_level && nf_grade_level(puzzle->grade) != recipe->level))
        return false;
    puzzle->seconds = nf_estimate_seconds(&puzzle->givens, cancel);
    return takes_usual_time(recipe, puzzle->seconds);
}

bool nf_generate(const NfRecipe *recipe, NfRandom *random, NfGenerated *puzzle,
                 const NfCancel *cancel)
{
    const time_t deadline = now() + PATIENCE_SECONDS;
    while (!nf_cancelled(cancel) && now() < deadline)
        if (attempt(recipe, random, puzzle, cancel))
            return !nf_cancelled(cancel);
    return false;
}
