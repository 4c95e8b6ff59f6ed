#include "solver/kernel.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

const NfKernel *nf_kernel_at(int index)
{
    const NfKernel *kernels[3];
    int count = 0;
#ifdef __x86_64__
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                      __builtin_cpu_supports("popcnt");
    if (avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512bw"))
        kernels[count++] = &nf_avx512_kernel;
    if (avx2)
        kernels[count++] = &nf_avx2_kernel;
#endif
    kernels[count++] = &nf_portable_kernel;
    return index < count ? kernels[index] : NULL;
}

static const NfKernel *choose_kernel(void)
{
    const char *wanted = getenv("NINEFOLD_KERNEL");
    for (int i = 0; wanted != NULL && nf_kernel_at(i) != NULL; i++)
        if (strcmp(wanted, nf_kernel_at(i)->name) == 0)
            return nf_kernel_at(i);
    return nf_kernel_at(0);
}

/* Threads that race to fill the cache all write the same answer. */
const NfKernel *nf_kernel(void)
{
    static const NfKernel *_Atomic chosen;
    if (atomic_load_explicit(&chosen, memory_order_relaxed) == NULL)
        atomic_store_explicit(&chosen, choose_kernel(), memory_order_relaxed);
    return atomic_load_explicit(&chosen, memory_order_relaxed);
}
