#include "store/gnome-game.h"

#include "formats/puzzle-record.h"
#include "formats/reader.h"
#include "store/folder.h"

static NfRecord *read_gnome_game(const char *data_folder, GCancellable *cancellable)
{
    g_autoptr(GFile) file =
        g_file_new_build_filename(data_folder, "gnome-sudoku", "savefile", NULL);
    g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, NULL);
    g_autoptr(NfReader) reader =
        stream != NULL ? nf_reader_new(G_INPUT_STREAM(stream), cancellable) : NULL;
    NfPuzzle puzzle;
    if (reader == NULL || nf_reader_next(reader, &puzzle, NULL) != NF_READ_PUZZLE)
        return NULL;
    NfRecord *record = nf_record_from_puzzle(&puzzle);
    NfGridLine givens = nf_grid_to_line(&puzzle.givens);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, givens.text, -1);
    g_autofree char *id = g_strdup_printf("gnome-%.20s", digest);
    nf_record_set_id(record, id);
    return record;
}

NfRecord *nf_find_gnome_game(const NfSnapshot *store, GCancellable *cancellable,
                             G_GNUC_UNUSED GError **error)
{
    g_autofree char *flatpak =
        g_build_filename(g_get_home_dir(), ".var/app/org.gnome.Sudoku/data", NULL);
    g_autoptr(NfRecord) record = read_gnome_game(g_get_user_data_dir(), cancellable);
    if (record == NULL)
        record = read_gnome_game(flatpak, cancellable);
    g_autofree char *path = record != NULL ? nf_folder_game_path(store->folder, record->id) : NULL;
    return path != NULL && !g_file_test(path, G_FILE_TEST_EXISTS) ? g_steal_pointer(&record) : NULL;
}
