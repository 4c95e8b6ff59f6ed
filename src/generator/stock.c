#include "generator/stock.h"

static const char stock[NF_TECHNIQUES][NF_STOCK_SIZE][NF_CELLS + 1] = {
#include "generator/stock.inc"
};

NfGrid nf_stock_puzzle(NfTechnique technique, int index)
{
    NfGrid puzzle = {0};
    nf_grid_from_line(&puzzle, stock[technique][index]);
    return puzzle;
}
