/* The JSON formats. */
#pragma once

#include "formats/documents/json-tree.h"
#include "formats/findings.h"

void nf_read_gnome_game(JsonNode *root, NfFindings *findings);
void nf_read_ipuz(JsonNode *root, NfFindings *findings);
void nf_write_ipuz(const NfPuzzle *puzzle, GString *text);
