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
    NfChainTree tree;
} ChainFinder;

static NfRating rating_of(const ChainFinder *finder, int length)
{
    return finder->search->base_rating + nf_length_surcharge(length);
}

static int longest_wanted(const ChainFinder *finder)
{
    int length = 0;
    while (length < LONGEST &&
           nf_search_wants(finder->search, rating_of(finder, length + 2), length + 2))
        length += 2;
    return length;
}

/* In a loop one end of every weak link is true, so each eliminates as a chain's two ends do. */
static NfCandidateSet loop_eliminations(const ChainFinder *finder, NfLinkState end,
                                        NfCandidateSet eliminations)
{
    const NfChainTree *tree = &finder->tree;
    NfLinkState state = tree->previous[end];
    for (; tree->lengths[state] > 1; state = tree->previous[tree->previous[state]]) {
        NfCandidateSet between = nf_link_state_node(&finder->graph, state)->excluded;
        nf_candidates_intersect(
            &between, &nf_link_state_node(&finder->graph, tree->previous[state])->excluded);
        nf_candidates_merge(&eliminations, &between);
    }
    return eliminations;
}

static void try_chain(ChainFinder *finder, const NfNode *first, NfLinkState end)
{
    const NfNode *last = nf_link_state_node(&finder->graph, end);
    const bool closed =
        nf_cells_within(last->cells, nf_candidates_cells_of(&first->excluded, last->digit));
    NfCandidateSet eliminations = first->excluded;
    if (!nf_candidates_intersect(&eliminations, &last->excluded) && !closed)
        return;
    if (closed)
        eliminations = loop_eliminations(finder, end, eliminations);
    if (!nf_cells_any(nf_candidates_cells(&eliminations)))
        return;

    NfStep step = nf_search_step(finder->search, NF_PATTERN_CHAIN);
    step.length = finder->tree.lengths[end];
    step.rating = rating_of(finder, step.length);
    step.eliminations = eliminations;
    if (first == last && nf_cells_single(first->cells))
        step.placement = (NfCandidate){nf_cells_first(first->cells), first->digit};
    step.proof.form = closed ? NF_PROOF_LOOP : NF_PROOF_CHAIN;
    nf_chain_tree_prove(&finder->tree, &finder->graph, end, &step.proof);
    nf_search_offer_plainest(finder->search, &step);
}

static void find_chains(NfSearch *search, NfLinkKinds kinds)
{
    ChainFinder finder = {.search = search};
    nf_link_graph_init(&finder.graph, search->position, kinds);
    nf_chain_tree_init(&finder.tree, &finder.graph);
    int longest = longest_wanted(&finder);
    for (int node = 0; node < finder.graph.node_count; node++) {
        if (!nf_search_wants(search, rating_of(&finder, longest), longest))
            longest = longest_wanted(&finder);
        nf_chain_tree_grow(&finder.tree, &finder.graph, nf_link_state(node, false), longest);
        for (int i = 0; i < finder.tree.count; i++) {
            /* A chain reads the same from either end, so the later node may leave it out. */
            const NfLinkState end = finder.tree.reached[i];
            if (nf_link_state_holds(end) && end > nf_link_state(node, false) &&
                finder.tree.lengths[end] >= SHORTEST)
                try_chain(&finder, &finder.graph.nodes[node], end);
        }
    }
    nf_chain_tree_clear(&finder.tree);
    nf_link_graph_clear(&finder.graph);
}

/* Below, = is a strong link (one end at least is true) and - a weak one (one at most). On 4, with
 * strong links in row 1, column 4 and column 8:
 *
 *     r1c1 = r1c5 - r3c4 = r7c4 - r7c8 = r5c8
 *
 * One end of the chain is 4, so r5c1, which sees both, is not. */
void nf_find_x_chains(NfSearch *search)
{
    find_chains(search, NF_STRONG_IN_HOUSES | NF_WEAK_IN_HOUSES);
}

/* Each of r1c1{1,2}, r1c5{2,3}, r6c5{3,4} and r6c8{1,4} sees the next. If the first is not 1, they
 * are 2, 3, 4 and 1 in turn. So r1c8 and r6c1, which see both ends, lose 1. */
void nf_find_xy_chains(NfSearch *search)
{
    find_chains(search, NF_STRONG_IN_CELLS | NF_WEAK_IN_HOUSES);
}

/* Take r1c1{1,2}, where column 5 has 2 only in r1c5 and r6c5, and row 6 has 3 only in r6c5 and
 * r6c1:
 *
 *     1 in r1c1 = 2 in r1c1 - 2 in r1c5 = 2 in r6c5 - 3 in r6c5 = 3 in r6c1
 *
 * Either r1c1 is 1 or r6c1 is 3, so r6c1 loses 1. */
void nf_find_aics(NfSearch *search)
{
    find_chains(search, NF_PLAIN_LINKS);
}

/* Row 1 has 4 only in r1c1, r1c4 and r1c5, and column 6 only in r3c6 and r7c6. The two cells that
 * share a box act as one:
 *
 *     r1c1 = (r1c4 or r1c5) - r3c6 = r7c6
 *
 * So r7c1 loses 4. */
void nf_find_grouped_aics(NfSearch *search)
{
    find_chains(search, NF_PLAIN_LINKS | NF_WITH_GROUPS);
}
