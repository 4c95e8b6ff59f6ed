/* The fields of a document of no known format, which go by many names. A list of names is in
 * lower case, parted by spaces, and the best comes first. */
#pragma once

#include "formats/documents/json-tree.h"

/* In a tree made from XML, the member that has an element's text. */
#define NF_XML_TEXT "#text"

bool nf_name_is(const char *name, const char *names);

/* Whether it names what has cells or digits too, but is not a puzzle. */
bool nf_name_is_no_puzzle(const char *name);

/* Each returns NULL if there is no such field. */
JsonNode *nf_field(JsonNode *object, const char *names);

/* A string, number or null, whether it is a member, an attribute or a child element's text. */
JsonNode *nf_field_scalar(JsonNode *object, const char *names);

/* The node itself if it is an array, or else the longest array among its members. */
JsonNode *nf_field_list(JsonNode *node);

/* Whether a flag, which may be NULL, says yes. */
bool nf_field_is_set(JsonNode *field);
