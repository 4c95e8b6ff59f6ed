#include "store/shelf.h"

#include "formats/save.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define ID_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_"
#define CLOCK_FILE_BYTES 80

bool nf_shelf_is_id(const char *text)
{
    return text[0] != '\0' && text[strspn(text, ID_CHARACTERS)] == '\0';
}

char *nf_shelf_default_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "ninefold", NULL);
}

char *nf_shelf_game_path(const char *folder, const char *id)
{
    g_autofree char *name = g_strconcat(id, NF_SHELF_SUFFIX, NULL);
    return g_build_filename(folder, NF_SHELF_GAMES, name, NULL);
}

bool nf_shelf_write_file(const char *path, const GString *contents, GError **error)
{
    g_autofree char *parent = g_path_get_dirname(path);
    if (g_mkdir_with_parents(parent, 0700) == 0)
        return g_file_set_contents_full(
            path, contents->str, (gssize)contents->len,
            G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600, error);

    const int cause = errno;
    g_autofree char *name = g_filename_display_name(parent);
    g_set_error(error, G_FILE_ERROR, (int)g_file_error_from_errno(cause),
                _("The folder “%s” cannot be made: %s"), name, g_strerror(cause));
    return false;
}

bool nf_shelf_write(const char *folder, const NfRecord *record, GError **error)
{
    g_autofree char *path = nf_shelf_game_path(folder, record->id);
    g_autoptr(GString) text = g_string_new(NULL);
    nf_save_write(record, text);
    return nf_shelf_write_file(path, text, error);
}

NfRecord *nf_shelf_read(const char *folder, const char *id, GError **error)
{
    g_autofree char *path = nf_shelf_game_path(folder, id);
    g_autofree char *text = NULL;
    gsize length = 0;
    if (!g_file_get_contents(path, &text, &length, error))
        return NULL;
    NfRecord *record = nf_save_read(text, length, error);
    if (record != NULL)
        nf_record_set_id(record, id);
    return record;
}

bool nf_shelf_set_current(const char *folder, const char *id, GError **error)
{
    g_autofree char *path = g_build_filename(folder, "current", NULL);
    g_autoptr(GString) text = g_string_new(id);
    return nf_shelf_write_file(path, g_string_append_c(text, '\n'), error);
}

/* Written in place and at one length: replacing a file every second would keep the disk awake. */
void nf_shelf_note_clock(const char *folder, const char *id, gint64 elapsed_ms)
{
    g_autofree char *path = g_build_filename(folder, "clock", NULL);
    g_autofree char *reading = g_strdup_printf("%s %" G_GINT64_FORMAT, id, elapsed_ms);
    g_autofree char *line = g_strdup_printf("%-*s\n", CLOCK_FILE_BYTES - 1, reading);
    const int file = g_open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (file < 0 || write(file, line, strlen(line)) < 0)
        g_debug("The clock was not noted: %s", g_strerror(errno));
    if (file >= 0)
        g_close(file, NULL);
}

static char *read_note(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) ? g_strstrip(text) : g_strdup("");
}

static void catch_up_with_clock(const char *folder, NfRecord *record)
{
    g_autofree char *note = read_note(folder, "clock");
    g_autofree char *prefix = g_strconcat(record->id, " ", NULL);
    gint64 noted = 0;
    if (g_str_has_prefix(note, prefix) &&
        g_ascii_string_to_signed(note + strlen(prefix), 10, 0, NF_LONGEST_GAME_MS, &noted, NULL))
        record->elapsed_ms = MAX(record->elapsed_ms, noted);
}

static void report_unopened(const char *path, const GError *cause, GError **error)
{
    g_autofree char *aside = g_strconcat(path, ".damaged", NULL);
    const bool moved = g_error_matches(cause, NF_FORMAT_ERROR, NF_FORMAT_ERROR_MALFORMED) &&
                       !g_file_test(aside, G_FILE_TEST_EXISTS) && g_rename(path, aside) == 0;
    g_autofree char *name = g_filename_display_name(moved ? aside : path);
    g_set_error(error, cause->domain, cause->code,
                moved ? _("%s. It has been set aside as “%s”.")
                      : _("%s. It has been left untouched in “%s”."),
                cause->message, name);
}

NfRecord *nf_shelf_open(const char *folder, const char *id, GError **error)
{
    g_autofree char *path = nf_shelf_game_path(folder, id);
    g_autoptr(GError) cause = NULL;
    NfRecord *record = nf_shelf_read(folder, id, &cause);
    if (record != NULL)
        catch_up_with_clock(folder, record);
    else if (!g_error_matches(cause, G_FILE_ERROR, G_FILE_ERROR_NOENT))
        report_unopened(path, cause, error);
    return record;
}

NfRecord *nf_shelf_restore(const char *folder, GError **error)
{
    g_autofree char *id = read_note(folder, "current");
    return nf_shelf_is_id(id) ? nf_shelf_open(folder, id, error) : NULL;
}
