/* XML as a JSON tree, so that one search serves both. An element is an object with its attributes,
 * its text and an array for each name among its children. */
#pragma once

#include <json-glib/json-glib.h>

JsonNode *nf_xml_tree_parse(const char *text, GError **error);
