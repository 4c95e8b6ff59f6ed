#include "formats/puzzle.h"
#include "store/shelf.h"
#include "store/store.h"
#include "support/folder.h"
#include "support/play.h"

#include <glib/gstdio.h>

static char *save_game(const char *folder)
{
    g_auto(NfControls) controls = start_game(EXAMPLE);
    g_autoptr(NfStore) store = nf_store_new(folder);
    nf_store_follow(store, controls.game);
    enter(&controls, rc(1, 1), 6);
    enter(&controls, rc(1, 2), 4);
    nf_game_undo(controls.game);
    assert_true(nf_store_flush(store));
    return g_strdup(nf_game_record(controls.game)->id);
}

TEST(the_last_game_returns_with_its_history_and_clock)
{
    g_autoptr(Folder) folder = folder_new();
    g_autofree char *older = save_game(folder);
    g_autofree char *id = save_game(folder);
    nf_shelf_note_clock(folder, id, 61000);
    g_autoptr(NfRecord) record = nf_shelf_restore(folder, NULL);
    assert_string_equal(record->id, id);
    assert_int_equal(record->position, 1);
    assert_int_equal(record->moves->len, 2);
    assert_int_equal(record->elapsed_ms, 61000);

    g_autoptr(NfRecord) kept = nf_shelf_read(folder, older, NULL);
    assert_non_null(kept);
}

static void assert_not_restored(const char *contents, const char *suffix_after)
{
    g_autoptr(Folder) folder = folder_new();
    g_autofree char *id = save_game(folder);
    g_autofree char *path = nf_shelf_game_path(folder, id);
    g_autofree char *path_after = g_strconcat(path, suffix_after, NULL);
    g_autoptr(GError) error = NULL;
    g_autofree char *kept = NULL;
    assert_true(g_file_set_contents(path, contents, -1, NULL));
    assert_null(nf_shelf_restore(folder, &error));
    assert_non_null(strstr(error->message, path_after));
    assert_true(g_file_get_contents(path_after, &kept, NULL, NULL));
    assert_string_equal(kept, contents);
}

TEST(a_damaged_save_is_set_aside_and_a_newer_one_left)
{
    assert_not_restored("", ".damaged");
    assert_not_restored("ninefold-game 1\ngivens 12", ".damaged");
    assert_not_restored("ninefold-game 99\n", "");
}

TEST(games_that_could_not_be_written_are_written_later)
{
    g_autoptr(Folder) folder = folder_new();
    g_autofree char *obstacle = g_build_filename(folder, "games", NULL);
    assert_true(g_file_set_contents(obstacle, "", 0, NULL));
    g_auto(NfControls) first = start_game(EXAMPLE);
    g_auto(NfControls) second = start_game(AMBIGUOUS);
    g_autoptr(NfStore) store = nf_store_new(folder);
    nf_store_follow(store, first.game);
    enter(&first, rc(1, 1), 6);
    nf_store_follow(store, second.game);
    assert_false(nf_store_flush(store));
    assert_non_null(strstr(nf_store_failure(store), obstacle));

    g_remove(obstacle);
    assert_true(nf_store_flush(store));
    g_autoptr(NfRecord) earlier = nf_shelf_read(folder, nf_game_record(first.game)->id, NULL);
    g_autoptr(NfRecord) current = nf_shelf_restore(folder, NULL);
    assert_int_equal(earlier->position, 1);
    assert_grid(&current->givens, AMBIGUOUS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_game_returns_with_its_history_and_clock),
        cmocka_unit_test(a_damaged_save_is_set_aside_and_a_newer_one_left),
        cmocka_unit_test(games_that_could_not_be_written_are_written_later),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
