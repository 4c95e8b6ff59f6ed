#include "generator/dig.h"

#include "solver/solver.h"

/* Enough to come down from a typical 28 symmetric givens to 22 on a fair share of grids. */
#define TRADES 300

NfDig nf_dig_start(NfSymmetry symmetry, NfRandom *random)
{
    NfGrid first_row = {{1, 2, 3, 4, 5, 6, 7, 8, 9}};
    NfDig dig = {.givens = NF_ALL_CELLS, .symmetry = symmetry, .random = random};
    nf_random_shuffle(random, first_row.digits, NF_SIZE);
    nf_solve_random(&first_row, random, &dig.solution, NULL);
    return dig;
}

NfGrid nf_dig_puzzle(const NfDig *dig)
{
    return nf_grid_keep(&dig->solution, dig->givens);
}

/* While the grid is well filled, the peers alone mostly decide a cell, and spare a search. */
static bool peers_decide(const NfGrid *puzzle, NfCellSet cells)
{
    NF_FOR_EACH_CELL (cell, cells)
        if (nf_digits_count(nf_grid_allowed(puzzle, cell)) > 1)
            return false;
    return true;
}

static void try_emptying(NfDig *dig, NfCellSet cells)
{
    const NfGrid puzzle = nf_grid_keep(&dig->solution, dig->givens & ~cells);
    if (peers_decide(&puzzle, cells) || nf_solve_count(&puzzle, 2, NULL, NULL) == 1)
        dig->givens &= ~cells;
}

static void dig_among(NfDig *dig, NfCellSet cells, int target)
{
    NfCell order[NF_CELLS];
    int count = 0;
    NF_FOR_EACH_CELL (cell, cells)
        if (nf_cells_first(nf_symmetry_orbit(dig->symmetry, cell)) == cell)
            order[count++] = cell;
    nf_random_shuffle(dig->random, order, count);

    for (int i = 0; i < count; i++) {
        const NfCellSet orbit = nf_symmetry_orbit(dig->symmetry, order[i]);
        if (nf_cells_count(dig->givens & ~orbit) >= target)
            try_emptying(dig, orbit);
    }
}

void nf_dig_down_to(NfDig *dig, int target)
{
    dig_among(dig, dig->givens, target);
}

/* Fills a hole, which may free other givens, and keeps the result unless it has more of them. */
static void trade(NfDig *dig, int target)
{
    const NfCellSet before = dig->givens;
    const NfCellSet holes = NF_ALL_CELLS & ~before;
    if (!nf_cells_any(holes))
        return;
    const NfCell hole = nf_cells_nth(holes, nf_random_below(dig->random, nf_cells_count(holes)));
    dig->givens |= nf_symmetry_orbit(dig->symmetry, hole);
    dig_among(dig, before, target);
    if (nf_cells_count(dig->givens) > nf_cells_count(before))
        dig->givens = before;
}

bool nf_dig_exactly_to(NfDig *dig, int target)
{
    nf_dig_down_to(dig, target);
    for (int i = 0; i < TRADES && nf_cells_count(dig->givens) > target; i++)
        trade(dig, target);
    return nf_cells_count(dig->givens) == target;
}
