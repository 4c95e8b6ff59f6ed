#include "solver/kernels/x86.h"

typedef uint32_t Vector __attribute__((vector_size(32), may_alias));
#define DIGITS_PER_VECTOR 2
#define EACH_DIGIT(a, b, c, d) a, b, c, d, (a) + 4, (b) + 4, (c) + 4, (d) + 4

static inline Vector spread(NfBands cells)
{
    return (Vector)_mm256_broadcastsi128_si256((__m128i)cells);
}

static inline bool any(Vector vector)
{
    return !_mm256_testz_si256((__m256i)vector, (__m256i)vector);
}

static inline Vector swapped(Vector vector)
{
    return __builtin_shufflevector(vector, vector, 4, 5, 6, 7, 0, 1, 2, 3);
}

static inline Vector unite(Vector vector)
{
    return vector | swapped(vector);
}

static inline void merge_counts(Vector *once, Vector *twice)
{
    *twice = unite(*twice) | (*once & swapped(*once));
    *once = unite(*once);
}

#include "solver/kernels/body.h"

const NfKernel nf_avx2_kernel = {"avx2", load, propagate, suppose, best_cell};
