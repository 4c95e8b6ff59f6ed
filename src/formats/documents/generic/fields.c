#include "formats/documents/generic/fields.h"

#define NO_RANK G_MAXINT

static int rank_of(const char *name, const char *names)
{
    for (int rank = 0; *names != '\0'; rank++) {
        const size_t length = strcspn(names, " ");
        if (g_ascii_strncasecmp(name, names, length) == 0 && name[length] == '\0')
            return rank;
        names += length + (names[length] == ' ');
    }
    return NO_RANK;
}

bool nf_name_is(const char *name, const char *names)
{
    return rank_of(name, names) != NO_RANK;
}

bool nf_name_is_no_puzzle(const char *name)
{
    return nf_name_is(name, "solution solutions solved answer move moves history undo redo step "
                            "steps notes candidates");
}

JsonNode *nf_field(JsonNode *object, const char *names)
{
    if (object == NULL || !JSON_NODE_HOLDS_OBJECT(object))
        return NULL;
    JsonNode *best = NULL;
    int best_rank = NO_RANK;
    JsonObjectIter members;
    const char *name = NULL;
    json_object_iter_init(&members, json_node_get_object(object));
    for (JsonNode *member; json_object_iter_next(&members, &name, &member);) {
        const int rank = rank_of(name, names);
        if (rank < best_rank) {
            best = member;
            best_rank = rank;
        }
    }
    return best;
}

JsonNode *nf_field_scalar(JsonNode *object, const char *names)
{
    JsonNode *field = nf_field(object, names);
    if (nf_json_length(field) == 1)
        field = nf_json_member(nf_json_item(field, 0), NF_XML_TEXT);
    return field != NULL && (JSON_NODE_HOLDS_VALUE(field) || JSON_NODE_HOLDS_NULL(field)) ? field
                                                                                          : NULL;
}

bool nf_field_is_set(JsonNode *field)
{
    const char *text = nf_json_string(field);
    return nf_json_number(field, 0) != 0 || (text != NULL && nf_name_is(text, "true yes"));
}

JsonNode *nf_field_list(JsonNode *node)
{
    if (node == NULL || !JSON_NODE_HOLDS_OBJECT(node))
        return nf_json_length(node) > 0 ? node : NULL;
    JsonNode *longest = NULL;
    JsonObjectIter members;
    const char *name = NULL;
    json_object_iter_init(&members, json_node_get_object(node));
    for (JsonNode *member; json_object_iter_next(&members, &name, &member);)
        if (nf_json_length(member) > nf_json_length(longest) && !nf_name_is_no_puzzle(name))
            longest = member;
    return longest;
}
