/* A flag that one thread sets and the engine's long loops poll. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

/* Zero-initialise it. Wherever the engine takes one, NULL means "never cancelled". */
typedef struct {
    atomic_bool requested;
} NfCancel;

static inline void nf_cancel_request(NfCancel *cancel)
{
    atomic_store_explicit(&cancel->requested, true, memory_order_relaxed);
}

static inline bool nf_cancelled(const NfCancel *cancel)
{
    return cancel != NULL && atomic_load_explicit(&cancel->requested, memory_order_relaxed);
}
