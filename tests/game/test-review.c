#include "game/review.h"
#include "support/play.h"

static NfReview review_of(const Player *player)
{
    return nf_review(nf_game_record(player->game), NULL);
}

TEST(wrong_entries_and_the_last_correct_position_are_found)
{
    g_auto(Player) player = start_game(EXAMPLE);
    enter(&player, rc(1, 1), 6);
    enter(&player, rc(1, 2), 7);
    enter(&player, rc(1, 3), 3);
    const NfReview review = review_of(&player);
    assert_cells(review.wrong, nf_cells_of(rc(1, 2)));
    assert_int_equal(review.last_correct, 1);
    assert_int_equal(review.solutions, 1);
    assert_grid(&review.solution, EXAMPLE_SOLUTION);
}

TEST(with_several_solutions_the_later_of_two_entries_is_blamed)
{
    g_auto(Player) player = start_game("");
    enter(&player, rc(1, 9), 3);
    enter(&player, rc(5, 5), 8);
    assert_cells(review_of(&player).wrong, NF_NO_CELLS);
    enter(&player, rc(1, 1), 3);
    NfReview review = review_of(&player);
    assert_cells(review.wrong, nf_cells_of(rc(1, 1)));
    assert_int_equal(review.last_correct, 2);
    assert_int_equal(review.solutions, NF_MOST_COUNTED_SOLUTIONS + 1);

    const NfGrid first = review.solution;
    NfRandom random = nf_random_from_seed(1);
    nf_review_pick_another(&review, &random, NULL);
    assert_false(nf_grid_equal(&first, &review.solution));
    assert_int_equal(review.solution.digits[rc(5, 5)], 8);
}

TEST(no_cell_is_blamed_for_a_puzzle_without_a_solution)
{
    g_auto(Player) player = start_game(UNSOLVABLE);
    enter(&player, rc(1, 1), 1);
    assert_int_equal(review_of(&player).verdict, NF_VERDICT_UNSOLVABLE);
    assert_cells(review_of(&player).wrong, NF_NO_CELLS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wrong_entries_and_the_last_correct_position_are_found),
        cmocka_unit_test(with_several_solutions_the_later_of_two_entries_is_blamed),
        cmocka_unit_test(no_cell_is_blamed_for_a_puzzle_without_a_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
