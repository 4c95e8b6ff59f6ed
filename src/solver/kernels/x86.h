/* What the AVX2 and AVX-512 kernels share. */
#pragma once

#include "solver/kernel.h"

#include <immintrin.h>

static inline uint32_t bytes_equal(const NfDigit *bytes, NfDigit digit)
{
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(
        _mm256_loadu_si256((const __m256i *)bytes), _mm256_set1_epi8((char)digit)));
}

/* The last band is read from five cells before it, so as not to read past the grid. */
static inline NfBands cells_holding(const NfGrid *puzzle, NfDigit digit)
{
    return (NfBands){bytes_equal(puzzle->digits, digit) & NF_BAND_MASK,
                     bytes_equal(puzzle->digits + NF_BAND_CELLS, digit) & NF_BAND_MASK,
                     bytes_equal(puzzle->digits + NF_CELLS - 32, digit) >> (32 - NF_BAND_CELLS)};
}
