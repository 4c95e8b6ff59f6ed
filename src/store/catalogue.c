#include "store/catalogue.h"

#include "store/collection.h"
#include "store/gnome-game.h"
#include "store/shelf.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

#define DELETED_SUFFIX ".deleted"

static void item_clear(gpointer data)
{
    NfItem *item = data;
    g_free(item->id);
    g_free(item->text);
}

GArray *nf_items_new(void)
{
    GArray *items = g_array_new(FALSE, TRUE, sizeof(NfItem));
    g_array_set_clear_func(items, item_clear);
    return items;
}

static void list_folder(const char *folder, const char *name, NfItemKind kind, GArray *items)
{
    g_autofree char *directory = g_build_filename(folder, name, NULL);
    g_autoptr(GDir) entries = g_dir_open(directory, 0, NULL);
    for (const char *entry; entries != NULL && (entry = g_dir_read_name(entries)) != NULL;) {
        g_autofree char *path = g_build_filename(directory, entry, NULL);
        GStatBuf status;
        if (!g_str_has_suffix(entry, NF_SHELF_SUFFIX) || g_stat(path, &status) != 0)
            continue;
        NfItem item = {kind, g_strndup(entry, strlen(entry) - strlen(NF_SHELF_SUFFIX)),
                       .written_us = (gint64)status.st_mtim.tv_sec * G_USEC_PER_SEC +
                                     status.st_mtim.tv_nsec / 1000};
        if (nf_shelf_is_id(item.id))
            g_array_append_val(items, item);
        else
            item_clear(&item);
    }
}

static int latest_first(gconstpointer left, gconstpointer right)
{
    const NfItem *a = left;
    const NfItem *b = right;
    if (a->kind != b->kind)
        return (int)b->kind - (int)a->kind;
    return (a->written_us < b->written_us) - (a->written_us > b->written_us);
}

static void describe_game(NfItem *item, const NfRecord *record)
{
    const NfBoard board = nf_record_board(record);
    item->givens = record->givens;
    item->digits = nf_board_digits(&board);
    item->rating = record->rating;
    item->played = record->played;
    item->elapsed_ms = record->elapsed_ms;
}

static void describe_collection(const char *folder, NfItem *item)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(NfCollection) collection = nf_collection_read(folder, item->id, 1, &error);
    item->text = g_strdup(collection != NULL ? collection->title : error->message);
    if (collection == NULL)
        return;
    item->count = collection->count;
    item->givens = g_array_index(collection->puzzles, NfCollected, 0).givens;
}

GArray *nf_catalogue_list(const char *folder)
{
    GArray *items = nf_items_new();
    list_folder(folder, NF_SHELF_COLLECTIONS, NF_ITEM_COLLECTION, items);
    for (guint i = 0; i < items->len; i++)
        describe_collection(folder, &g_array_index(items, NfItem, i));

    g_autoptr(NfRecord) gnome_game = nf_find_gnome_game(folder);
    if (gnome_game != NULL) {
        NfItem item = {NF_ITEM_GNOME_GAME, g_strdup(gnome_game->id)};
        describe_game(&item, gnome_game);
        g_array_append_val(items, item);
    }
    list_folder(folder, NF_SHELF_GAMES, NF_ITEM_GAME, items);
    g_array_sort(items, latest_first);
    return items;
}

void nf_catalogue_fill_in(const char *folder, NfItem *game)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(NfRecord) record = nf_shelf_read(folder, game->id, &error);
    if (record != NULL) {
        describe_game(game, record);
        return;
    }
    game->kind = NF_ITEM_UNREADABLE;
    game->text = g_strdup(error->message);
}

bool nf_catalogue_set_deleted(const char *folder, NfItemKind kind, const char *id, bool deleted,
                              GError **error)
{
    g_autofree char *path = kind == NF_ITEM_COLLECTION ? nf_collection_path(folder, id)
                                                       : nf_shelf_game_path(folder, id);
    g_autofree char *hidden_path = g_strconcat(path, DELETED_SUFFIX, NULL);
    g_autoptr(GFile) from = g_file_new_for_path(deleted ? path : hidden_path);
    g_autoptr(GFile) to = g_file_new_for_path(deleted ? hidden_path : path);
    return g_file_move(from, to, deleted ? G_FILE_COPY_OVERWRITE : G_FILE_COPY_NONE, NULL, NULL,
                       NULL, error);
}

static void purge_folder(const char *folder, const char *name)
{
    g_autofree char *directory = g_build_filename(folder, name, NULL);
    g_autoptr(GDir) entries = g_dir_open(directory, 0, NULL);
    for (const char *entry; entries != NULL && (entry = g_dir_read_name(entries)) != NULL;) {
        g_autofree char *path = g_build_filename(directory, entry, NULL);
        if (g_str_has_suffix(entry, NF_SHELF_SUFFIX DELETED_SUFFIX))
            g_remove(path);
    }
}

void nf_catalogue_purge(const char *folder)
{
    purge_folder(folder, NF_SHELF_COLLECTIONS);
    purge_folder(folder, NF_SHELF_GAMES);
}
