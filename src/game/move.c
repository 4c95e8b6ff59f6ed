#include "game/move.h"

NfMove *nf_move_new(const NfBoard *before, const NfBoard *after)
{
    NfCellSet changed = NF_NO_CELLS;
    for (NfCell cell = 0; cell < NF_CELLS; cell++)
        if (!nf_cell_state_equal(&before->cells[cell], &after->cells[cell]))
            changed |= nf_cells_of(cell);
    if (!nf_cells_any(changed))
        return NULL;

    NfMove *move =
        g_atomic_rc_box_alloc0(sizeof(NfMove) + (gsize)nf_cells_count(changed) * sizeof(NfChange));
    NF_FOR_EACH_CELL (cell, changed)
        move->changes[move->count++] = (NfChange){cell, before->cells[cell], after->cells[cell]};
    return move;
}

NfMove *nf_move_ref(NfMove *move)
{
    return g_atomic_rc_box_acquire(move);
}

void nf_move_unref(NfMove *move)
{
    g_atomic_rc_box_release(move);
}

void nf_move_apply(const NfMove *move, NfBoard *board)
{
    for (int i = 0; i < move->count; i++)
        board->cells[move->changes[i].cell] = move->changes[i].after;
}

void nf_move_revert(const NfMove *move, NfBoard *board)
{
    for (int i = 0; i < move->count; i++)
        board->cells[move->changes[i].cell] = move->changes[i].before;
}
