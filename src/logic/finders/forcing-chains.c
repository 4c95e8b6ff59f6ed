/* Forcing chains: each candidate of a cell, or each place of a digit in a house, starts a chain to
 * the same conclusion. */
#include "core/memory.h"
#include "logic/finders/finders.h"
#include "logic/finders/link-graph.h"

#include <limits.h>
#include <stdlib.h>

/* The surcharge that the shortest forcing chains would get, which their rating already holds. */
#define INCLUDED_SURCHARGE 2

typedef struct {
    NfSearch *search;
    NfLinkGraph graph;
    NfReach *reaches; /* By node: what follows if it is true. */
} Hunt;

typedef struct {
    NfCases cases;
    const NfReach *reaches[NF_SIZE];
    int count;
} Branches;

/* The claims of all the branches, or 0 if one of them does not get there. */
static int total_length(const Branches *branches, NfLinkState conclusion)
{
    int total = 0;
    for (int i = 0; i < branches->count; i++) {
        if (branches->reaches[i]->lengths[conclusion] == 0)
            return 0;
        total += branches->reaches[i]->lengths[conclusion];
    }
    return total;
}

static void try_conclusion(const Hunt *hunt, const Branches *branches, NfLinkState conclusion,
                           int length)
{
    const NfRating surcharge = nf_length_surcharge(length - 2) - INCLUDED_SURCHARGE;
    const NfNode *node = nf_link_state_node(&hunt->graph, conclusion);
    const NfRating rating = hunt->search->base_rating + (surcharge > 0 ? surcharge : 0);
    if (!nf_search_wants(hunt->search, rating, length))
        return;

    NfStep step = nf_search_step(hunt->search, NF_PATTERN_FORCING_CHAIN);
    step.rating = rating;
    step.length = length;
    step.pattern.cases = branches->cases;
    step.proof.form = NF_PROOF_CASES;
    for (int i = 0; i < branches->count; i++)
        nf_reach_prove(branches->reaches[i], &hunt->graph, conclusion, &step.proof);
    if (nf_link_state_holds(conclusion))
        step.placement = (NfCandidate){nf_cells_first(node->cells), node->digit};
    else
        nf_candidates_add(&step.eliminations, node->cells, node->digit);
    nf_search_offer_plainest(hunt->search, &step);
}

static void try_cases(const Hunt *hunt, NfCellSet cells, NfDigitSet digits, NfHouse house)
{
    Branches branches = {.cases = {cells, digits, house}};
    NF_FOR_EACH_CELL (cell, cells)
        NF_FOR_EACH_DIGIT (digit, digits)
            branches.reaches[branches.count++] =
                &hunt->reaches[hunt->graph.candidate_nodes[cell][digit - 1]];
    if (branches.count < 2)
        return;
    for (int i = 0; i < branches.reaches[0]->count; i++) {
        const NfLinkState conclusion = branches.reaches[0]->reached[i];
        const int length = total_length(&branches, conclusion);
        if (length > 0)
            try_conclusion(hunt, &branches, conclusion, length);
    }
}

void nf_find_forcing_chains(NfSearch *search)
{
    const NfPosition *position = search->position;
    Hunt hunt = {.search = search};
    nf_link_graph_init(&hunt.graph, position, NF_PLAIN_LINKS | NF_WITH_DEAD_ENDS);
    hunt.reaches = nf_allocate((size_t)hunt.graph.node_count, sizeof(NfReach));
    for (int node = 0; node < hunt.graph.node_count; node++) {
        nf_reach_init(&hunt.reaches[node], &hunt.graph);
        nf_reach_explore(&hunt.reaches[node], &hunt.graph, nf_link_state(node, true), INT_MAX);
    }

    NF_FOR_EACH_CELL (cell, position->empty)
        try_cases(&hunt, nf_cells_of(cell), position->candidates[cell], NF_NO_HOUSE);
    for (NfDigit digit = 1; digit <= NF_SIZE; digit++)
        for (NfHouse house = 0; house < NF_HOUSES; house++)
            try_cases(&hunt, nf_position_places_in(position, digit, house), nf_digits_of(digit),
                      house);

    for (int node = 0; node < hunt.graph.node_count; node++)
        nf_reach_clear(&hunt.reaches[node]);
    free(hunt.reaches);
    nf_link_graph_clear(&hunt.graph);
}
