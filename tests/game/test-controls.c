#include "support/play.h"

TEST(the_same_digit_again_clears_the_cell_and_givens_stay)
{
    g_auto(NfControls) controls = start_game(EXAMPLE);
    enter(&controls, rc(1, 1), 6);
    assert_int_equal(state_of(&controls, rc(1, 1))->digit, 6);
    enter(&controls, rc(1, 1), 6);
    assert_int_equal(state_of(&controls, rc(1, 1))->digit, NF_NO_DIGIT);
    enter(&controls, rc(1, 4), 6);
    assert_int_equal(nf_board_digit(nf_game_board(controls.game), rc(1, 4)), 7);
    assert_int_equal(nf_game_record(controls.game)->position, 2);
}

TEST(several_selected_cells_take_notes)
{
    g_auto(NfControls) controls = start_game(EXAMPLE);
    nf_controls_press(&controls, rc(1, 1), NF_PRESS_PLAIN);
    nf_controls_digit(&controls, 4, true);
    nf_controls_press(&controls, rc(1, 2), NF_PRESS_EXTEND);
    nf_controls_digit(&controls, 4, false);
    assert_int_equal(state_of(&controls, rc(1, 1))->notes, nf_digits_of(4));
    assert_int_equal(state_of(&controls, rc(1, 2))->notes, nf_digits_of(4));
    nf_controls_digit(&controls, 4, false);
    assert_int_equal(state_of(&controls, rc(1, 2))->notes, 0);
}

TEST(swept_notes_return_with_undo_and_with_erase)
{
    g_auto(NfControls) controls = start_game(EXAMPLE);
    nf_controls_select(&controls, rc(1, 2));
    nf_controls_digit(&controls, 4, true);
    enter(&controls, rc(1, 1), 4);
    assert_int_equal(state_of(&controls, rc(1, 2))->notes, 0);
    nf_game_undo(controls.game);
    assert_int_equal(state_of(&controls, rc(1, 2))->notes, nf_digits_of(4));
    nf_game_redo(controls.game);
    nf_controls_erase(&controls);
    assert_int_equal(state_of(&controls, rc(1, 2))->notes, nf_digits_of(4));
}

TEST(a_cells_own_notes_return_when_its_digit_goes)
{
    g_auto(NfControls) controls = start_game(EXAMPLE);
    nf_controls_select(&controls, rc(1, 1));
    nf_controls_digit(&controls, 4, true);
    nf_controls_digit(&controls, 5, false);
    nf_controls_digit(&controls, 6, false);
    assert_int_equal(state_of(&controls, rc(1, 1))->notes, 0);
    nf_controls_erase(&controls);
    assert_int_equal(state_of(&controls, rc(1, 1))->notes, nf_digits_of(4));
    nf_controls_erase(&controls);
    assert_true(nf_cell_state_equal(state_of(&controls, rc(1, 1)), &(NfCellState){0}));
}

TEST(erase_with_an_armed_digit_only_disarms)
{
    g_auto(NfControls) controls = start_game(EXAMPLE);
    enter(&controls, rc(1, 1), 6);
    nf_controls_release(&controls);
    nf_controls_digit(&controls, 3, false);
    nf_controls_erase(&controls);
    assert_int_equal(state_of(&controls, rc(1, 1))->digit, 6);
    assert_int_equal(controls.armed, NF_NO_DIGIT);
}

TEST(an_armed_digit_stays_lit_while_the_keys_move)
{
    g_auto(NfControls) controls = start_game(EXAMPLE);
    nf_controls_digit(&controls, 3, false);
    for (int i = 0; i < 4; i++)
        nf_controls_move(&controls, 0, 1, false);
    assert_int_equal(nf_controls_lit_digit(&controls), 3);
    nf_controls_press(&controls, rc(1, 4), NF_PRESS_PLAIN);
    assert_int_equal(nf_controls_lit_digit(&controls), 7);
}

TEST(colouring_adds_no_note_to_a_cell_that_has_some)
{
    g_auto(NfControls) controls = start_game(EXAMPLE);
    nf_controls_select(&controls, rc(1, 1));
    nf_controls_digit(&controls, 4, true);
    nf_controls_take_brush(&controls, 1);
    nf_controls_digit(&controls, 1, false);
    assert_int_equal(state_of(&controls, rc(1, 1))->notes, nf_digits_of(4));
}

