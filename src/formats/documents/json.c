#include "formats/documents/json.h"

#include "formats/documents/documents.h"

bool nf_read_json(const char *text, NfFindings *findings)
{
    if (strstr(text, "ipuz") == NULL && strstr(text, "\"time_elapsed\"") == NULL &&
        strstr(text, "\"earmarks\"") == NULL)
        return false;
    while ((text = strchr(text, '{')) != NULL) {
        GError *problem = NULL;
        g_autoptr(JsonNode) root = nf_json_parse(&text, &problem);
        if (root == NULL) {
            nf_findings_add(findings, &(NfFinding){.problem = problem});
            break;
        }
        if (nf_json_member(root, "cells") != NULL)
            nf_read_gnome_game(root, findings);
        else
            nf_read_ipuz(root, findings);
    }
    return true;
}
