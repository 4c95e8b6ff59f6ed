#include "store/intake.h"

#include "formats/lines.h"
#include "formats/puzzle-record.h"
#include "formats/reader.h"

#include <glib/gi18n.h>

#define LISTED_PROBLEMS 3

void nf_intake_clear(NfIntake *intake)
{
    g_clear_pointer(&intake->game, nf_record_free);
    g_clear_pointer(&intake->collection, nf_collection_free);
    if (intake->problems != NULL)
        g_string_free(g_steal_pointer(&intake->problems), TRUE);
}

static void add_problem(NfIntake *intake, gint64 line, const char *text)
{
    if (intake->problem_count++ >= LISTED_PROBLEMS)
        return;
    g_string_append(intake->problems, intake->problems->len > 0 ? "\n" : "");
    if (line > 0)
        g_string_append_printf(intake->problems, _("Line %lld: %s"), (long long)line, text);
    else
        g_string_append(intake->problems, text);
}

static NfIntake refuse(const char *text)
{
    NfIntake intake = {.problems = g_string_new(NULL)};
    add_problem(&intake, 0, text);
    return intake;
}

static bool take_next(NfIntake *intake, NfReader *reader)
{
    g_autoptr(GError) error = NULL;
    NfPuzzle puzzle;
    const NfReadResult result = nf_reader_next(reader, &puzzle, &error);
    if (result == NF_READ_PUZZLE)
        nf_collection_add(intake->collection, &puzzle);
    if (result == NF_READ_PUZZLE && intake->game == NULL) {
        intake->game = nf_reader_take_record(reader);
        if (intake->game == NULL)
            intake->game = nf_record_from_puzzle(&puzzle);
        intake->game->played = g_get_real_time() / G_USEC_PER_SEC;
    }
    if (result == NF_READ_PROBLEM)
        add_problem(intake, nf_reader_line(reader), error->message);
    if (!intake->has_near_miss &&
        g_error_matches(error, NF_FORMAT_ERROR, NF_FORMAT_ERROR_NEAR_MISS)) {
        intake->has_near_miss = true;
        intake->near_miss = puzzle.givens;
    }
    return result != NF_READ_END;
}

static NfIntake take_all(NfReader *reader, const char *title, const char *folder,
                         const NfCancel *cancel)
{
    NfIntake intake = {.collection = nf_collection_new(title), .problems = g_string_new(NULL)};
    while (!nf_cancelled(cancel) && take_next(&intake, reader))
        continue;
    const guint unlisted = MAX(intake.problem_count, LISTED_PROBLEMS) - LISTED_PROBLEMS;
    if (unlisted > 0)
        g_string_append_printf(g_string_append_c(intake.problems, '\n'),
                               ngettext("And %u more problem", "And %u more problems", unlisted),
                               unlisted);

    g_autoptr(GError) error = NULL;
    if (intake.collection->count < 2 || nf_cancelled(cancel))
        g_clear_pointer(&intake.collection, nf_collection_free);
    else if (!nf_collection_write(intake.collection, folder, &error))
        g_string_append_printf(intake.problems, "%s%s", intake.problems->len > 0 ? "\n" : "",
                               error->message);
    return intake;
}

NfIntake nf_intake_text(const char *text, const char *folder, const NfCancel *cancel)
{
    if (strlen(text) > NF_MAX_LINE_BYTES)
        return refuse(_("The text is longer than the limit of 1 MiB"));
    g_autoptr(NfReader) reader = nf_reader_new_for_text(text);
    return take_all(reader, _("Pasted Puzzles"), folder, cancel);
}

NfIntake nf_intake_file(GFile *file, const char *folder, const NfCancel *cancel)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, "standard::type,standard::size,standard::display-name",
                          G_FILE_QUERY_INFO_NONE, NULL, &error);
    if (info == NULL)
        return refuse(error->message);
    if (g_file_info_get_file_type(info) != G_FILE_TYPE_REGULAR)
        return refuse(_("This is not an ordinary file"));
    if (g_file_info_get_size(info) > NF_MAX_FILE_BYTES)
        return refuse(nf_file_too_large_text());

    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, &error);
    if (stream == NULL)
        return refuse(error->message);
    g_autoptr(NfReader) reader = nf_reader_new(G_INPUT_STREAM(stream));
    return take_all(reader, g_file_info_get_display_name(info), folder, cancel);
}
