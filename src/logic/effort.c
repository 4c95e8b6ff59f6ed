/* A simulated player fills in singles, and pays more for a move the fewer there are to be seen.
 * The generator depends on the result, so it takes only arithmetic that rounds alike everywhere:
 * square roots, but no pow() or log(). */
#include "logic/effort.h"

#include "core/random.h"
#include "logic/logic.h"
#include "logic/singles.h"

#include <math.h>

#define PLAYERS 12

/* How readily each kind of single is seen. */
#define BOX_WEIGHT 100
#define LINE_WEIGHT 30
#define NAKED_WEIGHT 2
#define SAME_DIGIT_FACTOR 4 /* People stay with the digit that they have just placed. */
#define LUCK_WEIGHT 5

#define USUAL_EMPTY_CELLS 40.0
#define STALL_EFFORT 2.0
#define SECONDS_PER_ROOT_EFFORT 108.0

/* The players' times cover too few puzzles from this rating on, so the cost there is a guess. */
#define FIRST_UNMEASURED_RATING 30
#define SECONDS_PER_SQUARED_RATING 0.04

typedef struct {
    NfCandidate singles[NF_CELLS];
    int weights_up_to[NF_CELLS];
    int count;
    int total;
} Choices;

static void add_choices(Choices *choices, NfCellSet cells, NfDigit digit, int weight)
{
    NF_FOR_EACH_CELL (cell, cells) {
        choices->total += weight;
        choices->singles[choices->count] = (NfCandidate){cell, digit};
        choices->weights_up_to[choices->count++] = choices->total;
    }
}

static void list_choices(const NfPosition *position, NfDigit last_digit, Choices *choices)
{
    const NfCellSet naked = nf_position_cells_with_count(position, 1);
    NfCellSet open = position->empty;
    choices->count = 0;
    choices->total = 0;
    for (NfDigit digit = 1; digit <= NF_SIZE; digit++) {
        const int factor = digit == last_digit ? SAME_DIGIT_FACTOR : 1;
        const NfCellSet in_box = nf_hidden_singles(position, digit, NF_ALL_BOXES) & open;
        const NfCellSet in_line = nf_hidden_singles(position, digit, NF_ALL_LINES) & open;
        const NfCellSet alone = naked & nf_position_places(position, digit) & open;
        add_choices(choices, in_box, digit, factor * BOX_WEIGHT);
        add_choices(choices, in_line & ~in_box, digit, factor * LINE_WEIGHT);
        add_choices(choices, alone & ~in_line & ~in_box, digit, factor * NAKED_WEIGHT);
        open &= ~(in_box | in_line | alone);
    }
}

static NfCandidate choose(const Choices *choices, NfRandom *random)
{
    const int drawn = nf_random_below(random, choices->total);
    int index = 0;
    while (index < choices->count - 1 && choices->weights_up_to[index] <= drawn)
        index++;
    return choices->singles[index];
}

static double search_effort(const NfPosition *position, const Choices *choices)
{
    const double root = sqrt((double)(choices->total + LUCK_WEIGHT) / BOX_WEIGHT);
    return nf_cells_count(position->empty) / USUAL_EMPTY_CELLS / (root * sqrt(root));
}

static double play_singles(NfPosition position, NfRandom *random)
{
    double effort = 0;
    Choices choices;
    list_choices(&position, NF_NO_DIGIT, &choices);
    while (choices.count > 0) {
        const NfCandidate single = choose(&choices, random);
        effort += search_effort(&position, &choices);
        nf_position_place(&position, single.cell, single.digit);
        list_choices(&position, single.digit, &choices);
    }
    return effort;
}

/* Every order of singles ends in the same position, so the players go on from there together. */
static double mean_effort_of_singles(NfPosition *position, NfRandom *random)
{
    double effort = 0;
    for (int player = 0; player < PLAYERS; player++)
        effort += play_singles(*position, random);
    nf_place_singles(position, NF_ANY_RATING);
    return effort / PLAYERS;
}

int nf_estimate_seconds(const NfGrid *puzzle, const NfCancel *cancel)
{
    const NfLogicOptions options = {.unique = true, .ceiling = NF_ANY_RATING, .cancel = cancel};
    NfRandom random = nf_random_from_seed(0);
    NfPosition position;
    nf_position_init(&position, puzzle);

    double effort = mean_effort_of_singles(&position, &random);
    double pondering = 0;
    NfStep step;
    while (nf_logic_next_step(&position, &options, &step)) {
        if (step.rating >= FIRST_UNMEASURED_RATING)
            pondering += SECONDS_PER_SQUARED_RATING * step.rating * step.rating;
        nf_step_apply(&step, &position);
        nf_step_clear(&step);
        effort += STALL_EFFORT + mean_effort_of_singles(&position, &random);
    }
    return (int)(SECONDS_PER_ROOT_EFFORT * sqrt(effort) + pondering);
}
