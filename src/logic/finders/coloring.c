/* Colouring: linked cells fall into two sides, `cells` and `extra_cells`, of which exactly one has
 * the digit throughout. In a remote pair the other side has the other digit. */
#include "logic/finders/finders.h"
#include "logic/finders/splits.h"

/* Fewer cells than this make a pair or locked digit, not a colouring. */
#define FEWEST_CELLS 4

typedef struct {
    NfCellSet linked[NF_CELLS];
    NfCellSet cells;
} Links;

static NfCellSet peers_of_any(NfCellSet cells)
{
    NfCellSet peers = NF_NO_CELLS;
    NF_FOR_EACH_CELL (cell, cells)
        peers |= nf_cell_peers(cell);
    return peers;
}

static NfCellSet neighbours(const Links *links, NfCellSet cells)
{
    NfCellSet linked = NF_NO_CELLS;
    NF_FOR_EACH_CELL (cell, cells)
        linked |= links->linked[cell];
    return linked;
}

static void conclude(NfSearch *search, NfDigitSet digits, const NfCellSet sides[2])
{
    NfStep step = nf_search_step(search);
    step.digits = digits;
    step.length = nf_cells_count(sides[0] | sides[1]);
    for (int side = 0; side < 2; side++) {
        step.cells = sides[side];
        step.extra_cells = sides[1 - side];
        if (nf_cells_any(peers_of_any(step.cells) & step.cells)) {
            nf_step_eliminate(&step, search->position, step.cells, digits);
            nf_search_offer(search, &step);
            step.eliminations = (NfCandidateSet){0};
        }
    }
    nf_step_eliminate(&step, search->position,
                      peers_of_any(sides[0]) & peers_of_any(sides[1]) & ~(sides[0] | sides[1]),
                      digits);
    nf_search_offer(search, &step);
}

static void color_clusters(NfSearch *search, NfDigitSet digits, const Links *links)
{
    NfCellSet left = links->cells;
    while (nf_cells_any(left)) {
        NfCellSet front = nf_cells_of(nf_cells_first(left));
        NfCellSet sides[2] = {NF_NO_CELLS, NF_NO_CELLS};
        for (int side = 0; nf_cells_any(front); side = 1 - side) {
            sides[side] |= front;
            left &= ~front;
            front = neighbours(links, front) & left;
        }
        if (nf_cells_count(sides[0] | sides[1]) >= FEWEST_CELLS)
            conclude(search, digits, sides);
    }
}

void nf_find_simple_coloring(NfSearch *search)
{
    for (NfDigit digit = 1; digit <= NF_SIZE; digit++) {
        NfSplits splits;
        Links links = {0};
        nf_find_splits(search->position, digit, false, &splits);
        for (int i = 0; i < splits.count; i++) {
            const NfCellSet *ends = splits.items[i].ends;
            links.linked[nf_cells_first(ends[0])] |= ends[1];
            links.linked[nf_cells_first(ends[1])] |= ends[0];
            links.cells |= ends[0] | ends[1];
        }
        color_clusters(search, nf_digits_of(digit), &links);
    }
}

void nf_find_remote_pairs(NfSearch *search)
{
    const NfPosition *position = search->position;
    NfCellSet pairs = nf_position_cells_with_count(position, 2);
    Links links;
    while (nf_cells_any(pairs)) {
        const NfDigitSet digits = position->candidates[nf_cells_first(pairs)];
        links.cells = pairs & nf_position_places_of_all(position, digits);
        NF_FOR_EACH_CELL (cell, links.cells)
            links.linked[cell] = links.cells & nf_cell_peers(cell);
        color_clusters(search, digits, &links);
        pairs &= ~links.cells;
    }
}
