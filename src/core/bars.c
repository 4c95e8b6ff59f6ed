#include "core/bars.h"

NfCellSet nf_bars_cells(const NfBars *bars)
{
    NfCellSet cells = NF_NO_CELLS;
    for (NfCell cell = 0; cell < NF_CELLS; cell++)
        if (nf_bars_in(bars, cell) != 0)
            cells |= nf_cells_of(cell);
    return cells;
}

NfCellSet nf_bars_broken(const NfBars *bars, const NfGrid *grid)
{
    NfCellSet cells = NF_NO_CELLS;
    for (NfCell cell = 0; cell < NF_CELLS; cell++)
        if (nf_digits_has(nf_bars_in(bars, cell), grid->digits[cell]))
            cells |= nf_cells_of(cell);
    return cells;
}
