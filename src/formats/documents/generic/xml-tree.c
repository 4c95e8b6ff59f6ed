#include "formats/documents/generic/xml-tree.h"

#include "formats/documents/generic/fields.h"
#include "formats/documents/markup.h"

static const char *without_prefix(const char *name)
{
    const char *colon = strchr(name, ':');
    return colon != NULL ? colon + 1 : name;
}

static void start_element(GMarkupParseContext *context, const char *name,
                          const char **attribute_names, const char **attribute_values,
                          gpointer open, GError **error)
{
    if (!nf_xml_check_depth(context, error))
        return;
    JsonObject *parent = g_queue_peek_head(open);
    JsonObject *element = json_object_new();
    for (int i = 0; attribute_names[i] != NULL; i++)
        json_object_set_string_member(element, without_prefix(attribute_names[i]),
                                      attribute_values[i]);
    name = without_prefix(name);
    if (nf_json_length(json_object_get_member(parent, name)) == 0)
        json_object_set_array_member(parent, name, json_array_new());
    json_array_add_object_element(json_object_get_array_member(parent, name), element);
    g_queue_push_head(open, element);
}

static void end_element(G_GNUC_UNUSED GMarkupParseContext *context, G_GNUC_UNUSED const char *name,
                        gpointer open, G_GNUC_UNUSED GError **error)
{
    g_queue_pop_head(open);
}

static void element_text(G_GNUC_UNUSED GMarkupParseContext *context, const char *text, gsize length,
                         gpointer open, G_GNUC_UNUSED GError **error)
{
    g_autofree char *copy = g_strstrip(g_strndup(text, length));
    if (copy[0] != '\0')
        json_object_set_string_member(g_queue_peek_head(open), NF_XML_TEXT, copy);
}

JsonNode *nf_xml_tree_parse(const char *text, GError **error)
{
    static const GMarkupParser callbacks = {start_element, end_element, element_text};
    g_autoptr(JsonObject) document = json_object_new();
    g_autoptr(GQueue) open = g_queue_new();
    g_queue_push_head(open, document);
    return nf_xml_parse(text, &callbacks, open, error)
               ? json_node_init_object(json_node_alloc(), document)
               : NULL;
}
