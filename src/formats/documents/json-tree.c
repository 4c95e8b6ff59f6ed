#include "formats/documents/json-tree.h"

JsonNode *nf_json_member(JsonNode *object, const char *name)
{
    if (object == NULL || !JSON_NODE_HOLDS_OBJECT(object))
        return NULL;
    return json_object_get_member(json_node_get_object(object), name);
}

guint nf_json_length(JsonNode *array)
{
    return array != NULL && JSON_NODE_HOLDS_ARRAY(array)
               ? json_array_get_length(json_node_get_array(array))
               : 0;
}

JsonNode *nf_json_item(JsonNode *array, guint index)
{
    return index < nf_json_length(array) ? json_array_get_element(json_node_get_array(array), index)
                                         : NULL;
}

const char *nf_json_string(JsonNode *node)
{
    return node != NULL && json_node_get_value_type(node) == G_TYPE_STRING
               ? json_node_get_string(node)
               : NULL;
}

double nf_json_number(JsonNode *node, double fallback)
{
    const char *text = nf_json_string(node);
    if (text != NULL)
        return g_ascii_isdigit(text[0]) ? g_ascii_strtod(text, NULL) : fallback;
    return node != NULL && JSON_NODE_HOLDS_VALUE(node) ? json_node_get_double(node) : fallback;
}

NfDigitSet nf_json_digits(JsonNode *array)
{
    NfDigitSet digits = 0;
    for (guint i = 0; i < nf_json_length(array); i++) {
        const double digit = nf_json_number(nf_json_item(array, i), 0);
        if (digit >= 1 && digit <= NF_SIZE)
            digits |= nf_digits_of((NfDigit)digit);
    }
    return digits;
}
