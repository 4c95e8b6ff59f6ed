/* Depth-first search that places every forced digit before it guesses.
 *
 * A solution meets 324 demands: a digit for each cell, and a place for each digit in each house.
 * The search guesses at the demand with the fewest options for the number of times it has failed.
 * Without that memory, a contradiction in one corner of a sparse grid would be rediscovered under
 * every one of billions of unrelated guesses elsewhere. */
#include "solver/solver.h"

#include "core/candidates.h"

typedef struct {
    NfCandidateSet places; /* A decided cell keeps its digit here. */
    NfCellSet open;
} State;

typedef struct {
    NfSolutionFunc func;
    void *data;
    NfRandom *random;
    const NfCancel *cancel;
    bool stopped;
    uint64_t cell_failures[NF_CELLS];
    uint64_t house_failures[NF_SIZE][NF_HOUSES];
} Search;

/* The ways to meet one demand. */
typedef struct {
    NfCandidate options[NF_SIZE];
    int count;
    uint64_t weight;
} Choice;

typedef enum {
    STALLED,
    ADVANCED,
    FAILED
} Progress;

static void place(State *state, NfCell cell, NfDigit digit)
{
    for (NfDigit other = 1; other <= NF_SIZE; other++)
        nf_candidates_remove(&state->places, nf_cells_of(cell), other);
    nf_candidates_remove(&state->places, nf_cell_peers(cell), digit);
    nf_candidates_add(&state->places, nf_cells_of(cell), digit);
    state->open = nf_cells_without(state->open, cell);
}

static Progress place_naked_singles(Search *search, State *state)
{
    NfCellSet once = NF_NO_CELLS;
    NfCellSet twice = NF_NO_CELLS;
    for (NfDigit digit = 1; digit <= NF_SIZE; digit++) {
        twice |= once & nf_candidates_cells_of(&state->places, digit);
        once |= nf_candidates_cells_of(&state->places, digit);
    }
    if (!nf_cells_equal(once, NF_ALL_CELLS)) {
        search->cell_failures[nf_cells_first(NF_ALL_CELLS & ~once)]++;
        return FAILED;
    }

    const NfCellSet singles = state->open & ~twice;
    if (!nf_cells_any(singles))
        return STALLED;
    /* Two singles that clash empty each other, which the next pass notices. */
    for (NfDigit digit = 1; digit <= NF_SIZE; digit++)
        NF_FOR_EACH_CELL (cell, singles & nf_candidates_cells_of(&state->places, digit))
            nf_candidates_remove(&state->places, nf_cell_peers(cell), digit);
    state->open &= ~singles;
    return ADVANCED;
}

static Progress place_hidden_singles(Search *search, State *state)
{
    Progress progress = STALLED;
    for (NfDigit digit = 1; digit <= NF_SIZE; digit++) {
        for (NfHouse house = 0; house < NF_HOUSES; house++) {
            const NfCellSet places =
                nf_candidates_cells_of(&state->places, digit) & nf_house_cells(house);
            if (!nf_cells_any(places)) {
                search->house_failures[digit - 1][house]++;
                return FAILED;
            }
            if (!nf_cells_several(places) && nf_cells_any(places & state->open)) {
                place(state, nf_cells_first(places), digit);
                progress = ADVANCED;
            }
        }
    }
    return progress;
}

static bool propagate(Search *search, State *state)
{
    Progress progress = ADVANCED;
    while (progress == ADVANCED) {
        progress = place_naked_singles(search, state);
        if (progress == STALLED && nf_cells_any(state->open))
            progress = place_hidden_singles(search, state);
    }
    return progress != FAILED;
}

/* Takes over the choice, with no options yet, if this demand is the tighter one. */
static bool claim_choice(Choice *choice, int options, uint64_t failures)
{
    const uint64_t weight = failures + 1;
    if (options < 2 || (uint64_t)options * choice->weight >= (uint64_t)choice->count * weight)
        return false;
    choice->count = 0;
    choice->weight = weight;
    return true;
}

static Choice choose(const Search *search, const State *state)
{
    Choice choice = {.count = NF_SIZE + 1, .weight = 1};
    NF_FOR_EACH_CELL (cell, state->open) {
        const NfDigitSet digits = nf_candidates_digits_in(&state->places, nf_cells_of(cell));
        if (claim_choice(&choice, nf_digits_count(digits), search->cell_failures[cell]))
            NF_FOR_EACH_DIGIT (digit, digits)
                choice.options[choice.count++] = (NfCandidate){cell, digit};
    }
    for (NfDigit digit = 1; digit <= NF_SIZE; digit++) {
        for (NfHouse house = 0; house < NF_HOUSES; house++) {
            const uint64_t failures = search->house_failures[digit - 1][house];
            const NfCellSet places =
                nf_candidates_cells_of(&state->places, digit) & nf_house_cells(house);
            if (failures > 0 && claim_choice(&choice, nf_cells_count(places), failures))
                NF_FOR_EACH_CELL (cell, places)
                    choice.options[choice.count++] = (NfCandidate){cell, digit};
        }
    }
    return choice;
}

static void report(Search *search, const State *state)
{
    NfGrid solution;
    for (NfDigit digit = 1; digit <= NF_SIZE; digit++)
        NF_FOR_EACH_CELL (cell, nf_candidates_cells_of(&state->places, digit))
            solution.digits[cell] = digit;
    search->stopped = !search->func(&solution, search->data);
}

static void explore(Search *search, State *state)
{
    if (!propagate(search, state))
        return;
    if (!nf_cells_any(state->open)) {
        report(search, state);
        return;
    }

    const Choice choice = choose(search, state);
    uint8_t order[NF_SIZE] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    if (search->random != NULL)
        nf_random_shuffle(search->random, order, choice.count);
    for (int i = 0; i < choice.count && !search->stopped && !nf_cancelled(search->cancel); i++) {
        State guess = *state;
        place(&guess, choice.options[order[i]].cell, choice.options[order[i]].digit);
        explore(search, &guess);
    }
}

/* Without `candidates`, an empty cell may take any digit. */
static void run(Search *search, const NfGrid *puzzle, const NfCandidateSet *candidates)
{
    const NfCellSet filled = nf_grid_filled(puzzle);
    State state = {.open = NF_ALL_CELLS};
    for (NfDigit digit = 1; digit <= NF_SIZE; digit++)
        nf_candidates_add(&state.places, NF_ALL_CELLS & ~filled, digit);
    if (candidates != NULL)
        nf_candidates_intersect(&state.places, candidates);
    NF_FOR_EACH_CELL (cell, filled)
        nf_candidates_add(&state.places, nf_cells_of(cell), puzzle->digits[cell]);
    explore(search, &state);
}

void nf_query_each(const NfQuery *query, NfSolutionFunc func, void *data)
{
    run(&(Search){func, data, query->random, query->cancel}, query->puzzle, query->candidates);
}

typedef struct {
    uint64_t count;
    uint64_t limit;
    NfGrid *first;
} Tally;

static bool tally_solution(const NfGrid *solution, void *data)
{
    Tally *tally = data;
    if (tally->count == 0 && tally->first != NULL)
        *tally->first = *solution;
    return ++tally->count < tally->limit;
}

uint64_t nf_query_count(const NfQuery *query, uint64_t limit, NfGrid *first)
{
    Tally tally = {.limit = limit, .first = first};
    nf_query_each(query, tally_solution, &tally);
    return tally.count;
}
