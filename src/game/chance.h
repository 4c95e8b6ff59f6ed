/* Randomness that is different each time. The engine itself only ever takes a seed. */
#pragma once

#include "core/random.h"

#include <glib.h>

static inline guint64 nf_seed_by_chance(void)
{
    return (guint64)g_random_int() << 32 | g_random_int();
}

static inline NfRandom nf_random_by_chance(void)
{
    return nf_random_from_seed(nf_seed_by_chance());
}
