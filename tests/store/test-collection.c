#include "store/collection.h"
#include "support/check.h"
#include "support/folder.h"

#define LONGEST_TITLE 200
#define WIDEST_CHARACTER 4

TEST(a_long_title_is_cut_between_characters)
{
    for (gsize lead = LONGEST_TITLE - 12; lead <= LONGEST_TITLE; lead++) {
        g_autofree char *start = g_strnfill(lead, 'a');
        g_autofree char *title = g_strconcat(start, "é数𝟡独 and more", NULL);
        g_autoptr(NfCollection) collection = nf_collection_new(title);
        assert_true(g_utf8_validate(collection->title, -1, NULL));
        assert_true(g_str_has_prefix(title, collection->title));
        assert_in_range(strlen(collection->title), LONGEST_TITLE - WIDEST_CHARACTER + 1,
                        LONGEST_TITLE);
    }
}

TEST(a_stored_title_that_was_cut_within_a_character_opens)
{
    g_autoptr(Folder) folder = folder_new();
    g_autofree char *start = g_strnfill(LONGEST_TITLE - 1, 'a');
    g_autoptr(NfCollection) stored = nf_collection_new("");
    g_free(stored->title);
    stored->title = g_strconcat(start, "\uFFFD", NULL);
    nf_collection_add(stored, &(NfPuzzle){.givens = grid_of(EXAMPLE)});
    assert_true(nf_collection_write(stored, folder, NULL));
    g_autoptr(NfCollection) opened = nf_collection_read(folder, stored->id, 1, NULL, NULL);
    assert_non_null(opened);
    assert_string_equal(opened->title, start);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_title_is_cut_between_characters),
        cmocka_unit_test(a_stored_title_that_was_cut_within_a_character_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
