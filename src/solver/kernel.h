/* The solver's inner loops, built once for each kind of CPU. All give the very same results. */
#pragma once

#include "core/grid.h"
#include "solver/state.h"

typedef struct NfKernel {
    const char *name;

    /* Every digit may stand in its own cells and in the empty ones. */
    void (*load)(NfState *state, const NfGrid *puzzle);

    /* Removes candidates until nothing more follows. Returns false at a contradiction. */
    bool (*propagate)(NfState *state, NfOpenCells *left);

    /* The same after one cell is given a digit, into a state of its own. */
    bool (*suppose)(const NfState *from, NfCell cell, NfDigit digit, NfState *to,
                    NfOpenCells *left);

    /* The open cell whose choice should settle the most: one with two candidates, if any has. */
    NfCell (*best_cell)(const NfState *state, const NfOpenCells *left);
} NfKernel;

/* The kernels that this CPU can run, fastest first. Returns NULL after the last. */
const NfKernel *nf_kernel_at(int index);

/* The fastest, or the one that NINEFOLD_KERNEL names if this CPU can run it. */
const NfKernel *nf_kernel(void);

extern const NfKernel nf_avx512_kernel;
extern const NfKernel nf_avx2_kernel;
extern const NfKernel nf_portable_kernel;
