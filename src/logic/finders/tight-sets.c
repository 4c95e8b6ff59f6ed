#include "logic/finders/tight-sets.h"

typedef struct {
    const NfIndexSet *options;
    int limit;
    NfTightSets *found;
} Query;

static void choose(const Query *query, unsigned available, int wanted, NfIndexSet items,
                   NfIndexSet options)
{
    if (wanted == 0) {
        query->found->sets[query->found->count].items = items;
        query->found->sets[query->found->count++].options = options;
        return;
    }
    while (available != 0) {
        const int item = __builtin_ctz(available);
        const NfIndexSet joined = options | query->options[item];
        available &= available - 1;
        if (nf_digits_count(joined) <= query->limit)
            choose(query, available, wanted - 1, items | (NfIndexSet)(1U << item), joined);
    }
}

void nf_find_tight_sets(const NfIndexSet options[NF_SIZE], int size, int limit, NfTightSets *found)
{
    unsigned available = 0;
    for (int item = 0; item < NF_SIZE; item++) {
        const int count = nf_digits_count(options[item]);
        available |= (unsigned)(count >= 2 && count <= limit) << item;
    }
    found->count = 0;
    if (nf_digits_count((NfIndexSet)available) >= size)
        choose(&(Query){options, limit, found}, available, size, 0, 0);
}
