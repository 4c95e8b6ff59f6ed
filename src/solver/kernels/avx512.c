#include "solver/kernels/x86.h"

typedef uint32_t Vector __attribute__((vector_size(64), may_alias));
#define DIGITS_PER_VECTOR 4
#define EACH_DIGIT(a, b, c, d)                                                                    \
    a, b, c, d, (a) + 4, (b) + 4, (c) + 4, (d) + 4, (a) + 8, (b) + 8, (c) + 8, (d) + 8, (a) + 12, \
        (b) + 12, (c) + 12, (d) + 12

/* Each digit changes places with the one that is this many further on. */
#define ROTATED(vector, digits) \
    (Vector) _mm512_alignr_epi32((__m512i)(vector), (__m512i)(vector), 4 * (digits))

static inline Vector spread(NfBands cells)
{
    return (Vector)_mm512_broadcast_i32x4((__m128i)cells);
}

static inline bool any(Vector vector)
{
    return _mm512_test_epi32_mask((__m512i)vector, (__m512i)vector) != 0;
}

static inline Vector unite(Vector vector)
{
    return vector | ROTATED(vector, 1) | ROTATED(vector, 2) | ROTATED(vector, 3);
}

static inline void merge_counts(Vector *once, Vector *twice)
{
    const Vector a = *once;
    const Vector b = ROTATED(a, 1);
    const Vector c = ROTATED(a, 2);
    const Vector d = ROTATED(a, 3);
    *twice = unite(*twice) | (a & b) | (c & d) | ((a | b) & (c | d));
    *once = a | b | c | d;
}

#include "solver/kernels/body.h"

const NfKernel nf_avx512_kernel = {"avx512", load, propagate, suppose, best_cell};
