/* One digit to a vector, in whatever instructions the compiler has for 128 bits. */
#include "solver/kernel.h"

typedef NfBands Vector;
#define DIGITS_PER_VECTOR 1
#define EACH_DIGIT(a, b, c, d) a, b, c, d

static inline Vector spread(NfBands cells)
{
    return cells;
}

static inline bool any(Vector vector)
{
    return nf_cells_any((NfCellSet)vector);
}

static inline Vector unite(Vector vector)
{
    return vector;
}

/* A single digit has nothing to be combined with. */
#define merge_counts(once, twice)

static inline NfBands cells_holding(const NfGrid *puzzle, NfDigit digit)
{
    return nf_bands_of(nf_grid_cells_with(puzzle, digit));
}

#include "solver/kernels/body.h"

const NfKernel nf_portable_kernel = {"portable", load, propagate, suppose, best_cell};
