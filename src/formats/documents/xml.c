#include "formats/documents/xml.h"

#include "formats/documents/documents.h"

#include <glib/gi18n.h>

typedef void (*ElementFunc)(NfXmlReading *reading, const NfElement *element);

typedef struct {
    NfXmlReading reading;
    ElementFunc read;
} Parsing;

const char *nf_element_attribute(const NfElement *element, const char *name)
{
    for (int i = 0; element->attribute_names != NULL && element->attribute_names[i] != NULL; i++)
        if (g_str_equal(element->attribute_names[i], name))
            return element->attribute_values[i];
    return "";
}

static void pass_on(GMarkupParseContext *context, Parsing *parsing, const NfElement *element)
{
    int line = 0;
    g_markup_parse_context_get_position(context, &line, NULL);
    parsing->reading.findings->line = line;
    if (!parsing->reading.refused)
        parsing->read(&parsing->reading, element);
}

static void start_element(GMarkupParseContext *context, const char *name,
                          const char **attribute_names, const char **attribute_values,
                          gpointer parsing, G_GNUC_UNUSED GError **error)
{
    const GSList *outer = g_markup_parse_context_get_element_stack(context)->next;
    pass_on(
        context, parsing,
        &(NfElement){name, attribute_names, attribute_values, outer != NULL ? outer->data : NULL});
}

static void element_text(GMarkupParseContext *context, const char *text, gsize length,
                         gpointer parsing, G_GNUC_UNUSED GError **error)
{
    g_autofree char *copy = g_strstrip(g_strndup(text, length));
    if (copy[0] != '\0')
        pass_on(context, parsing,
                &(NfElement){g_markup_parse_context_get_element(context), .text = copy});
}

static bool is_nested_too_deep(const char *text)
{
    int depth = 0;
    for (; *(text += strcspn(text, "</")) != '\0' && depth <= NF_MAX_NESTING; text++) {
        if (g_str_has_prefix(text, "</") || g_str_has_prefix(text, "/>"))
            depth = MAX(depth - 1, 0);
        else if (text[0] == '<' && text[1] != '?' && text[1] != '!')
            depth++;
    }
    return depth > NF_MAX_NESTING;
}

static void parse(const char *text, ElementFunc read, NfFindings *findings)
{
    static const GMarkupParser callbacks = {start_element, .text = element_text};
    Parsing parsing = {{findings}, read};
    g_autoptr(GError) error = NULL;
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&callbacks, 0, &parsing, NULL);
    const bool sound = g_markup_parse_context_parse(context, text, -1, &error) &&
                       g_markup_parse_context_end_parse(context, &error);
    findings->line = 0;
    if (!sound)
        nf_found_problem(findings, NF_FORMAT_ERROR_MALFORMED, _("The XML is malformed: %s"),
                         error->message);
    else if (parsing.reading.has_puzzle && !parsing.reading.refused)
        nf_found_puzzle(findings, &parsing.reading.puzzle);
}

bool nf_read_xml(const char *text, NfFindings *findings)
{
    if (is_nested_too_deep(text))
        nf_found_deep_nesting(findings);
    else if (strstr(text, "<opensudoku") != NULL)
        parse(text, nf_read_opensudoku_element, findings);
    else if (strstr(text, "<ksudoku") != NULL)
        parse(text, nf_read_ksudoku_element, findings);
    else if (strstr(text, "<svg") != NULL)
        nf_found_problem(findings, NF_FORMAT_ERROR_UNSUPPORTED, "%s", nf_image_text());
    else
        return false;
    return true;
}
