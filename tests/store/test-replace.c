#include "store/replace.h"
#include "support/check.h"
#include "support/folder.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#define SIZE_LIMIT 4096
#define UNUSUAL_MODE 0604
#define NOBODY 65534

/* Each test runs in a folder of its own, and writes to NAME. */
#define NAME "name"
#define OTHER "other"

static const gsize old_sizes[] = {0, 3, SIZE_LIMIT + 1, 3 * SIZE_LIMIT};

static int enter_folder(void **folder)
{
    *folder = folder_new();
    return g_chdir(*folder);
}

static int leave_folder(void **folder)
{
    g_chmod(*folder, 0700);
    folder_free(*folder);
    return g_chdir("/");
}

static void write_old(const char *name, gsize size)
{
    g_autofree char *text = g_strnfill(size, 'o');
    const int file = g_creat(name, UNUSUAL_MODE);
    assert_int_equal(write(file, text, size), size);
    g_close(file, NULL);
    assert_int_equal(g_chmod(name, UNUSUAL_MODE), 0);
}

static bool write_new(gsize size, GCancellable *cancellable, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(NAME);
    g_autoptr(GBytes) contents = g_bytes_new_take(g_strnfill(size, 'n'), size);
    return nf_file_replace(file, contents, cancellable, error);
}

static void fail_to_write(void)
{
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){SIZE_LIMIT, usual.rlim_max});
    g_autoptr(GError) error = NULL;
    const bool written = write_new(2 * SIZE_LIMIT, NULL, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(written);
    assert_non_null(strstr(error->message, g_strerror(EFBIG)));
}

static void assert_holds(const char *name, gsize size, char letter)
{
    g_autofree char *expected = g_strnfill(size, letter);
    g_autofree char *text = NULL;
    gsize length = 0;
    assert_true(g_file_get_contents(name, &text, &length, NULL));
    assert_int_equal(length, size);
    assert_true(g_str_equal(text, expected));
}

static GStatBuf status_of(const char *name)
{
    GStatBuf status = {0};
    assert_int_equal(g_stat(name, &status), 0);
    return status;
}

static int count_files(void)
{
    g_autoptr(GDir) entries = g_dir_open(".", 0, NULL);
    int count = 0;
    while (g_dir_read_name(entries) != NULL)
        count++;
    return count;
}

/* The target is the file that a write to NAME should reach. */
static void assert_replaced_whole_or_not_at_all(const char *target)
{
    const int files = count_files();
    for (gsize i = 0; i < G_N_ELEMENTS(old_sizes); i++) {
        write_old(target, old_sizes[i]);
        fail_to_write();
        assert_holds(target, old_sizes[i], 'o');
        assert_true(write_new(SIZE_LIMIT, NULL, NULL));
        assert_holds(target, SIZE_LIMIT, 'n');
        assert_int_equal(status_of(target).st_mode & 0777, UNUSUAL_MODE);
        assert_int_equal(count_files(), files);
    }
}

TEST(a_plain_file_is_swapped_for_a_new_one)
{
    write_old(NAME, 1);
    assert_replaced_whole_or_not_at_all(NAME);
    const ino_t before = status_of(NAME).st_ino;
    assert_true(write_new(1, NULL, NULL));
    assert_int_not_equal(status_of(NAME).st_ino, before);
}

TEST(a_symbolic_link_leads_to_its_target)
{
    write_old(OTHER, 1);
    assert_int_equal(symlink(OTHER, NAME), 0);
    assert_replaced_whole_or_not_at_all(OTHER);
    assert_true(g_file_test(NAME, G_FILE_TEST_IS_SYMLINK));
}

TEST(hard_links_stay_one_file)
{
    write_old(OTHER, 1);
    assert_int_equal(link(OTHER, NAME), 0);
    assert_replaced_whole_or_not_at_all(OTHER);
}

TEST(a_read_only_folder_is_no_obstacle)
{
    write_old(NAME, 1);
    assert_int_equal(g_chmod(".", 0500), 0);
    assert_replaced_whole_or_not_at_all(NAME);
}

TEST(a_read_only_file_is_refused)
{
    write_old(NAME, 1);
    assert_int_equal(g_chmod(NAME, 0400), 0);
    g_autoptr(GError) error = NULL;
    assert_false(write_new(2, NULL, &error));
    assert_true(g_error_matches(error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED));
    assert_holds(NAME, 1, 'o');
}

TEST(a_new_name_leaves_no_fragment)
{
    fail_to_write();
    assert_int_equal(count_files(), 0);
    assert_true(write_new(1, NULL, NULL));
    assert_holds(NAME, 1, 'n');
}

TEST(dangling_links_get_a_whole_target_or_none)
{
    assert_int_equal(symlink("between", NAME), 0);
    assert_int_equal(symlink(OTHER, "between"), 0);
    fail_to_write();
    assert_int_equal(count_files(), 2);
    assert_true(write_new(1, NULL, NULL));
    assert_holds(OTHER, 1, 'n');
}

TEST(a_cancelled_write_changes_nothing)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    write_old(NAME, 1);
    g_autoptr(GError) error = NULL;
    assert_false(write_new(2, cancellable, &error));
    assert_true(g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED));
    assert_holds(NAME, 1, 'o');
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, enter_folder, leave_folder)

int main(void)
{
    signal(SIGXFSZ, SIG_IGN);
    /* Nothing is read-only to root. */
    if (getuid() == 0 && (setgid(NOBODY) != 0 || setuid(NOBODY) != 0))
        return 1;
    const struct CMUnitTest tests[] = {
        IN_FOLDER(a_plain_file_is_swapped_for_a_new_one),
        IN_FOLDER(a_symbolic_link_leads_to_its_target),
        IN_FOLDER(hard_links_stay_one_file),
        IN_FOLDER(a_read_only_folder_is_no_obstacle),
        IN_FOLDER(a_read_only_file_is_refused),
        IN_FOLDER(a_new_name_leaves_no_fragment),
        IN_FOLDER(dangling_links_get_a_whole_target_or_none),
        IN_FOLDER(a_cancelled_write_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
