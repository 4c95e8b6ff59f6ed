/* The search of a JSON or XML document for puzzles. */
#pragma once

#include "formats/documents/json-tree.h"
#include "formats/findings.h"

/* Returns false, having added nothing, if there is none that the text reader would miss. */
bool nf_read_tree(JsonNode *root, NfFindings *findings);
