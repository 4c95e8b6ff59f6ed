#include "formats/reader.h"

#include "formats/documents/documents.h"
#include "formats/lines.h"
#include "formats/text/text.h"

#include <glib/gi18n.h>

struct NfReader {
    NfLines *lines;
    NfFindings findings;
    NfTextParser *text; /* Once the first line has shown that this is no document. */
    bool ended;
    gint64 line;
    NfRecord *record;
};

NfReader *nf_reader_new(GInputStream *stream, GCancellable *cancellable)
{
    NfReader *reader = g_new0(NfReader, 1);
    reader->lines = nf_lines_new(stream, cancellable);
    reader->findings = nf_findings_new();
    return reader;
}

NfReader *nf_reader_new_for_text(const char *text)
{
    g_autoptr(GInputStream) stream =
        g_memory_input_stream_new_from_data(g_strdup(text), (gssize)strlen(text), g_free);
    return nf_reader_new(stream, NULL);
}

void nf_reader_free(NfReader *reader)
{
    nf_lines_free(reader->lines);
    g_clear_pointer(&reader->text, nf_text_parser_free);
    g_clear_pointer(&reader->record, nf_record_free);
    nf_findings_clear(&reader->findings);
    g_free(reader);
}

static const char *next_line(NfReader *reader, bool *failed)
{
    GError *error = NULL;
    const char *line = nf_lines_next(reader->lines, &error);
    reader->findings.line = nf_lines_number(reader->lines);
    *failed = error != NULL;
    if (*failed)
        nf_findings_add(&reader->findings,
                        &(NfFinding){.problem = error, .line = reader->findings.line});
    return line;
}

/* The text keeps the empty lines before it, so that its parser counts lines rightly. */
static bool gather_document(NfReader *reader, const char *line, GString *document)
{
    bool failed = false;
    for (gint64 i = 1; i < MIN(nf_lines_number(reader->lines), NF_MAX_FILE_BYTES); i++)
        g_string_append_c(document, '\n');
    for (; line != NULL && document->len <= NF_MAX_FILE_BYTES; line = next_line(reader, &failed))
        g_string_append_c(g_string_append(document, line), '\n');
    if (document->len > NF_MAX_FILE_BYTES)
        nf_found_problem(&reader->findings, NF_FORMAT_ERROR_TOO_LARGE, "%s",
                         nf_file_too_large_text());
    return !failed && document->len <= NF_MAX_FILE_BYTES;
}

static void read_as_text(NfReader *reader, char *document)
{
    reader->text = nf_text_parser_new(&reader->findings);
    for (char *end; (end = strchr(document, '\n')) != NULL; document = end + 1) {
        *end = '\0';
        reader->findings.line++;
        nf_text_parser_feed(reader->text, document);
    }
    nf_text_parser_finish(reader->text);
}

static void read_document(NfReader *reader, const char *first_line, NfDocumentFunc read)
{
    g_autoptr(GString) document = g_string_new(NULL);
    reader->ended = true;
    if (!gather_document(reader, first_line, document))
        return;
    reader->findings.line = 0;
    if (!read(document->str, &reader->findings))
        read_as_text(reader, document->str);
}

static void read_line(NfReader *reader)
{
    bool failed = false;
    const char *line = next_line(reader, &failed);
    if (line == NULL) {
        reader->ended = !failed;
        if (reader->text != NULL)
            nf_text_parser_finish(reader->text);
        return;
    }
    if (reader->text == NULL) {
        const NfDocumentFunc read = nf_document_recognise(line);
        if (read != NULL)
            read_document(reader, line, read);
        if (read != NULL || line[strspn(line, " ")] == '\0')
            return;
        reader->text = nf_text_parser_new(&reader->findings);
    }
    nf_text_parser_feed(reader->text, line);
}

NfReadResult nf_reader_next(NfReader *reader, NfPuzzle *puzzle, GError **error)
{
    NfFinding finding;
    while (!nf_findings_take(&reader->findings, &finding)) {
        if (!reader->ended) {
            read_line(reader);
        } else if (!reader->findings.any) {
            reader->findings.line = 0;
            nf_found_problem(&reader->findings, NF_FORMAT_ERROR_EMPTY, "%s",
                             _("No puzzle was found"));
        } else {
            return NF_READ_END;
        }
    }
    g_clear_pointer(&reader->record, nf_record_free);
    reader->record = finding.record;
    reader->line = finding.line;
    *puzzle = finding.puzzle;
    if (finding.problem == NULL)
        return NF_READ_PUZZLE;
    g_propagate_error(error, finding.problem);
    return NF_READ_PROBLEM;
}

NfRecord *nf_reader_take_record(NfReader *reader)
{
    return g_steal_pointer(&reader->record);
}

gint64 nf_reader_line(const NfReader *reader)
{
    return reader->line;
}

bool nf_reader_ready(const NfReader *reader)
{
    return reader->findings.items->len > 0 || nf_lines_ready(reader->lines);
}

const char *nf_file_too_large_text(void)
{
    return _("The file is larger than the limit of 64 MiB");
}
