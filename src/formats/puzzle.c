#include "formats/puzzle.h"

G_DEFINE_QUARK(nf_format_error, nf_format_error)

NfGrid nf_puzzle_digits(const NfPuzzle *puzzle)
{
    NfGrid digits = puzzle->entries;
    NF_FOR_EACH_CELL (cell, nf_grid_filled(&puzzle->givens))
        digits.digits[cell] = puzzle->givens.digits[cell];
    return digits;
}

NfPosition nf_puzzle_position(const NfPuzzle *puzzle)
{
    NfPosition position;
    nf_position_init(&position, &puzzle->givens);
    NF_FOR_EACH_CELL (cell, nf_grid_filled(&puzzle->entries) & position.empty)
        nf_position_place(&position, cell, puzzle->entries.digits[cell]);
    if (!puzzle->notes_are_candidates)
        return position;
    NF_FOR_EACH_CELL (cell, position.empty)
        NF_FOR_EACH_DIGIT (digit, position.candidates[cell] & ~puzzle->notes[cell])
            nf_position_eliminate(&position, nf_cells_of(cell), digit);
    return position;
}

void nf_puzzle_take_candidates(NfPuzzle *puzzle, const NfPosition *position)
{
    for (NfCell cell = 0; cell < NF_CELLS; cell++)
        puzzle->notes[cell] = position->candidates[cell];
    puzzle->notes_are_candidates = true;
}
