#include "game/controls.h"

void nf_controls_reset(NfControls *controls, NfGame *game)
{
    *controls = (NfControls){
        .game = game, .sweeps_notes = controls->sweeps_notes, .typewriter = controls->typewriter};
    if (controls->typewriter)
        nf_controls_select(controls, 0);
}

void nf_controls_select(NfControls *controls, NfCell cell)
{
    controls->selected = nf_cells_of(cell);
    controls->cursor = cell;
    controls->armed = NF_NO_DIGIT;
    controls->pinned = NF_NO_DIGIT;
}

void nf_controls_release(NfControls *controls)
{
    controls->selected = NF_NO_CELLS;
    controls->brush = 0;
    controls->armed = NF_NO_DIGIT;
    controls->pinned = NF_NO_DIGIT;
    controls->stroke = NF_STROKE_NONE;
}

static void place(const NfControls *controls, NfCell cell, NfDigit digit)
{
    NfBoard board = *nf_game_board(controls->game);
    if (board.givens.digits[cell] != NF_NO_DIGIT)
        return;
    nf_board_place(&board, cell, digit, NF_ENTERED);
    if (controls->sweeps_notes)
        nf_board_sweep_notes(&board, cell);
    nf_game_play(controls->game, &board);
}

static void erase(const NfControls *controls, NfCellSet cells)
{
    NfBoard board = *nf_game_board(controls->game);
    nf_board_erase(&board, cells);
    nf_game_play(controls->game, &board);
}

static void toggle_digit(const NfControls *controls, NfCell cell, NfDigit digit)
{
    if (nf_game_board(controls->game)->cells[cell].digit == digit)
        erase(controls, nf_cells_of(cell));
    else
        place(controls, cell, digit);
}

static void toggle_note(const NfControls *controls, NfCellSet cells, NfDigit digit)
{
    NfBoard board = *nf_game_board(controls->game);
    nf_board_set_note(&board, cells, digit, !nf_board_has_note(&board, cells, digit));
    nf_game_play(controls->game, &board);
}

void nf_controls_take_brush(NfControls *controls, NfColor color)
{
    controls->brush = controls->brush == color ? 0 : color;
    controls->armed = NF_NO_DIGIT;
}

void nf_controls_color(NfControls *controls, NfDigit digit)
{
    NfBoard board = *nf_game_board(controls->game);
    nf_board_toggle_color(&board, controls->selected, digit, controls->brush);
    controls->stroke_has_move = nf_game_play(controls->game, &board);
}

/* A stroke's cells all go into one move. */
static void extend_stroke(NfControls *controls, NfCell cell)
{
    NfBoard board = *nf_game_board(controls->game);
    if (controls->stroke == NF_STROKE_COLOR)
        board.cells[cell].color = board.cells[nf_cells_first(controls->selected)].color;
    else
        nf_board_set_note(&board, nf_cells_of(cell), controls->armed,
                          controls->stroke == NF_STROKE_ADD_NOTES);
    const bool taken_back = nf_game_can_redo(controls->game);
    if (controls->stroke_has_move && !taken_back)
        nf_game_amend(controls->game, &board);
    else
        controls->stroke_has_move = nf_game_play(controls->game, &board);
}

static void press_armed(NfControls *controls, NfCell cell, bool as_note)
{
    const NfCellState *state = &nf_game_board(controls->game)->cells[cell];
    controls->cursor = cell;
    if (!as_note || controls->typewriter) {
        toggle_digit(controls, cell, controls->armed);
        return;
    }
    controls->stroke =
        nf_digits_has(state->notes, controls->armed) ? NF_STROKE_REMOVE_NOTES : NF_STROKE_ADD_NOTES;
    controls->stroke_has_move = false;
    extend_stroke(controls, cell);
}

void nf_controls_press(NfControls *controls, NfCell cell, NfPress press)
{
    const NfDigitSet notes = nf_game_board(controls->game)->cells[cell].notes;
    controls->stroke = NF_STROKE_NONE;
    if (controls->armed != NF_NO_DIGIT && press != NF_PRESS_EXTEND) {
        press_armed(controls, cell, controls->notes_mode || press == NF_PRESS_SECONDARY);
        return;
    }

    const NfCellSet others = press == NF_PRESS_EXTEND ? controls->selected : NF_NO_CELLS;
    nf_controls_select(controls, cell);
    controls->selected ^= others;
    controls->stroke = NF_STROKE_SELECT;
    if (controls->brush != 0 && press != NF_PRESS_EXTEND) {
        controls->stroke = NF_STROKE_COLOR;
        nf_controls_color(controls, NF_NO_DIGIT);
    } else if (press == NF_PRESS_DOUBLE && nf_digits_count(notes) == 1) {
        place(controls, cell, nf_digits_first(notes));
    }
}

void nf_controls_drag(NfControls *controls, NfCell cell)
{
    if (controls->stroke == NF_STROKE_NONE)
        return;
    controls->cursor = cell;
    if (controls->stroke == NF_STROKE_SELECT)
        controls->selected |= nf_cells_of(cell);
    else if (controls->armed != NF_NO_DIGIT ||
             (controls->stroke == NF_STROKE_COLOR && nf_cells_any(controls->selected)))
        extend_stroke(controls, cell);
}

static void type_digit(NfControls *controls, NfDigit digit)
{
    const NfCell cell = controls->cursor;
    nf_controls_select(controls, MIN(cell + 1, NF_CELLS - 1));
    place(controls, cell, digit);
}

void nf_controls_digit(NfControls *controls, NfDigit digit, bool as_note)
{
    if (controls->brush != 0)
        nf_controls_color(controls, digit);
    else if (!nf_cells_any(controls->selected))
        controls->armed = controls->armed == digit ? NF_NO_DIGIT : digit;
    else if (controls->typewriter)
        type_digit(controls, digit);
    else if (as_note || controls->notes_mode || nf_cells_several(controls->selected))
        toggle_note(controls, controls->selected, digit);
    else
        toggle_digit(controls, nf_cells_first(controls->selected), digit);
}

void nf_controls_erase(NfControls *controls)
{
    controls->armed = NF_NO_DIGIT;
    erase(controls, controls->selected);
}

void nf_controls_skip(NfControls *controls)
{
    type_digit(controls, NF_NO_DIGIT);
}

void nf_controls_back_up(NfControls *controls)
{
    const NfBoard *board = nf_game_board(controls->game);
    const bool stays = nf_board_digit(board, controls->cursor) != NF_NO_DIGIT;
    nf_controls_select(controls, stays ? controls->cursor : (NfCell)MAX(controls->cursor - 1, 0));
    erase(controls, controls->selected);
}

void nf_controls_move(NfControls *controls, int rows, int columns, bool extend)
{
    const NfCellSet before = controls->selected;
    const NfDigit pinned = MAX(controls->armed, controls->pinned);
    NfCell cell = controls->cursor;
    if (nf_cells_any(before))
        cell = nf_cell_at((nf_cell_row(cell) + rows + NF_SIZE) % NF_SIZE,
                          (nf_cell_column(cell) + columns + NF_SIZE) % NF_SIZE);
    nf_controls_select(controls, cell);
    controls->pinned = pinned;
    if (extend)
        controls->selected |= before;
}

NfDigit nf_controls_lit_digit(const NfControls *controls)
{
    if (controls->pinned != NF_NO_DIGIT)
        return controls->pinned;
    if (!nf_cells_single(controls->selected))
        return controls->armed;
    return nf_board_digit(nf_game_board(controls->game), nf_cells_first(controls->selected));
}
