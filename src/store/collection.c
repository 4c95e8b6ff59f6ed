#include "store/collection.h"

#include "formats/cell-token.h"
#include "formats/puzzle-record.h"
#include "store/folder.h"

#include <glib/gi18n.h>

#define MAGIC "ninefold-collection 1"
#define LONGEST_TITLE 200

static void collected_clear(gpointer collected)
{
    g_free(((NfCollected *)collected)->progress);
}

NfCollection *nf_collection_new(const char *title)
{
    NfCollection *collection = g_new0(NfCollection, 1);
    collection->title = g_strdelimit(g_utf8_make_valid(title, -1), "\r\n", ' ');
    if (strlen(collection->title) > LONGEST_TITLE)
        *g_utf8_prev_char(collection->title + LONGEST_TITLE + 1) = '\0';
    collection->puzzles = g_array_new(FALSE, FALSE, sizeof(NfCollected));
    g_array_set_clear_func(collection->puzzles, collected_clear);
    return collection;
}

void nf_collection_free(NfCollection *collection)
{
    g_free(collection->id);
    g_free(collection->title);
    g_array_unref(collection->puzzles);
    g_free(collection);
}

static char *describe_progress(const NfPuzzle *puzzle)
{
    g_autoptr(NfRecord) record = nf_record_from_puzzle(puzzle);
    GString *text = g_string_new(NULL);
    g_string_printf(text, " %" G_GINT64_FORMAT, puzzle->elapsed_ms);
    if (record->moves->len > 0)
        nf_cell_tokens_write(text, record->moves->pdata[0]);
    return g_string_free(text, FALSE);
}

void nf_collection_add(NfCollection *collection, const NfPuzzle *puzzle)
{
    const NfCollected collected = {
        puzzle->givens, nf_puzzle_progress(puzzle) != 0 ? describe_progress(puzzle) : NULL};
    g_array_append_val(collection->puzzles, collected);
    collection->count++;
}

char *nf_collection_path(const char *folder, const char *id)
{
    g_autofree char *name = g_strconcat(id, NF_FOLDER_SUFFIX, NULL);
    return g_build_filename(folder, NF_FOLDER_COLLECTIONS, name, NULL);
}

bool nf_collection_write(NfCollection *collection, const char *folder, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < collection->puzzles->len; i++) {
        const NfCollected *each = &g_array_index(collection->puzzles, NfCollected, i);
        g_string_append(text, nf_grid_to_line(&each->givens).text);
        g_string_append_c(g_string_append(text, each->progress != NULL ? each->progress : ""),
                          '\n');
    }
    g_autofree char *digest =
        g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, (gssize)text->len);
    g_autofree char *header =
        g_strdup_printf(MAGIC "\ntitle %s\ncount %u\n", collection->title, collection->count);
    g_free(collection->id);
    collection->id = g_strdup_printf("%s%.20s", nf_game_id_prefix(NF_GAME_COLLECTED), digest);
    g_autofree char *path = nf_collection_path(folder, collection->id);
    return nf_folder_write_file(path, g_string_prepend(text, header), error);
}

typedef struct {
    GDataInputStream *stream;
    GCancellable *cancellable;
    GError *error;
} Lines;

static char *read_field(Lines *lines, const char *prefix)
{
    g_autofree char *line =
        lines->error == NULL
            ? g_data_input_stream_read_line(lines->stream, NULL, lines->cancellable, &lines->error)
            : NULL;
    return line != NULL && g_str_has_prefix(line, prefix) ? g_strdup(line + strlen(prefix)) : NULL;
}

static bool read_puzzle(Lines *lines, NfCollection *collection)
{
    g_autofree char *line = read_field(lines, "");
    if (line == NULL || strlen(line) < NF_CELLS)
        return false;
    NfCollected collected = {.progress = line[NF_CELLS] != '\0' ? g_strdup(line + NF_CELLS) : NULL};
    line[NF_CELLS] = '\0';
    const bool sound = nf_grid_from_line(&collected.givens, line);
    g_array_append_val(collection->puzzles, collected);
    return sound;
}

static NfCollection *read_collection(Lines *lines, guint most)
{
    g_autofree char *version = read_field(lines, MAGIC);
    g_autofree char *title = read_field(lines, "title ");
    g_autofree char *count_text = read_field(lines, "count ");
    guint64 count = 0;
    if (g_strcmp0(version, "") != 0 || title == NULL || count_text == NULL ||
        !g_ascii_string_to_unsigned(count_text, 10, 1, G_MAXINT, &count, NULL))
        return NULL;

    g_autoptr(NfCollection) collection = nf_collection_new(title);
    collection->count = (guint)count;
    while (collection->puzzles->len < MIN(most, count))
        if (!read_puzzle(lines, collection))
            return NULL;
    return g_steal_pointer(&collection);
}

NfCollection *nf_collection_read(const char *folder, const char *id, guint most,
                                 GCancellable *cancellable, GError **error)
{
    g_autofree char *path = nf_collection_path(folder, id);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, error);
    if (stream == NULL)
        return NULL;
    g_autoptr(GDataInputStream) data = g_data_input_stream_new(G_INPUT_STREAM(stream));
    Lines lines = {data, cancellable};
    NfCollection *collection = read_collection(&lines, most);
    if (collection != NULL)
        collection->id = g_strdup(id);
    else if (lines.error != NULL)
        g_propagate_error(error, lines.error);
    else
        g_set_error_literal(
            error, NF_FORMAT_ERROR, NF_FORMAT_ERROR_MALFORMED,
            _("The collection is damaged, or was kept by a newer version of Ninefold"));
    return collection;
}

NfRecord *nf_collection_new_game(const NfCollection *collection, guint index)
{
    const NfCollected *collected = &g_array_index(collection->puzzles, NfCollected, index);
    const NfBoard start = {collected->givens};
    NfRecord *record = nf_record_new(&collected->givens);
    g_autofree char *id = g_strdup_printf("%s-%u", collection->id, index + 1);
    nf_record_set_id(record, id);
    if (collected->progress == NULL)
        return record;

    char *tokens = NULL;
    NfBoard board = start;
    const guint64 elapsed_ms = g_ascii_strtoull(collected->progress, &tokens, 10);
    record->elapsed_ms = (gint64)MIN(elapsed_ms, NF_LONGEST_GAME_MS / 2);
    if (nf_cell_tokens_read(tokens + (*tokens == ' '), &board))
        nf_record_add_move(record, &start, &board);
    return record;
}

char *nf_collection_of_game(const char *game_id, guint *index)
{
    g_autofree char *id = nf_game_id_of_original(game_id);
    const char *dash = strrchr(id, '-');
    guint64 number = 0;
    if (nf_game_id_origin(id) != NF_GAME_COLLECTED ||
        !g_ascii_string_to_unsigned(dash + 1, 10, 1, G_MAXINT, &number, NULL))
        return NULL;
    *index = (guint)number - 1;
    return g_strndup(id, (gsize)(dash - id));
}
