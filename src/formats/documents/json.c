#include "formats/documents/json.h"

#include "formats/documents/documents.h"

#include <glib/gi18n.h>

/* Where the object that starts the text ends, or NULL if it is nested too deep. The parser
 * recurses, so this comes first. Single quotes and comments, which could hide a bracket, end it. */
static const char *end_of_object(const char *at)
{
    int depth = 0;
    for (bool quoted = false; *at != '\0'; at++) {
        if (quoted && *at == '\\' && at[1] != '\0')
            at++;
        else if (*at == '"')
            quoted = !quoted;
        else if (!quoted && (*at == '\'' || *at == '/' || *at == '#'))
            return at;
        else if (!quoted && (*at == '{' || *at == '['))
            depth++;
        else if (!quoted && (*at == '}' || *at == ']') && --depth == 0)
            return at + 1;
        if (depth > NF_MAX_NESTING)
            return NULL;
    }
    return at;
}

static bool read_object(const char *start, const char *end, NfFindings *findings)
{
    g_autoptr(JsonParser) parser = json_parser_new_immutable();
    g_autoptr(GError) error = NULL;
    if (!json_parser_load_from_data(parser, start, end - start, &error) ||
        json_parser_get_root(parser) == NULL) {
        nf_found_problem(findings, NF_FORMAT_ERROR_MALFORMED, _("The JSON is malformed: %s"),
                         error != NULL ? error->message : "");
        return false;
    }
    JsonNode *root = json_parser_get_root(parser);
    if (nf_json_member(root, "cells") != NULL)
        nf_read_gnome_game(root, findings);
    else
        nf_read_ipuz(root, findings);
    return true;
}

bool nf_read_json(const char *text, NfFindings *findings)
{
    if (strstr(text, "ipuz") == NULL && strstr(text, "\"time_elapsed\"") == NULL &&
        strstr(text, "\"earmarks\"") == NULL)
        return false;
    for (const char *start = strchr(text, '{'); start != NULL;) {
        const char *end = end_of_object(start);
        if (end == NULL)
            nf_found_deep_nesting(findings);
        start = end != NULL && read_object(start, end, findings) ? strchr(end, '{') : NULL;
    }
    return true;
}
