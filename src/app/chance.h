#pragma once

#include "core/random.h"

#include <glib.h>

/* A sequence that is different each time. */
static inline NfRandom nf_random_by_chance(void)
{
    return nf_random_from_seed((guint64)g_random_int() << 32 | g_random_int());
}
