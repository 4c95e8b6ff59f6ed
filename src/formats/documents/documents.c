#include "formats/documents/documents.h"

#include "formats/puzzle-record.h"
#include "formats/save.h"
#include "formats/text/one-line.h"

/* Saves can follow one another, as `convert` writes them. */
static bool read_saves(const char *text, NfFindings *findings)
{
    for (text = strstr(text, NF_SAVE_MAGIC); text != NULL;) {
        const char *next = strstr(text + 1, NF_SAVE_MAGIC);
        NfFinding finding = {0};
        finding.record = nf_save_read(text, next != NULL ? (gsize)(next - text) : strlen(text),
                                      &finding.problem);
        if (finding.record != NULL)
            finding.puzzle = nf_puzzle_from_record(finding.record);
        nf_findings_add(findings, &finding);
        text = next;
    }
    return true;
}

static const struct {
    const char *start;
    NfDocumentFunc read;
} documents[] = {
    {NF_SAVE_MAGIC, read_saves}, {"SAVEFILE:", nf_read_solo_save},
    {"ipuz(", nf_read_json},     {"{", nf_read_json},
    {"<", nf_read_xml},
};

NfDocumentFunc nf_document_recognise(const char *line)
{
    line += strspn(line, " \t");
    /* A list with one JSON object to a line may be of any length, so it is not gathered. */
    if (line[0] == '{' && strstr(line, "ipuz") == NULL && nf_runs_recognise(line))
        return NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(documents); i++)
        if (g_str_has_prefix(line, documents[i].start))
            return documents[i].read;
    return NULL;
}
