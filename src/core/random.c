/* The sequence is SplitMix64 (Steele, Lea and Flood, 2014): a counter passed through a mixer. */
#include "core/random.h"

static uint64_t mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBULL;
    return bits ^ (bits >> 31);
}

NfRandom nf_random_from_seed(uint64_t seed)
{
    return (NfRandom){seed};
}

NfRandom nf_random_stream(uint64_t seed, uint64_t stream)
{
    return (NfRandom){mix(mix(seed) + stream)};
}

uint64_t nf_random_next(NfRandom *random)
{
    random->state += 0x9E3779B97F4A7C15ULL;
    return mix(random->state);
}

int nf_random_below(NfRandom *random, int bound)
{
    return (int)(((nf_random_next(random) >> 32) * (uint64_t)bound) >> 32);
}

void nf_random_shuffle(NfRandom *random, uint8_t *items, int count)
{
    for (int last = count - 1; last > 0; last--) {
        const int chosen = nf_random_below(random, last + 1);
        const uint8_t item = items[chosen];
        items[chosen] = items[last];
        items[last] = item;
    }
}
