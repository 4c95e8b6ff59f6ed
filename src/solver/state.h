/* The solver's picture of a grid: for each digit, the cells in which it can still stand.
 *
 * A band is three rows, and fits the low 27 bits of a word. In octal, a digit of the word is then
 * a triad, the three cells that a row shares with a box:
 *
 *              box 0   box 1   box 2
 *     row 0     0-2     3-5     6-8       bits
 *     row 1     9-11   12-14   15-17
 *     row 2    18-20   21-23   24-26
 *
 * A digit takes 128 bits: its three bands and a spare word that stays zero. So a vector register
 * holds one, two or four whole digits, and three spare digits round the nine up to twelve. */
#pragma once

#include "core/cells.h"

#define NF_BANDS 3
#define NF_BAND_CELLS 27
#define NF_BAND_MASK 0777777777U
#define NF_ROW_MASK 0777U

/* A set of cells, band by band. */
typedef uint32_t NfBands __attribute__((vector_size(16)));
#define NF_ALL_BANDS_INIT                           \
    {                                               \
        NF_BAND_MASK, NF_BAND_MASK, NF_BAND_MASK, 0 \
    }
#define NF_ALL_BANDS ((NfBands)NF_ALL_BANDS_INIT)

/* A decided cell keeps its digit. */
typedef struct {
    _Alignas(64) NfBands places[12];
} NfState;

/* What is left to decide once nothing more follows. */
typedef struct {
    NfBands open;
    NfBands pairs; /* The open cells with two candidates. */
} NfOpenCells;

static inline NfBands nf_bands_of(NfCellSet cells)
{
    return (NfBands){cells[0] & NF_BAND_MASK, (uint32_t)(cells[0] >> NF_BAND_CELLS),
                     (uint32_t)cells[1]};
}

static inline NfCellSet nf_cells_of_bands(NfBands bands)
{
    return (NfCellSet){bands[0] | (uint64_t)bands[1] << NF_BAND_CELLS, bands[2]};
}
