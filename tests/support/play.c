#include "support/play.h"

NfControls start_game(const char *givens)
{
    const NfGrid grid = grid_of(givens);
    NfControls controls = {.sweeps_notes = true};
    nf_controls_reset(&controls, nf_game_new(nf_record_new(&grid)));
    return controls;
}

void end_game(NfControls *controls)
{
    gpointer game = controls->game;
    g_object_add_weak_pointer(game, &game);
    g_object_unref(controls->game);
    assert_null(game);
}

void enter(NfControls *controls, NfCell cell, NfDigit digit)
{
    nf_controls_select(controls, cell);
    nf_controls_digit(controls, digit, false);
}

const NfCellState *state_of(const NfControls *controls, NfCell cell)
{
    return &nf_game_board(controls->game)->cells[cell];
}

static void edit_whole_board(NfGame *game, NfRandom *random)
{
    NfBoard board = *nf_game_board(game);
    const NfGrid solution = grid_of(EXAMPLE_SOLUTION);
    const int choice = nf_random_below(random, 4);
    if (choice == 0)
        nf_board_fill_notes(&board, NF_ALL_CELLS);
    else if (choice == 1)
        nf_board_clear_notes(&board);
    else if (choice == 2)
        nf_board_complete(&board, &solution, nf_house_cells((NfHouse)nf_random_below(random, 27)));
    else
        nf_board_erase(&board, NF_ALL_CELLS);
    nf_game_play(game, &board);
}

void act_at_random(NfControls *controls, NfRandom *random)
{
    const NfCell cell = (NfCell)nf_random_below(random, NF_CELLS);
    const NfDigit digit = (NfDigit)(1 + nf_random_below(random, NF_SIZE));
    const int choice = nf_random_below(random, 20);
    if (choice < 4)
        nf_controls_press(controls, cell, (NfPress)choice);
    else if (choice < 10)
        nf_controls_digit(controls, digit, choice < 6);
    else if (choice < 12)
        nf_controls_drag(controls, cell);
    else if (choice == 12)
        nf_controls_erase(controls);
    else if (choice == 13)
        nf_controls_move(controls, cell % 3 - 1, digit % 3 - 1, cell % 2);
    else if (choice == 14 && digit <= 2)
        nf_controls_take_brush(controls, (NfColor)(1 + cell % NF_COLORS));
    else if (choice == 14)
        nf_controls_release(controls);
    else if (choice == 15)
        controls->notes_mode = !controls->notes_mode;
    else if (choice < 18)
        nf_game_undo(controls->game);
    else if (choice == 18)
        nf_game_redo(controls->game);
    else
        edit_whole_board(controls->game, random);
}

bool boards_equal(const NfBoard *a, const NfBoard *b)
{
    for (NfCell cell = 0; cell < NF_CELLS; cell++)
        if (!nf_cell_state_equal(&a->cells[cell], &b->cells[cell]))
            return false;
    return nf_grid_equal(&a->givens, &b->givens);
}
