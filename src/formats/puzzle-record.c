#include "formats/puzzle-record.h"

NfRecord *nf_record_from_puzzle(const NfPuzzle *puzzle)
{
    const NfGrid digits = nf_puzzle_digits(puzzle);
    NfBoard board = {puzzle->givens};
    NF_FOR_EACH_CELL (cell, NF_ALL_CELLS & ~nf_grid_filled(&puzzle->givens)) {
        NfCellState *state = &board.cells[cell];
        state->digit = digits.digits[cell];
        state->notes = state->digit == NF_NO_DIGIT ? puzzle->notes[cell] : 0;
        state->struck = state->digit == NF_NO_DIGIT ? puzzle->struck[cell] : 0;
        if (puzzle->notes_are_candidates && state->notes != 0)
            state->struck = nf_grid_allowed(&digits, cell) & (NfDigitSet)~state->notes;
    }
    NfRecord *record = nf_record_new_at(&board);
    record->elapsed_ms = puzzle->elapsed_ms;
    return record;
}

NfPuzzle nf_puzzle_from_record(const NfRecord *record)
{
    const NfBoard board = nf_record_board(record);
    NfPuzzle puzzle = {.givens = record->givens, .elapsed_ms = record->elapsed_ms};
    for (NfCell cell = 0; cell < NF_CELLS; cell++) {
        puzzle.entries.digits[cell] = board.cells[cell].digit;
        puzzle.notes[cell] = board.cells[cell].notes;
        puzzle.struck[cell] = board.cells[cell].digit == NF_NO_DIGIT ? board.cells[cell].struck : 0;
    }
    return puzzle;
}