TEST(a_drag_with_an_armed_digit_is_one_move)
{
    g_auto(NfControls) controls = start_game(EXAMPLE);
    nf_controls_digit(&controls, 5, false);
    nf_controls_press(&controls, rc(1, 4), NF_PRESS_SECONDARY);
    for (int column = 3; column >= 1; column--)
        nf_controls_drag(&controls, rc(1, column));
    assert_true(nf_board_has_note(nf_game_board(controls.game), nf_cells_pick(NF_ALL_CELLS, 7), 5));
    assert_int_equal(nf_game_record(controls.game)->position, 1);
}

TEST(a_drag_leaves_earlier_moves_alone_when_its_own_is_undone)
{
    g_auto(NfControls) controls = start_game(EXAMPLE);
    enter(&controls, rc(9, 1), 5);
    nf_controls_release(&controls);
    nf_controls_digit(&controls, 4, false);
    nf_controls_press(&controls, rc(1, 1), NF_PRESS_SECONDARY);
    nf_game_undo(controls.game);
    nf_controls_drag(&controls, rc(1, 2));
    nf_game_undo(controls.game);
    assert_int_equal(state_of(&controls, rc(9, 1))->digit, 5);
}

TEST(a_typewriter_takes_a_puzzle_in_81_keystrokes)
{
    g_auto(NfControls) controls = start_game("");
    controls.typewriter = true;
    nf_controls_reset(&controls, controls.game);
    nf_controls_digit(&controls, 9, false);
    nf_controls_back_up(&controls);
    for (const char *key = EXAMPLE; *key != '\0'; key++) {
        if (*key == '.')
            nf_controls_skip(&controls);
        else
            nf_controls_digit(&controls, (NfDigit)(*key - '0'), false);
    }
    const NfGrid typed = nf_board_digits(nf_game_board(controls.game));
    assert_grid(&typed, EXAMPLE);
}

TEST(after_random_play_the_history_leads_back_and_forth)
{
    g_auto(NfControls) controls = start_game(EXAMPLE);
    NfRandom random = nf_random_from_seed(4);
    for (int i = 0; i < 100000; i++)
        act_at_random(&controls, &random);
    const NfBoard last = *nf_game_board(controls.game);
    const NfBoard replayed = nf_record_board(nf_game_record(controls.game));
    const guint position = nf_game_record(controls.game)->position;
    assert_true(position > 1000 && boards_equal(&last, &replayed));

    nf_game_go_to(controls.game, 0);
    assert_true(boards_equal(nf_game_board(controls.game), &(NfBoard){.givens = grid_of(EXAMPLE)}));
    nf_game_go_to(controls.game, position);
    assert_true(boards_equal(nf_game_board(controls.game), &last));
}

TEST(the_clock_counts_only_while_it_runs)
{
    g_auto(NfControls) controls = start_game(EXAMPLE);
    g_usleep(3000);
    assert_int_equal(nf_game_elapsed_ms(controls.game), 0);
    nf_game_set_clock_running(controls.game, true);
    g_usleep(3000);
    nf_game_set_clock_running(controls.game, false);
    const gint64 stopped_at = nf_game_elapsed_ms(controls.game);
    g_usleep(3000);
    assert_true(stopped_at > 0);
    assert_int_equal(nf_game_elapsed_ms(controls.game), stopped_at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_digit_again_clears_the_cell_and_givens_stay),
        cmocka_unit_test(several_selected_cells_take_notes),
        cmocka_unit_test(swept_notes_return_with_undo_and_with_erase),
        cmocka_unit_test(a_cells_own_notes_return_when_its_digit_goes),
        cmocka_unit_test(erase_with_an_armed_digit_only_disarms),
        cmocka_unit_test(an_armed_digit_stays_lit_while_the_keys_move),
        cmocka_unit_test(colouring_adds_no_note_to_a_cell_that_has_some),
        cmocka_unit_test(a_drag_with_an_armed_digit_is_one_move),
        cmocka_unit_test(a_drag_leaves_earlier_moves_alone_when_its_own_is_undone),
        cmocka_unit_test(a_typewriter_takes_a_puzzle_in_81_keystrokes),
        cmocka_unit_test(after_random_play_the_history_leads_back_and_forth),
        cmocka_unit_test(the_clock_counts_only_while_it_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
