#include "store/results.h"

#include "formats/save.h"
#include "store/folder.h"

#define LINE_VERSION "1"
#define BARS_WORD "barred="

enum {
    VERSION,
    GAME_ID,
    GIVENS,
    RATING,
    FINISHED,
    ELAPSED,
    HELP,
    FIRST_HINT
};

enum {
    UNAIDED,
    HELPED,
    GIVEN_UP
};

/* A line starts with its break, so that one torn by a full disk does not spoil the next. */
char *nf_result_line(const NfRecord *record)
{
    const int help = nf_record_is_given_up(record) ? GIVEN_UP
                     : nf_record_had_help(record)  ? HELPED
                                                   : UNAIDED;
    GString *line = g_string_new(NULL);
    g_string_printf(line,
                    "\n" LINE_VERSION " %s %s %d %" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %d",
                    record->id, nf_grid_to_line(&record->givens).text, record->rating,
                    record->played, record->elapsed_ms, help);
    for (NfTechnique technique = 0; technique < NF_TECHNIQUES; technique++)
        if (record->hints_by_technique[technique] > 0)
            g_string_append_printf(line, " %s=%d", nf_technique_info(technique)->id,
                                   record->hints_by_technique[technique]);
    if (nf_bars_any(&record->bars))
        g_string_append_printf(line, " " BARS_WORD "%s",
                               nf_puzzle_key(&record->givens, &record->bars).text + NF_CELLS);
    return g_string_free(line, FALSE);
}

bool nf_results_append(const char *folder, const char *lines, GError **error)
{
    g_autoptr(GFile) file = g_file_new_build_filename(folder, "results", NULL);
    g_autoptr(GFileOutputStream) stream =
        g_file_append_to(file, G_FILE_CREATE_PRIVATE, NULL, error);
    return stream != NULL &&
           g_output_stream_write_all(G_OUTPUT_STREAM(stream), lines, strlen(lines), NULL, NULL,
                                     error) &&
           g_output_stream_close(G_OUTPUT_STREAM(stream), NULL, error);
}

static bool read_result(const char *line, NfResult *result)
{
    g_auto(GStrv) fields = g_strsplit(line, " ", -1);
    gint64 rating = 0;
    gint64 help = 0;
    if (g_strv_length(fields) < FIRST_HINT || !g_str_equal(fields[VERSION], LINE_VERSION) ||
        !nf_grid_from_line(&result->givens, fields[GIVENS]) ||
        !g_ascii_string_to_signed(fields[HELP], 10, UNAIDED, GIVEN_UP, &help, NULL) ||
        !g_ascii_string_to_signed(fields[RATING], 10, 0, NF_ANY_RATING, &rating, NULL) ||
        !nf_save_read_time(fields[FINISHED], &result->finished) ||
        !g_ascii_string_to_signed(fields[ELAPSED], 10, 0, NF_LONGEST_GAME_MS, &result->elapsed_ms,
                                  NULL))
        return false;
    result->key = nf_puzzle_key(&result->givens, NULL);
    for (GStrv field = fields + FIRST_HINT; *field != NULL; field++) {
        if (g_str_has_prefix(*field, BARS_WORD))
            g_strlcpy(result->key.text + NF_CELLS, *field + strlen(BARS_WORD),
                      NF_KEY_DIGEST_LENGTH + 1);
        else
            nf_save_read_hint_count(*field, result->hints);
    }
    result->rating = (NfRating)rating;
    result->helped = help != UNAIDED;
    result->given_up = help == GIVEN_UP;
    result->game_id = nf_game_id_of_original(fields[GAME_ID]);
    return true;
}

static void result_clear(gpointer result)
{
    g_free(((NfResult *)result)->game_id);
}

/* Takes over the result. `places` has each game's index in the array. */
static void keep_result(GArray *results, GHashTable *places, NfResult result)
{
    gpointer place = NULL;
    if (!g_hash_table_lookup_extended(places, result.game_id, NULL, &place)) {
        g_hash_table_insert(places, result.game_id, GUINT_TO_POINTER(results->len));
        g_array_append_val(results, result);
        return;
    }
    NfResult *earlier = &g_array_index(results, NfResult, GPOINTER_TO_UINT(place));
    g_free(result.game_id);
    result.game_id = earlier->game_id;
    if (earlier->given_up && !result.given_up)
        *earlier = result;
}

static void read_lines(GArray *results, GHashTable *places, char *text, gsize length)
{
    /* A power cut can leave zeros where a line was to go. */
    for (char *zero = text; (zero = memchr(zero, '\0', length - (gsize)(zero - text))) != NULL;)
        *zero = '\n';

    char *rest = NULL;
    for (char *line = strtok_r(text, "\n", &rest); line != NULL;
         line = strtok_r(NULL, "\n", &rest)) {
        NfResult result = {0};
        if (read_result(line, &result))
            keep_result(results, places, result);
    }
}

GArray *nf_results_read(const char *folder, const char *unwritten, GCancellable *cancellable,
                        GError **error)
{
    GArray *results = g_array_new(FALSE, FALSE, sizeof(NfResult));
    g_array_set_clear_func(results, result_clear);
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *path = g_build_filename(folder, "results", NULL);
    gsize length = 0;
    g_autofree char *text = nf_folder_read_file(path, &length, cancellable, error);
    g_autofree char *more = g_strdup(unwritten);
    if (text != NULL)
        read_lines(results, places, text, length);
    read_lines(results, places, more, strlen(more));
    return results;
}

GHashTable *nf_results_finished_puzzles(const GArray *results)
{
    GHashTable *puzzles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < results->len; i++) {
        const NfResult *result = &g_array_index(results, NfResult, i);
        if (!result->given_up)
            g_hash_table_add(puzzles, g_strdup(result->key.text));
    }
    return puzzles;
}
