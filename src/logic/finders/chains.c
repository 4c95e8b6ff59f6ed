/* Chains of strong and weak links in turn. The techniques differ only in the links they may use,
 * and the proof is the whole pattern. */
#include "logic/finders/finders.h"
#include "logic/finders/link-graph.h"

/* Two strong links. A single one is a locked digit at most. */
#define SHORTEST 4
#define LONGEST 64

typedef struct {
    NfSearch *search;
    NfLinkGraph graph;
    NfReach reach;
} Hunt;

static NfRating rating_of(const Hunt *hunt, int length)
{
    return hunt->search->base_rating + nf_length_surcharge(length);
}

static int longest_wanted(const Hunt *hunt)
{
    int length = 0;
    while (length < LONGEST &&
           nf_search_wants(hunt->search, rating_of(hunt, length + 2), length + 2))
        length += 2;
    return length;
}

/* In a loop one end of every weak link is true, so each eliminates as a chain's two ends do. */
static NfCandidateSet loop_eliminations(const Hunt *hunt, NfLinkState end,
                                        NfCandidateSet eliminations)
{
    const NfReach *reach = &hunt->reach;
    NfLinkState state = reach->previous[end];
    for (; reach->lengths[state] > 1; state = reach->previous[reach->previous[state]]) {
        NfCandidateSet between = nf_link_state_node(&hunt->graph, state)->excluded;
        nf_candidates_intersect(
            &between, &nf_link_state_node(&hunt->graph, reach->previous[state])->excluded);
        nf_candidates_merge(&eliminations, &between);
    }
    return eliminations;
}

static void try_chain(Hunt *hunt, const NfNode *first, NfLinkState end)
{
    const NfNode *last = nf_link_state_node(&hunt->graph, end);
    const bool closed =
        nf_cells_within(last->cells, nf_candidates_cells_of(&first->excluded, last->digit));
    NfCandidateSet eliminations = first->excluded;
    if (!nf_candidates_intersect(&eliminations, &last->excluded) && !closed)
        return;
    if (closed)
        eliminations = loop_eliminations(hunt, end, eliminations);
    if (!nf_cells_any(nf_candidates_cells(&eliminations)))
        return;

    NfStep step = nf_search_step(hunt->search, NF_PATTERN_CHAIN);
    step.length = hunt->reach.lengths[end];
    step.rating = rating_of(hunt, step.length);
    step.eliminations = eliminations;
    if (first == last && nf_cells_single(first->cells))
        step.placement = (NfCandidate){nf_cells_first(first->cells), first->digit};
    step.proof.form = closed ? NF_PROOF_LOOP : NF_PROOF_CHAIN;
    nf_reach_prove(&hunt->reach, &hunt->graph, end, &step.proof);
    nf_search_offer_plainest(hunt->search, &step);
}

static void find_chains(NfSearch *search, NfLinkKinds kinds)
{
    Hunt hunt = {.search = search};
    nf_link_graph_init(&hunt.graph, search->position, kinds);
    nf_reach_init(&hunt.reach, &hunt.graph);
    int longest = longest_wanted(&hunt);
    for (int node = 0; node < hunt.graph.node_count; node++) {
        if (!nf_search_wants(search, rating_of(&hunt, longest), longest))
            longest = longest_wanted(&hunt);
        nf_reach_explore(&hunt.reach, &hunt.graph, nf_link_state(node, false), longest);
        for (int i = 0; i < hunt.reach.count; i++) {
            /* A chain reads the same from either end, so the later node may leave it out. */
            const NfLinkState end = hunt.reach.reached[i];
            if (nf_link_state_holds(end) && end > nf_link_state(node, false) &&
                hunt.reach.lengths[end] >= SHORTEST)
                try_chain(&hunt, &hunt.graph.nodes[node], end);
        }
    }
    nf_reach_clear(&hunt.reach);
    nf_link_graph_clear(&hunt.graph);
}

void nf_find_x_chains(NfSearch *search)
{
    find_chains(search, NF_STRONG_IN_HOUSES | NF_WEAK_IN_HOUSES);
}

void nf_find_xy_chains(NfSearch *search)
{
    find_chains(search, NF_STRONG_IN_CELLS | NF_WEAK_IN_HOUSES);
}

void nf_find_aics(NfSearch *search)
{
    find_chains(search, NF_PLAIN_LINKS);
}

void nf_find_grouped_aics(NfSearch *search)
{
    find_chains(search, NF_PLAIN_LINKS | NF_WITH_GROUPS);
}
